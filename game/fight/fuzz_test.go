package fight_test

import (
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// Whatever the reader accepts must also run.
func FuzzScenario(f *testing.F) {
	files, _ := fs.Glob(data.Files(), "scenarios/*.toml")
	for _, name := range files {
		text, _ := fs.ReadFile(data.Files(), name)
		f.Add(text)
	}
	f.Add([]byte("map = 'PthS'\nlegend = {t = 'elite ally legion', h = 'hero'}\nwave = [{enemies = {dummy = 1}}]\n[set]\nenemy.hero.extends = 'grabber'\nenemy.hero.weapons = []"))
	f.Fuzz(func(t *testing.T, text []byte) {
		file := filepath.Join(t.TempDir(), "s.toml")
		if err := os.WriteFile(file, text, 0o644); err != nil {
			t.Fatal(err)
		}
		setup, err := data.Load(data.Sources{Scenario: file})
		if err != nil {
			return
		}
		game, m := fight.New(fight.Setup{Scenario: setup.Scenario, Tuning: setup.Tuning}), monkey{dice: rand.New(rand.NewPCG(1, 1))}
		var seen frame.Frame
		for range 3 * second {
			game.Step(fight.Input{Commands: []combat.Command{m.next()}})
			game.Frame(&seen)
		}
		if err := newReferee(setup.Scenario.Map).checkGround(&seen); err != nil {
			t.Error(err)
		}
	})
}

// Designers combine keys in ways that nobody planned: any move as any hook, in
// any place. The fight must run, and the referee must be content.
func TestAnyMixOfMovesAndKindsKeepsTheInvariants(t *testing.T) {
	moves, kinds := data.Default().MoveNames(), data.Default().KindNames()
	played := 0
	overSeeds(t, 150, func(seed uint64) {
		dice := rand.New(rand.NewPCG(seed, 3))
		pick := func(names ...string) string { return names[dice.IntN(len(names))] }
		tuning := tuned(t, invincible, fullSpirit, "spirit.possess=0", "spirit.ultimate=0")
		for range 8 {
			move, kind := "move."+pick(moves...), "enemy."+pick(kinds...)
			edit := [][2]string{
				{move + ".hook", pick("strike", "shot", "grab", "rush", "flurry", "summon")},
				{move + "." + pick("next", "after_pause"), pick(moves...)},
				{move + "." + pick("unparriable", "floors", "invulnerable"), "true"},
				{kind + "." + pick("attacks", "punish"), pick(moves...)},
				{kind + "." + pick("boss", "dummy", "ignores_tokens", "armour"), pick("true", "false")},
				{kind + "." + pick("stages", "weapons", "roles", "attacks"), ""},
				{"weapon.swords." + pick("first", "heavy", "charged", "ultimate"), pick(append(moves, "")...)},
				{pick("defence.counter", "payoff.takedown"), pick(append(moves, "")...)},
			}[dice.IntN(8)]
			if edited, err := tuning.With("test", data.Values{edit[0]: data.Typed(edit[1])}); err == nil {
				tuning = edited
			}
		}
		s, m := start(t, fight.Setup{Scenario: randomScenario(t, dice), Tuning: tuning, Seed: seed}), monkey{dice: dice}
		for range 15 * second {
			s.step(m.next())
		}
		played += len(s.events(frame.Hit, 0))
	})
	if played == 0 {
		t.Error("nothing was ever hit")
	}
}
