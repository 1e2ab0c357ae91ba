package save_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
)

func check(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t rapid.TB, store save.Store) *save.File {
	t.Helper()
	f, err := save.Open(store)
	check(t, err)
	return f
}

// memory is a store that is quick enough to be written thousands of times.
type memory map[string][]byte

func (m memory) Read(name string) ([]byte, error) {
	if content, ok := m[name]; ok {
		return content, nil
	}
	return nil, os.ErrNotExist
}
func (m memory) Write(name string, content []byte) error { m[name] = content; return nil }
func (memory) Rename(_, _ string) error                  { return os.ErrPermission }
func (memory) Lock() (func(), error)                     { return func() {}, nil }
func (memory) Where(name string) string                  { return name }

func TestNoOrderOfWritesFromSeveralCopiesLosesAnything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		store := memory{}
		copies := []*save.File{open(t, store), open(t, store), open(t, store)}
		want, underWay := open(t, memory{}).Progress, map[*save.File]mission.Run{}
		for step := range rapid.IntRange(1, 20).Draw(t, "steps") {
			f := copies[rapid.IntRange(0, len(copies)-1).Draw(t, "copy")]
			deed, score := rapid.IntRange(0, 3).Draw(t, "deed"), rapid.IntRange(1, 9).Draw(t, "score")
			last, playing := underWay[f]
			next := mission.Run{Seed: uint64(step), Rooms: []mission.Room{{Type: mission.Boss, District: "spire"}}, Path: []int{0}}
			for _, p := range []*save.Progress{&f.Progress, &want} {
				switch record := p.Arenas["turns"]; deed {
				case 0:
					p.Tattoos = append(p.Tattoos, fmt.Sprint("tattoo ", step))
				case 1:
					p.Arenas["turns"] = save.Record{Attempts: record.Attempts + 1, Score: max(record.Score, score)}
				case 2:
					p.AddLogs(save.Log{Ended: int64(step), Outcome: "win", Room: 1, Rooms: 1})
					p.HeatWon, p.Faced = max(p.HeatWon, score), append(p.Faced, fmt.Sprint("kind ", step))
					if p.Wins++; playing {
						p.RemoveRun(last)
					}
					delete(underWay, f)
				case 3:
					if p.Attempts[7]++; playing {
						p.RemoveRun(last)
					}
					p.AddRun(next)
					underWay[f] = next
				}
			}
			if rapid.Bool().Draw(t, "writes") {
				check(t, f.Sync())
			}
		}
		for _, f := range copies {
			check(t, f.Sync())
		}
		got := open(t, store).Progress
		anyOrder := cmp.Options{
			cmpopts.EquateEmpty(), cmpopts.IgnoreFields(got, "Mission", "Others"),
			cmpopts.SortSlices(strings.Compare), cmpopts.SortSlices(func(a, b mission.Run) bool { return a.Seed < b.Seed }),
		}
		if diff := cmp.Diff(want, got, anyOrder) + cmp.Diff(want.Runs(), got.Runs(), anyOrder); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestCopiesThatWriteAtTheSameMomentTakeTurns(t *testing.T) {
	const copies, wins = 4, 10
	folder := save.Folder(t.TempDir())
	var playing sync.WaitGroup
	for range copies {
		f := open(t, folder)
		playing.Go(func() {
			for range wins {
				f.Progress.Wins++
				for f.Sync() != nil { // a busy machine can keep one waiting past its patience
				}
			}
		})
	}
	if playing.Wait(); open(t, folder).Progress.Wins != copies*wins {
		t.Errorf("%d wins of %d are stored", open(t, folder).Progress.Wins, copies*wins)
	}
}

func TestEachCopyWritesOnlyTheSettingsThatItChanged(t *testing.T) {
	folder := holding(t, sample(t))
	a, b := open(t, folder), open(t, folder)
	a.Settings.Music, a.Settings.Bindings.Keys = 0, map[string][]string{"parry": {"F"}, "evade": {"G"}}
	b.Settings.Shake, b.Settings.Bindings.Keys, b.Settings.Bindings.Pad = 1, map[string][]string{"parry": {"H"}}, nil
	for _, f := range []*save.File{a, b, a, b} {
		check(t, f.Sync())
	}
	got := open(t, folder).Settings
	keys := map[string][]string{"parry": {"H"}, "evade": {"G"}}
	if got.Music != 0 || got.Shake != 1 || !cmp.Equal(got.Bindings.Keys, keys) || got.Bindings.Pad != nil || b.Settings.Music != 0.3 {
		t.Errorf("the store has %+v", got)
	}
}

func TestADisqualifiedScoreNeverReplacesOneThatIsNot(t *testing.T) {
	disqualified, plain := save.Record{Score: 900, Disqualified: true}, save.Record{Score: 100}
	if disqualified.Beats(plain) || !plain.Beats(disqualified) || !disqualified.Beats(save.Record{}) || (save.Record{Attempts: 1}).Beats(disqualified) {
		t.Error("help pays, or costs a first score")
	}
}

func TestARecordingIsNeverKeptForAScoreThatHasBeenBeaten(t *testing.T) {
	store := memory{}
	slow, quick := open(t, store), open(t, store)
	less, more := save.Record{Score: 1, Unrecorded: true}, save.Record{Score: 2, Unrecorded: true}
	slow.Progress.Arenas["turns"], quick.Progress.Arenas["turns"] = less, more
	for _, f := range []*save.File{quick, slow} {
		made := f.Progress.Arenas["turns"]
		check(t, f.Sync())
		check(t, f.SetRecording("turns", made, fmt.Append(nil, made.Score)))
		check(t, f.Sync())
	}
	if recording, err := open(t, store).Recording("turns"); string(recording) != "2" {
		t.Errorf("the best run is %q (%v)", recording, err)
	}
}

func TestASaveThatIsSpoiledUnderARunningGameIsKeptAndOneFromANewerGameLeftAlone(t *testing.T) {
	folder := holding(t, sample(t))
	f := open(t, folder)
	check(t, folder.Write("save.json", []byte("{")))
	if news := f.Sync(); news == nil || !save.Saved(news) || !slices.Contains(open(t, folder).Progress.Tattoos, "viper") || open(t, folder).Progress.Mission == nil {
		t.Errorf("the game says %v", news)
	}
	const newer = `{"format": 2}`
	check(t, folder.Write("save.json", []byte(newer)))
	news := f.Sync()
	if text, _ := folder.Read("save.json"); save.Saved(news) || string(text) != newer {
		t.Errorf("the game says %v, and has left %q", news, text)
	}
}

func TestAnExportCarriesEverythingAndAnImportLosesNothing(t *testing.T) {
	there := open(t, holding(t, sample(t)))
	check(t, there.SetRecording("turns", there.Progress.Arenas["turns"], []byte("their run")))

	store := memory{}
	here := open(t, store)
	here.Progress.Tattoos, here.Progress.Arenas["ledge"] = []string{"wisp"}, save.Record{Score: 5}
	here.Progress.AddRun(mission.Run{Seed: 9, Rooms: []mission.Room{{Type: mission.Boss, District: "spire"}}, Path: []int{0}})
	there.Settings.Relay = "ws://192.168.1.20:8080"
	for range 2 { // the second changes nothing
		offer, err := save.ReadOffer(append([]byte("\ufeff"), there.Export()...))
		check(t, err)
		check(t, here.Import(offer))
		check(t, here.Sync())
	}

	got := open(t, store)
	p, wanted := got.Progress, there.Settings
	wanted.Fullscreen, wanted.Quality, wanted.Relay = false, "auto", ""
	if diff := cmp.Diff(wanted, got.Settings); diff != "" {
		t.Error(diff)
	}
	if len(p.Tattoos) != 3 || len(p.Runs()) != 2 || p.Wins != 1 || p.Arenas["ledge"].Score != 5 || p.Arenas["turns"] != there.Progress.Arenas["turns"] {
		t.Errorf("the progress is %+v", p)
	}
	if recording, err := got.Recording("turns"); string(recording) != "their run" {
		t.Errorf("the best run is %q (%v)", recording, err)
	}
}

func TestAnImportLeavesARecordingOfTheSameScoreAlone(t *testing.T) {
	here, there := open(t, holding(t, sample(t))), open(t, holding(t, sample(t)))
	check(t, here.SetRecording("turns", here.Progress.Arenas["turns"], []byte("good")))
	check(t, there.SetRecording("turns", there.Progress.Arenas["turns"], []byte("damaged")))
	offer, err := save.ReadOffer(there.Export())
	check(t, err)
	check(t, here.Import(offer))
	if recording, _ := here.Recording("turns"); string(recording) != "good" {
		t.Errorf("the best run is %q", recording)
	}
}

func TestWhatIsNoWholeSaveCannotBeImported(t *testing.T) {
	for text, want := range map[string]string{
		"\x89PNG":                    "not a save",
		`{"format":1,"seed":3}`:      "not a save",
		sample(t)[:300]:              "cut short",
		`{"format":2,"settings":{}}`: "newer version",
		`{"format":1,"settings":{},"recordings":{"turns":"!"}}`: "recordings are garbled",
	} {
		if _, err := save.ReadOffer([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: %v", text, err)
		}
	}
}
