package fight_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// manualsFolder returns a data folder of the files that docs/tuning.md says to save.
func manualsFolder(t *testing.T) string {
	t.Helper()
	manual, err := os.ReadFile("../../docs/tuning.md")
	dir := t.TempDir()
	for _, m := range regexp.MustCompile("(?s)as `mydata/(\\S+)`:\\s+```toml\r?\n(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		if lines := strings.Count(m[2], "\n"); lines >= 30 {
			t.Errorf("%s has %d lines", m[1], lines)
		}
		file := filepath.Join(dir, m[1])
		err = errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, []byte(m[2]), 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// example starts a fight with the manual's data, on a map of its own.
func example(t *testing.T, text string, src data.Sources) *scene {
	t.Helper()
	src.Dir = manualsFolder(t)
	scenario := scenarioOf(t, text)
	scenario.Legend = map[string]string{
		"b": "lobber", "h": "healer", "D": "fencer", "x": "splitter", "t": "thug", "o": "prop barrel", "^": "zone spikes",
	}
	return start(t, fight.Setup{Scenario: scenario, Tuning: load(t, src).Tuning, Seed: 1})
}

// caused returns the events of a type that an effect has caused so far.
func (s *scene) caused(kind frame.EventType, effect string) []happening {
	return slices.DeleteFunc(s.events(kind, 0), func(h happening) bool { return h.Effect != effect })
}

func TestTheManualsNewEnemyFightsFairly(t *testing.T) {
	src := data.Sources{Dir: manualsFolder(t), Scenario: "lancers", Set: []string{invincible}}
	idle, reader := builtIn(t, src, 1), builtIn(t, src, 1)
	idle.wait(30 * second)
	if hits := idle.moves(frame.Hit, 0); !strings.Contains(hits, "lancer.thrust") || !strings.Contains(hits, "lancer.skewer") {
		t.Errorf("an idle player was hit by %s", hits)
	}
	if reader.play("reader", 120*second); reader.frame.Over != frame.Win {
		t.Error("reader did not win")
	}
	reader.wantHitsTaken(0)
}

func TestTheManualsEffectsPassCheckAndTheReaderBeatsThemUnhit(t *testing.T) {
	dir, checker := manualsFolder(t), data.NewChecker("")
	if err := checker.Check(dir); err != nil || len(checker.Warnings()) > 0 {
		t.Fatal(err, checker.Warnings())
	}
	overSeeds(t, 6, func(seed uint64) {
		s := builtIn(t, data.Sources{Dir: dir, Scenario: "effects", Tattoos: []string{"grace", "storm"}}, seed)
		s.play("reader", 240*second)
		s.wantHitsTaken(0)
		if s.frame.Over != frame.Win {
			t.Errorf("seed %d: reader did not win", seed)
		}
	})
}

func TestTheManualsBomberHitsWhoeverStaysAndNeedsNoCue(t *testing.T) {
	s := example(t, room("P...b"), data.Sources{})
	s.runUntil(10*second, event(frame.Marked, first))
	if z := s.frame.Zones[0]; z.Pos() != s.body().Pos() || z.From != s.fighter(first).Pos() || !z.Harms || z.StartsIn != 66 {
		t.Fatalf("%+v", z)
	}
	stepped := s.fork()
	stepped.wait(18)
	stepped.hold(combat.Command{Move: north}, 30)
	stepped.runUntil(second, event(frame.Erupt, first))
	stepped.wantHitsTaken(0)

	s.runUntil(2*second, event(frame.Erupt, first))
	s.wantHitsTaken(1)
	s.want(frame.Warn, 0, 0)
	if body := s.body(); body.HP != 82 || body.State != frame.Floored {
		t.Errorf("%+v", body)
	}
}

func TestTheManualsHealerMendsTheHurtAndNobodyElse(t *testing.T) {
	s := example(t, room("Pt...h", "......", "...t.."), data.Sources{Set: []string{noTokens}})
	s.strike(first, combat.Attack)
	hurt := s.fighter(first).HP
	s.wait(20 * second)
	heals := s.caused(frame.Heal, "mend")
	if len(heals) != 1 || heals[0].On != first || heals[0].Damage != 52-hurt || s.fighter(first).HP != 52 {
		t.Errorf("%+v", heals)
	}
	s.want(frame.Swung, first+1, 1)
}

func TestTheManualsFencerFightsDifferentlyInEachPhase(t *testing.T) {
	s := example(t, room("P..D"), data.Sources{Set: []string{invincible}})
	expert := s.bot("expert")
	for stage, want := range []struct{ moves, look string }{{"blocker.poke", ""}, {"fencer.flurry brute.backhand", ""}, {"brute.charge", "brute"}} {
		for s.wait(1); s.fighter(first).Stage <= stage; {
			s.step(expert.Command(&s.frame))
		}
		idle := s.fork()
		idle.wait(40 * second)
		if cues := idle.moves(frame.Warn, first); !strings.Contains(cues, want.moves) || idle.fighter(first).Look != want.look || stage > 0 && strings.Contains(cues, "poke") {
			t.Errorf("stage %d looks like %q, and throws %s", stage+1, idle.fighter(first).Look, cues)
		}
	}
	if seconds := s.caused(frame.Summon, "seconds"); len(seconds) != 2 || s.fighter(first).Warded {
		t.Errorf("it called %+v", seconds)
	}
}

func TestTheManualsSplitterIsNotBeatenUntilBothHalvesAre(t *testing.T) {
	s := example(t, room("P.x"), data.Sources{Set: []string{invincible}})
	for expert := s.bot("expert"); !event(frame.Death, 0)(s); {
		s.step(expert.Command(&s.frame))
	}
	s.want(frame.Summon, first, 2)
	s.wait(5 * second)
	if len(s.frame.Fighters) != 3 || s.frame.Over != "" {
		t.Fatalf("%q with %+v", s.frame.Over, s.frame.Fighters)
	}
	s.play("expert", 60*second)
	s.want(frame.Death, 0, 3)
}

func TestTheManualsTrapGoesRoundAndLeavesItsVictimBleeding(t *testing.T) {
	s := example(t, room("P^"), data.Sources{})
	s.runUntil(3*second, func(s *scene) bool { return s.frame.Zones[0].Resting() })
	s.hold(combat.Command{Move: east}, 14)
	s.wantHitsTaken(0)
	s.runUntil(3*second, event(frame.Hit, 0))
	if body := s.body(); body.HP != 92 || body.Statuses[0] != "bleeding" {
		t.Fatalf("%+v", body)
	}
	s.hold(combat.Command{Move: north}, 4*second)
	s.wantHitsTaken(1)
	if body := s.body(); body.HP != 89 || body.Statuses[0] != "" {
		t.Errorf("%+v", body)
	}
}

func TestTheManualsBarrelIsKickedIntoTheCrowdAndBursts(t *testing.T) {
	s := example(t, room("Po...t", ".....t"), data.Sources{}).freezeBrains()
	barrel := s.frame.Props[0].ID
	s.step(combat.Command{Aim: east, Hold: combat.Attack})
	s.holdUntil(combat.Command{Aim: east}, 2*second, event(frame.Crash, barrel))
	if hits := s.caused(frame.Hit, "burst"); len(hits) != 2 || hits[0].By != hero || s.meters().Score == 0 {
		t.Fatalf("%+v%s", hits, s.recent())
	}
	if z := s.frame.Zones; len(z) != 1 || z[0].Kind != "fire" || !z[0].Harms {
		t.Errorf("it left %+v", z)
	}
	s.wait(5 * second)
	if len(s.frame.Props)+len(s.frame.Zones) > 0 {
		t.Errorf("%+v and %+v are left%s", s.frame.Props, s.frame.Zones, s.recent())
	}
}

func TestTheManualsGraceHealsOnAPerfectParryAlone(t *testing.T) {
	s := example(t, room("P.t"), data.Sources{Worn: [][]string{{"grace"}}, Set: []string{oneBlow, "enemy.thug.poise=0"}})
	s.runUntil(10*second, event(frame.Hit, first))
	hurt := s.body().HP
	for i, ticks := range []int{15, 2} {
		s.runUntil(10*second, impactIn(ticks))
		s.press(combat.Parry)
		if healed := s.body().HP - hurt; healed != float64(6*i) {
			t.Errorf("a parry %d ticks early heals %v", ticks, healed)
		}
	}
}

func TestTheManualsStormChainsOnEveryThirdHit(t *testing.T) {
	s := example(t, room("Pt.t.t.t.t"), data.Sources{Tattoos: []string{"storm"}, Set: []string{"enemy.thug.health=500", "enemy.thug.poise=0", "enemy.thug.mass=20"}}).freezeBrains()
	for hit := 1; hit <= 6; hit++ {
		s.strike(first, combat.Attack)
		s.runUntil(second, free)
		s.wait(second)
		if bolts := s.caused(frame.Hit, "lightning"); len(bolts) != hit/3*4 {
			t.Fatalf("%d bolts after %d hits", len(bolts), hit)
		}
	}
	if last := s.caused(frame.Fire, "lightning")[3]; last.On != first+3 || last.From.Dist(s.fighter(first+2).Pos()) > 1 {
		t.Errorf("the last jump is %+v", last)
	}
}
