package local

import (
	"bytes"
	"maps"
	"math"
	"strconv"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab/preview"
	"outnumbered/game/internal/timeline"
	"outnumbered/render"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func nobody(*frame.Frame) []combat.Command { return nil }

// crowded returns a fight of twelve enemies, of every kind, that an expert never ends.
func crowded(ticks int) *Session {
	setup := must(data.Load(data.Sources{Set: []string{"assist.invincible=true"}}))
	tough := data.Values{}
	for _, kind := range setup.Tuning.KindNames() {
		tough["enemy."+kind+".health"], tough["enemy."+kind+".poise"] = data.Number(100000), data.Number(0)
	}
	b := New(timeline.NewLive(fight.Setup{Scenario: setup.Scenario, Tuning: must(setup.Tuning.With("test", tough)), Seed: 1}), nil, func(bool) {})
	b.HandTo("expert")
	for i, kind := range strings.Split("blocker,archer,grabber,shield,brute,elite thug", ",") {
		_ = b.TakeControls(fight.Action{Type: fight.Spawn, Kind: kind, At: geom.V(100+40*float64(i), 100)}) // the fight is not over
	}
	for b.Tick() < ticks && b.Step(nobody) {
	}
	return b
}

// ends returns each end of every declaration's range, set at once for all the
// entries that have it.
func ends(t *data.Tuning) map[string]data.Values {
	all := map[string]data.Values{}
	for _, g := range t.Groups() {
		table, _, _ := strings.Cut(g.Name, ".")
		for _, k := range g.Keys {
			v, _ := t.Value(k.Name)
			var texts []string
			if _, ok := v.Number(); ok {
				texts = []string{strconv.FormatFloat(k.Min, 'f', -1, 64), strconv.FormatFloat(k.Max, 'f', -1, 64)}
			} else if _, ok := v.Switch(); ok {
				texts = []string{"false", "true"}
			}
			for _, text := range texts {
				name := table + strings.TrimPrefix(k.Name, g.Name) + "=" + text
				if all[name] == nil {
					all[name] = data.Values{}
				}
				all[name][k.Name] = data.Typed(text)
			}
		}
	}
	return all
}

func unfair(err error) bool { return err != nil && strings.Contains(err.Error(), "with no warning") }

func TestEveryKeyAtEachEndOfItsRangeLeavesTheFightRunning(t *testing.T) {
	start, art := crowded(200), must(render.LoadArt(""))
	if err := start.TakeControls(fight.Action{Type: fight.Spawn, Kind: "legion"}); err != nil {
		t.Fatal(err)
	}
	for name, edits := range ends(start.Fight().Tuning()) {
		live := start.Fight().Fork()
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if strings.HasPrefix(name, "enemy.boss=true") { // a boss may not be summoned
				edits = data.Values{"enemy.hero.boss": data.Typed("true"), "enemy.dummy.boss": data.Typed("true")}
			}
			if name == "effect.haunt=true" { // which needs a status
				maps.DeleteFunc(edits, func(key string, _ data.Value) bool {
					return live.Tuning().Effect(strings.Split(key, ".")[1]).Status == ""
				})
			}
			tuning, err := live.Tuning().With("test", edits)
			if unfair(err) { // some effects may not hurt, so edit the rest
				maps.DeleteFunc(edits, func(key string, v data.Value) bool {
					_, err := live.Tuning().With("test", data.Values{key: v})
					return unfair(err)
				})
				tuning, err = live.Tuning().With("test", edits)
			}
			if err != nil {
				t.Fatal(err)
			}
			view := render.NewView(art, live.Scenario().Map, "")
			b := New(live, nil, func(bool) {
				if strings.HasPrefix(name, "camera.") {
					view.Observe(live.Frame(), tuning)
				}
			})
			b.HandTo("expert")
			b.Retune(tuning)
			for range 120 {
				if !b.Step(nobody) {
					t.Fatalf("the fight stopped at tick %d", b.Tick())
				}
			}
			for _, f := range live.Frame().Fighters {
				if sum := f.X + f.Y + f.HP + f.Progress + f.Face.Len() + view.Pace(); math.IsNaN(sum) || math.IsInf(sum, 0) {
					t.Fatalf("a fighter is %+v", f)
				}
			}
			if live.Inspection(); len(tuning.Diff(live.Tuning())) > 0 {
				t.Error("the values are not in force")
			}
			for _, move := range []string{"swords.ultimate", "archer.shot", "grabber.grab"} {
				preview.New(move, tuning).Seek(80)
			}
		})
	}
}

func TestAMinuteWithTwelveEnemiesIsSavedInUnderAMegabyte(t *testing.T) {
	b := crowded(60 * data.TickRate)
	var file bytes.Buffer
	if err := b.Live().Save(&file); err != nil || file.Len() >= 1e6 || len(b.Fight().Frame().Fighters) != 13 {
		t.Errorf("%d fighters take %d bytes, %v", len(b.Fight().Frame().Fighters), file.Len(), err)
	}
	t.Log(file.Len(), "bytes")
}

// BenchmarkSeek jumps about a five-minute fight of twelve, with its picture.
func BenchmarkSeek(b *testing.B) {
	const length = 5 * 60 * data.TickRate
	live := crowded(length).Fight()
	view := render.NewView(must(render.LoadArt("")), live.Scenario().Map, "")
	session := New(live, nil, func(bool) { view.Observe(live.Frame(), live.Tuning()) })
	jump := func(b *testing.B) {
		for tick := 0; b.Loop(); tick += 7919 {
			session.Seek(tick % length)
		}
	}
	b.Run("plain", jump)
	b.Run("to the end after a change at the start", func(b *testing.B) {
		for radius := 70.0; b.Loop(); radius = 141 - radius {
			session.Seek(0)
			session.Retune(must(live.Tuning().With("test", data.Values{"ring.radius": data.Number(radius)})))
			session.Seek(length)
		}
	})
	b.Run("with a ghost", jump)
}
