package fight_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// wearer starts fights with one tattoo on, or with none.
type wearer struct {
	t       *testing.T
	tattoos []string
}

func (w wearer) fight(text string, sets ...string) *scene {
	w.t.Helper()
	scenario := scenarioOf(w.t, text)
	scenario.Legend = map[string]string{"A": "elite archer"}
	maps.Copy(scenario.Legend, legend)
	return start(w.t, fight.Setup{Scenario: scenario, Tuning: load(w.t, data.Sources{Tattoos: w.tattoos, Set: sets}).Tuning, Seed: 1})
}

// armed starts a fight against enemies that stand still, with a weapon in hand.
func (w wearer) armed(weapon, text string, sets ...string) *scene {
	w.t.Helper()
	s := w.fight(text, sets...).freezeBrains()
	if s.meters().Weapon != weapon {
		s.press(combat.Switch)
		s.wait(1)
	}
	return s
}

// claims holds each tattoo's text beside the test of it, so that neither changes alone.
var claims = map[string]struct {
	text string
	test func(t *testing.T, inked, bare wearer)
}{
	"anvil":  {"A charge fills in under half the time, and takes all of your stamina.", testAnvil},
	"comet":  {"An ultimate costs one bar, but your hits earn no spirit.", testComet},
	"crane":  {"The attack after an evade breaks guards and shields, and interrupts even a brute.", testCrane},
	"gale":   {"The staff's lights throw bodies hard enough to crash, for half the damage.", testGale},
	"hawk":   {"Your swords lunge across the whole ring, even to an archer, but need a truer aim.", testHawk},
	"leech":  {"You have less health, and a takedown heals a fifth of it. Summons give none.", testLeech},
	"mirror": {"Perfect parries are easier and returned arrows kill archers, but an early parry is a miss.", testMirror},
	"monk":   {"A sword chain opens with the rend: break poise first, and live on takedowns.", testMonk},
	"thorn":  {"The swords' charged hit is thrown, and flies across drops.", testThorn},
	"tide":   {"Your counter is a sweep that floors everyone close by, and does less harm.", testTide},
	"twins":  {"A switch strike can be switched out of again, heavy after heavy, but each is weaker.", testTwins},
	"viper":  {"The swords' chain never ends, and each link adds more to the switch strike.", testViper},
	"wisp":   {"Possession costs half a bar and lasts three seconds: hop from body to body.", testWisp},
}

func TestEachTattooDoesWhatItsTextSays(t *testing.T) {
	tattoos, err := data.Tattoos("")
	if err != nil || len(tattoos) != len(claims) {
		t.Fatalf("%d tattoos for %d tests: %v", len(tattoos), len(claims), err)
	}
	for _, tattoo := range tattoos {
		t.Run(tattoo.Name, func(t *testing.T) {
			claim := claims[tattoo.Name]
			if tattoo.Text != claim.text {
				t.Errorf("it says %q, and what is tested is %q", tattoo.Text, claim.text)
			}
			claim.test(t, wearer{t, []string{tattoo.Name}}, wearer{t, nil})
		})
	}
}

// heroHits returns the hero's hits so far, less those of crashes.
func heroHits(s *scene) []happening {
	return slices.DeleteFunc(s.events(frame.Hit, hero), func(h happening) bool { return h.Move == "" })
}

func lastDamage(s *scene) float64 {
	s.t.Helper()
	hits := heroHits(s)
	if len(hits) == 0 {
		s.t.Fatalf("nothing was hit; the last events were %s", s.recent())
	}
	return hits[len(hits)-1].Damage
}

func testAnvil(t *testing.T, inked, bare wearer) {
	for _, weapon := range []string{"swords", "staff"} {
		charge := func(w wearer) (ticks int, stamina float64) {
			s := w.armed(weapon, room("Pd"))
			began := s.Tick()
			s.holdUntil(s.at(first, combat.Attack), 2*second, event(frame.Charged, hero))
			ticks = s.Tick() - began
			s.runUntil(second, event(frame.Attack, hero))
			return ticks, s.meters().Stamina
		}
		quick, left := charge(inked)
		if slow, _ := charge(bare); 2*quick >= slow || left > 0.01 {
			t.Errorf("%s: %d ticks against %d, and %v of the stamina is left", weapon, quick, slow, left)
		}
	}
}

func testComet(t *testing.T, inked, _ wearer) {
	s := inked.armed("swords", room("Pd"), fullSpirit)
	s.strike(first, combat.Ultimate)
	s.runUntil(2*second, free)
	s.strike(first, combat.Attack)
	s.wantMoves(frame.Hit, hero, "swords.ultimate swords.light1")
	if s.meters().Spirit != 2 {
		t.Errorf("an ultimate and a hit leave %v of 3 bars", s.meters().Spirit)
	}
}

func testCrane(t *testing.T, inked, bare wearer) {
	evadeAndAttack := func(s *scene) {
		s.step(combat.Command{Move: s.at(first, 0).Aim, Hold: combat.Evade})
		s.runUntil(second, free)
		s.strike(first, combat.Attack)
	}
	for _, weapon := range []string{"swords", "staff"} {
		for w, want := range map[*wearer]bool{&inked: true, &bare: false} {
			shield := w.armed(weapon, room("P...s"))
			evadeAndAttack(shield)

			guard := w.armed(weapon, room("P...b"), noTokens, "enemy.blocker.block=1", "enemy.blocker.reaction=0")
			guard.act(fight.Action{Type: fight.Thaw})
			evadeAndAttack(guard)

			brute := w.armed(weapon, room("P...B"))
			evadeAndAttack(brute)

			broken := func(s *scene) bool { return len(s.events(frame.Breach, hero)) == 1 }
			reeling := brute.fighter(first).State == frame.Staggered
			if broken(shield) != want || broken(guard) != want || reeling != want {
				t.Errorf("%s, %v: shield broken %t, guard broken %t, brute reeling %t", weapon, w.tattoos, broken(shield), broken(guard), reeling)
			}
		}
	}
}

func testGale(t *testing.T, inked, bare wearer) {
	for _, light := range []string{"staff.light1", "staff.light2", "staff.light3"} {
		throw := func(w wearer) (damage float64, crashes int) {
			s := w.armed("staff", "Pt.#", "weapon.staff.first="+light)
			s.strike(first, combat.Attack)
			s.wait(second)
			return lastDamage(s), len(s.events(frame.Crash, first))
		}
		damage, crashes := throw(inked)
		if usual, usualCrashes := throw(bare); crashes != 1 || usualCrashes != 0 || 2*damage != usual {
			t.Errorf("%s: %d crashes and %v damage, against %d and %v", light, crashes, damage, usualCrashes, usual)
		}
	}
}

func testHawk(t *testing.T, inked, bare wearer) {
	reaches := func(s *scene) bool {
		s.strike(first, combat.Attack)
		return len(heroHits(s)) == 1
	}
	across := func(w wearer) *scene {
		s := w.armed("swords", room("P....t"))
		s.holdUntil(combat.Command{Move: east.Scale(0.2)}, 3*second, func(s *scene) bool { return s.distance(first) <= 2*s.Tuning().Ring.Radius+1 })
		return s
	}
	if !reaches(across(inked)) || reaches(across(bare)) {
		t.Error("the far side of the ring is out of reach, or in anybody's")
	}
	archer := inked.fight(room("P.....a"))
	if archer.runUntil(5*second, cued); !reaches(archer) {
		t.Errorf("an archer is out of reach from where it shoots, %v away", archer.distance(first))
	}
	for w, want := range map[*wearer]frame.ID{&inked: 0, &bare: first} {
		s := w.armed("swords", room("Pt"))
		if s.step(combat.Command{Aim: geom.Heading(70)}); s.meters().Mark != want {
			t.Errorf("%v: an aim that is 70 degrees off marks %d", w.tattoos, s.meters().Mark)
		}
	}
}

func testLeech(t *testing.T, inked, bare wearer) {
	s := inked.fight(room("P..t"), brittle, oneBlow)
	for range 2 {
		s.runUntil(10*second, event(frame.Hit, first))
		s.wait(1)
	}
	hurt, full := s.body().HP, s.body().MaxHP
	s.runUntil(10*second, impactIn(10))
	s.press(combat.Parry)
	s.runUntil(second, free)
	s.strike(first, combat.Attack)
	if healed := s.body().HP - hurt; healed != full/5 {
		t.Errorf("a takedown heals %v of %v", healed, full)
	}
	for _, preset := range data.Presets() {
		if usual := builtIn(t, data.Sources{Preset: preset}, 1).body().MaxHP; full >= usual {
			t.Errorf("%v health is no less than the %v of %s", full, usual, preset)
		}
	}

	lair := inked.fight(room("P....L"), brittle, "enemy.hero.health=5000", "enemy.legion.entrance=0")
	lair.runUntil(30*second, func(s *scene) bool { return s.meters().HitsTaken > 0 })
	ofSummons := func() []happening {
		return slices.DeleteFunc(lair.events(frame.Takedown, hero), func(h happening) bool { return h.On == first })
	}
	for b := lair.bot("plodder"); len(ofSummons()) == 0 && lair.Tick() < 90*second; {
		lair.step(b.Command(&lair.frame))
	}
	if taken := ofSummons(); len(taken) != 1 || !lair.fighter(taken[0].On).Summoned || taken[0].Damage != 0 {
		t.Errorf("the takedown of a summon: %+v", taken)
	}
}

func testMirror(t *testing.T, inked, bare wearer) {
	parried := func(w wearer, ticks int) *scene {
		s := w.fight(room("P..t"), oneBlow)
		s.runUntil(5*second, impactIn(ticks))
		s.press(combat.Parry)
		s.wait(ticks)
		return s
	}
	if !parried(inked, 10).events(frame.Parry, hero)[0].Perfect || parried(bare, 10).events(frame.Parry, hero)[0].Perfect {
		t.Error("a parry halfway through the window is not perfect, or is for anybody")
	}
	parried(inked, 22).want(frame.Miss, hero, 1)
	parried(bare, 22).want(frame.Dodge, hero, 1)

	// The weakest arrow is a plain archer's, and it may meet an elite on its way back.
	for _, arrow := range []string{"archer.shot", "archer.snap"} {
		for _, shooter := range []string{"a", "A"} {
			s := inked.fight(room("P...."+shooter), oneBlow, "enemy.archer.shots="+arrow)
			s.runUntil(10*second, impactIn(5))
			s.press(combat.Parry)
			s.runUntil(second, event(frame.Death, hero))
			toughest := inked.fight(room("P.A")).fighter(first).MaxHP
			if lastDamage(s) < toughest {
				t.Errorf("%s of %s comes back for %v, and an elite archer has %v", arrow, shooter, lastDamage(s), toughest)
			}
		}
	}
}

func testMonk(t *testing.T, inked, bare wearer) {
	for w, takedowns := range map[*wearer]int{&inked: 1, &bare: 0} {
		s := w.armed("swords", room("Pt"))
		for s.fighter(first).Alive() {
			s.strike(first, combat.Attack)
		}
		s.want(frame.Takedown, hero, takedowns)
		if opening := heroHits(s)[0].Move; (opening == "swords.rend") != (takedowns == 1) {
			t.Errorf("%v: the chain opens with %s", w.tattoos, opening)
		}
	}
}

func testThorn(t *testing.T, inked, bare wearer) {
	for w, moves := range map[*wearer]string{&inked: "swords.charged", &bare: ""} {
		s := w.armed("swords", "P~~~~~d")
		s.charge(first)
		s.wait(second)
		s.wantMoves(frame.Shoot, hero, moves)
		s.wantMoves(frame.Hit, hero, moves)
	}
}

func testTide(t *testing.T, inked, bare wearer) {
	for counter, ticks := range map[string]int{"hero.counter": 12, "hero.riposte": 3} {
		sweep := func(w wearer) *scene {
			s := w.fight(room("P..t"), oneBlow)
			s.runUntil(5*second, impactIn(ticks))
			s.press(combat.Parry)
			s.runUntil(second, func(s *scene) bool { return s.body().Progress > 0.6 }) // its lunge is all but over
			at, toward := s.body().Pos(), s.at(first, 0).Aim
			s.input(fight.Input{Actions: []fight.Action{
				{Type: fight.Freeze},
				{Type: fight.Spawn, Kind: "shield", At: at.Sub(toward.Scale(30))},
				{Type: fight.Spawn, Kind: "brute", At: at.Add(toward.Right().Scale(35))},
				{Type: fight.Spawn, Kind: "blocker", At: at.Sub(toward.Right().Scale(30))},
			}})
			s.runUntil(second, func(s *scene) bool { return s.body().Phase == frame.Recovery })
			return s
		}
		s, usual := sweep(inked), sweep(bare)
		usual.wantMoves(frame.Hit, hero, counter)
		for _, f := range s.frame.Fighters[1:] {
			if f.State != frame.Floored {
				t.Errorf("%s leaves the %s %q, %.0f away", counter, f.Kind, f.State, s.distance(f.ID))
			}
		}
		if len(s.frame.Fighters) != 5 || lastDamage(s) >= lastDamage(usual) {
			t.Errorf("%s does %v damage against %v, among %d", counter, lastDamage(s), lastDamage(usual), len(s.frame.Fighters))
		}
	}
}

func testTwins(t *testing.T, inked, bare wearer) {
	switches := func(w wearer, weapon string, n int) *scene {
		s := w.armed(weapon, room("Pd"))
		s.strike(first, combat.Attack)
		for range n {
			s.strike(first, combat.Switch)
		}
		return s
	}
	switches(inked, "swords", 4).wantMoves(frame.Hit, hero, "swords.light1"+strings.Repeat(" staff.heavy swords.heavy", 2))
	for _, weapon := range []string{"swords", "staff"} {
		if weak, usual := lastDamage(switches(inked, weapon, 1)), lastDamage(switches(bare, weapon, 1)); weak >= usual {
			t.Errorf("a switch from the %s does %v against %v", weapon, weak, usual)
		}
	}
}

func testViper(t *testing.T, inked, bare wearer) {
	chain := func(w wearer, links int) *scene {
		s := w.armed("swords", room("Pd"))
		for range links {
			s.strike(first, combat.Attack)
		}
		return s
	}
	switched := func(w wearer, links int) float64 {
		s := chain(w, links)
		s.strike(first, combat.Switch)
		return lastDamage(s)
	}
	chain(inked, 21).wantMoves(frame.Hit, hero, "swords.light1"+strings.Repeat(" swords.light2 swords.light3", 10))
	usual := switched(bare, 2) - switched(bare, 1)
	for _, links := range []int{1, 3, 20} {
		if added := switched(inked, links+1) - switched(inked, links); added <= usual {
			t.Errorf("link %d adds %v, against %v", links+1, added, usual)
		}
	}
}

func testWisp(t *testing.T, inked, _ wearer) {
	s := inked.armed("swords", room("P.t.t.t"), "spirit.start=1")
	for _, host := range []frame.ID{first, first + 1} {
		spirit := s.meters().Spirit
		s.possess(host)
		began := s.Tick()
		s.runUntil(5*second, event(frame.Release, hero))
		if cost, lasted := spirit-s.meters().Spirit, s.Tick()-began; cost != 0.5 || lasted != 3*second {
			t.Errorf("a possession costs %v and lasts %d ticks", cost, lasted)
		}
	}
}
