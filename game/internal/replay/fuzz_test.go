package replay_test

import (
	"bytes"
	"flag"
	"io"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/audio"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/timeline"
	"outnumbered/render"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Whatever the reader accepts can be watched, and whatever it revives plays on.
func FuzzRecording(f *testing.F) {
	sample, err := os.ReadFile("testdata/every-field.jsonl")
	check(f, err)
	_, err = timeline.Watch(bytes.NewReader(sample))
	check(f, err)
	f.Add(sample)
	for _, scenario := range []string{`{"map":"P"}`, `{"map":""}`, `{"map":"Pt"}`, `{"map":null}`} {
		f.Add([]byte(`{"format":1,"scenario":` + scenario + "}\n" + `{"tick":0}` + "\n" + `{"outcome":"win"}`))
	}

	cinema := newCinema(f)
	f.Fuzz(func(t *testing.T, lines []byte) {
		var file bytes.Buffer
		packer := replay.Pack(&file)
		_, err := packer.Write(lines)
		check(t, err)
		check(t, packer.Close())

		_, unverified := replay.Verify(bytes.NewReader(file.Bytes()))
		watched, err := timeline.Watch(bytes.NewReader(file.Bytes()))
		if err != nil {
			if unverified == nil {
				t.Fatalf("it verifies, but cannot be watched: %v", err)
			}
			return
		}
		cinema.show(watched)
		if live, err := watched.Revive(); err == nil {
			for range data.TickRate / 2 {
				live.Step(fight.Input{})
			}
		}
	})
}

// cinema shows and sounds a recording as the game does, but to nobody.
type cinema struct {
	art    *render.Art
	sounds *audio.Bank
	screen *ebiten.Image
}

func newCinema(t testing.TB) (c cinema) {
	var err error
	c.art, err = render.LoadArt("")
	check(t, err)
	c.sounds, err = audio.LoadBank("")
	check(t, err)
	// With no display every draw stays in memory, so only the corpus is drawn.
	if flag.Lookup("test.fuzz").Value.String() == "" {
		c.screen = ebiten.NewImage(320, 180)
	}
	return c
}

func (c cinema) show(w *timeline.Watched) {
	view, mixer := render.NewView(c.art, w.Scenario().Map, w.Scenario().District), audio.NewMixer(c.sounds)
	for more := true; more; more = w.Forward() {
		view.Observe(w.Frame(), w.Tuning())
		mixer.Observe(w.Frame(), w.Tuning())
		_, _ = io.CopyN(io.Discard, mixer, 256) // a mixer never fails
		if c.screen != nil {
			view.Draw(c.screen, 0.5, render.Options{})
		}
	}
}
