package save_test

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"outnumbered/data"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
	"outnumbered/input"
)

// A save is either kept aside untouched, or can be played on from and saved again.
func FuzzSave(f *testing.F) {
	sample, err := os.ReadFile("testdata/format1.json")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(bytes.Join(bytes.Fields(sample), nil)) // so that no effort goes into changing its spaces
	f.Add([]byte(`{"format":1,"progress":{"arenas":null,"mission":{"rooms":[{"type":"elites","district":"neon","next":[1]},{"type":"boss","district":"spire"}],"path":[0],"carry":[{"health":-1,"spirit":1e308},{},{}]}}}`))
	f.Add([]byte(`{"format":1,"progress":{"mission":{"rooms":[{"type":"boss","district":"spire"}],"path":[1]}}}`))
	f.Add([]byte(`{"format":1,"progress":{"heat_won":2,"history":[{"ended":5,"outcome":"win","room":1,"rooms":1,"players":[{"upgrades":["x"]}],"due":[1]}]}}`))
	f.Add([]byte("\xff\xfe{\x00}\x00"))

	f.Fuzz(func(t *testing.T, text []byte) {
		folder := holding(t, string(text))
		file, err := save.Open(folder)
		if err != nil {
			if kept, _ := folder.Read("save-kept-1.json"); !slices.Equal(kept, text) {
				t.Fatalf("after %q the save is kept as %q", err, kept)
			}
			return
		}
		playOn(t, file)
		file.Settings.Invincible = !file.Settings.Invincible
		check(t, file.Sync())
		offer, err := save.ReadOffer(file.Export())
		check(t, err)
		check(t, file.Import(offer))
		check(t, file.Sync())
		if _, err := save.Open(folder); err != nil {
			t.Fatal("what was opened and saved does not open again: ", err)
		}
	})
}

func playOn(t *testing.T, file *save.File) {
	var seats input.Seats
	seats.Bind(file.Settings.Bindings)
	seats.Update(input.Reading{Pads: []input.Pad{{}}, Raw: []input.RawPad{{Model: "Oddpad0300"}}})

	content, err := mission.Load(file.Settings.Apply(data.Sources{}), mission.FromFiles)
	if err != nil {
		t.Fatal(err)
	}
	for _, run := range file.Progress.Runs() {
		if _, err := content.Play(&run, mission.Model{Bot: "reader", Players: 1, Ticks: data.TickRate}); err != nil {
			t.Fatal(err)
		}
	}
}
