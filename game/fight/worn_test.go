package fight_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

func TestEachPlayerWearsTheirOwnTattoos(t *testing.T) {
	tuning := load(t, data.Sources{Worn: [][]string{{"leech"}, {"monk"}}}).Tuning
	s := start(t, fight.Setup{Scenario: scenarioOf(t, room("P")), Tuning: tuning, Players: 2})
	s.step(combat.Command{Hold: combat.Attack}, combat.Command{Hold: combat.Attack})
	s.wantMoves(frame.Attack, 1, "swords.light1")
	s.wantMoves(frame.Attack, 2, "swords.rend")
	s.act(fight.Action{Type: fight.Join})
	for id, want := range map[frame.ID]float64{1: 65, 2: 100, 3: 100} {
		if f := s.fighter(id); f.HP != want || f.MaxHP != want {
			t.Errorf("hero %d has %v of %v health, want %v", id, f.HP, f.MaxHP, want)
		}
	}
}

// playAlike gives two fights to a masher, who makes every mistake, and then to
// an expert, who uses every move. It returns how their last frames differ.
func playAlike(one, other *scene) string {
	for _, s := range []*scene{one, other} {
		m := monkey{dice: rand.New(rand.NewPCG(1, 1))}
		for range 40 * second {
			s.step(m.next())
		}
		s.play("expert", 50*second)
	}
	return cmp.Diff(one.frame, other.frame)
}

// So the rules read no value of a player's from the shared tuning.
func TestATattooWornAlonePlaysAsOneWornByAll(t *testing.T) {
	tattoos, _ := data.Tattoos("")
	for i, tattoo := range tattoos {
		sets := []string{fullSpirit, invincible}
		all := builtIn(t, data.Sources{Scenario: "gauntlet", Set: sets, Tattoos: []string{tattoo.Name}}, uint64(i))
		alone := builtIn(t, data.Sources{Scenario: "gauntlet", Set: sets, Worn: [][]string{{tattoo.Name}}}, uint64(i))
		for key := range alone.Tuning().Diff(load(t, data.Sources{Scenario: "gauntlet", Set: sets}).Tuning) {
			if !strings.HasPrefix(key, "player.1.") {
				t.Errorf("%s changes %s for everyone", tattoo.Name, key)
			}
		}
		if diff := playAlike(all, alone); diff != "" {
			t.Errorf("%s: %s", tattoo.Name, diff)
		}
	}
}

func TestEveryValueOfAPlayersOwnIsReadFromTheirTuning(t *testing.T) {
	shared, own := []string{invincible}, []string{invincible}
	for _, group := range data.Default().Groups() {
		for _, k := range group.Keys {
			v, _ := data.Default().Value(k.Name)
			n, ok := v.Number()
			// The crowd's own blows cause crashes and breaks too, at the shared values.
			if !ok || k.Whole() || strings.Contains(group.Name, ".") || regexp.MustCompile("crash|daze|fall").MatchString(k.Name) {
				continue
			}
			edit := data.Number(min(max(n*1.2, k.Min), k.Max))
			if _, err := data.Default().With("test", data.Values{"player.1." + k.Name: edit}); err == nil {
				shared, own = append(shared, k.Name+"="+edit.String()), append(own, "player.1."+k.Name+"="+edit.String())
			}
		}
	}
	if len(own) < 50 {
		t.Fatalf("only %d keys can be a player's own", len(own))
	}
	for _, scenario := range []string{"gauntlet", "ledge", "puppets", "crossfire"} {
		all, alone := builtIn(t, data.Sources{Scenario: scenario, Set: shared}, 1), builtIn(t, data.Sources{Scenario: scenario, Set: own}, 1)
		if diff := playAlike(all, alone); diff != "" {
			t.Errorf("%s: %s", scenario, diff)
		}
	}
}
