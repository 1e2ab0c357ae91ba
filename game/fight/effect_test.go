package fight_test

import (
	"slices"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

func TestAnEffectFiresOnItsBeatAtAnyTempo(t *testing.T) {
	for _, tempo := range []string{"0.5", "2"} {
		s := newFight(t, room("P"), "enemy.hero.tempo="+tempo, "move.swords.light1.effects=a", "effect.a.beat=2.5", "effect.a.spirit=1")
		s.press(combat.Attack)
		s.runUntil(2*second, event(frame.Fire, hero))
		if body := s.body(); body.Phase != frame.Recovery || body.Progress < 0.5 || body.Progress > 0.7 || s.meters().Spirit != 1 {
			t.Errorf("at tempo %s: %+v", tempo, body)
		}
	}
}

// doubleJab is a jab with a second blow that would come too soon after the first.
var doubleJab = []string{
	oneBlow, invincible, "enemy.thug.attacks=thug.jab", "move.thug.jab.effects=again", "move.thug.jab.knockback=0",
	"effect.again.beat=2.2", "effect.again.hitbox=thug.hook",
}

func TestAFurtherHitboxIsBookedAndSlowsItsMoveUntilItIsFair(t *testing.T) {
	s := newFight(t, room("P.t"), doubleJab...)
	s.runUntil(10*second, cued)
	if c := s.frame.Cues; len(c) != 2 || c[1].ImpactIn-c[0].ImpactIn != leastSpacing {
		t.Fatalf("%+v", c)
	}
	due := s.Tick() + s.frame.Cues[1].ImpactIn
	s.runUntil(second, impactIn(10))
	parried := s.fork()
	parried.press(combat.Parry)
	parried.wait(second)
	parried.wantHitsTaken(0)

	s.edit("defence.evade_distance", "0")
	s.press(combat.Evade)
	s.runUntil(second, event(frame.Hit, first))
	if s.wantMoves(frame.Hit, first, "thug.hook"); s.Tick() != due {
		t.Errorf("it landed on tick %d, and was booked for %d", s.Tick(), due)
	}
}

func TestAnEffectsArrowAtAPlayerIsCuedAndCanBeSentBack(t *testing.T) {
	s := newFight(t, room("Pt"), "enemy.thug.effects=spite", "effect.spite.on=hurt", "effect.spite.to=other", "effect.spite.shot=archer.shot").freezeBrains()
	s.strike(first, combat.Attack)
	s.runUntil(second, impactIn(8))
	s.press(combat.Parry)
	s.runUntil(second, event(frame.Reflect, hero))
	s.wantHitsTaken(0)
}

func TestHarmFromAnEffectPassesByAPlayerInABodyThatItWasMeantFor(t *testing.T) {
	s := newFight(t, room("P.t.t"), fullSpirit, "enemy.thug.effects=rot", "effect.rot.on=every", "effect.rot.hurt=1").freezeBrains()
	s.possess(first)
	s.wait(3 * second)
	if host, other := s.fighter(first), s.fighter(first+1); host.HP != host.MaxHP || other.HP != other.MaxHP-3 {
		t.Errorf("the host has %v health, and the other %v", host.HP, other.HP)
	}
}

func TestAStatusStacksScalesItsBearerAndRunsOut(t *testing.T) {
	s := newFight(t, room("Pt"), "build.effects=hex", "effect.hex.on=hit", "effect.hex.to=other", "effect.hex.status=frail",
		"status.frail.time=3", "status.frail.stacks=2", "status.frail.taken=2", "enemy.thug.health=900", "enemy.thug.poise=0").freezeBrains()
	var dealt []float64
	for _, pause := range []int{1, 1, 1, 4, 0} {
		s.strike(first, combat.Attack)
		hits := s.events(frame.Hit, hero)
		dealt = append(dealt, hits[len(hits)-1].Damage/hits[0].Damage)
		s.wait(pause*second + 20)
	}
	if !slices.Equal(dealt, []float64{1, 2, 4, 4, 1}) {
		t.Errorf("the hits did %v times the first", dealt)
	}
}

func TestAPlayersEffectsAreTheirOwnAndGoWithThemIntoAHost(t *testing.T) {
	tuning := tuned(t, fullSpirit, "player.2.build.effects=a", "effect.a.on=evade", "effect.a.stamina=1")
	s := start(t, fight.Setup{Scenario: scenarioOf(t, room("P..t.t")), Tuning: tuning, Players: 2}).freezeBrains()
	s.step(combat.Command{}, combat.Command{Aim: east, Hold: combat.Possess})
	s.step(combat.Command{}, combat.Command{Aim: east})
	s.step(combat.Command{Hold: combat.Evade}, combat.Command{Hold: combat.Evade})
	if fired := s.events(frame.Fire, 0); len(fired) != 1 || fired[0].By != 3 || fired[0].Detail != "build" {
		t.Errorf("%+v", fired)
	}
}

func TestEveryLoopOfEffectsEnds(t *testing.T) {
	for name, sets := range map[string]string{
		"then":   "effect.a.then=a,a,a,a,a,a,a,a",
		"hurt":   "enemy.thug.effects=a,b effect.a.hurt=0.001 effect.b.on=hurt effect.b.hurt=0.001",
		"status": "effect.a.status=s status.s.time=0.1 status.s.effects=b effect.b.on=end effect.b.status=s",
		"zone":   "effect.a.zone=z zone.z.warning=0 zone.z.effects=a,a",
		"summon": "effect.a.summon=thug effect.a.count=3",
		"move":   "effect.a.move=thug.spin move.thug.spin.extends=thug.jab move.thug.spin.aim=self move.thug.spin.effects=a",
	} {
		s := newFight(t, room("P..t"), append([]string{noTokens, "enemy.thug.effects=a"}, strings.Fields(sets)...)...)
		s.wait(10 * second)
		fired := len(s.events(frame.Fire, 0))
		s.wait(second)
		if more := len(s.events(frame.Fire, 0)); fired < 8 || fired > 2000 || more != fired {
			t.Errorf("%s: %d firings, and a second later %d", name, fired, more)
		}
	}
}

func TestABossThatListsAttacksUsesThemAndTakesShotsInTurn(t *testing.T) {
	s := newFight(t, room("P...L"), invincible, "enemy.legion.attacks=brute.swipe", "enemy.legion.shots=archer.shot", "base.stage.cap=0", "stage.gathering.cap=0", oneBlow)
	s.wait(30 * second)
	if cues := s.moves(frame.Warn, first); !strings.Contains(cues, "archer.shot brute.swipe archer.shot brute.swipe") {
		t.Errorf("it threw %s", cues)
	}
}

func TestAStageCanSummonWithNoWard(t *testing.T) {
	s := newFight(t, room("P...L"), "stage.gathering.ward=false")
	s.runUntil(5*second, event(frame.Summon, first))
	if s.wait(1); s.fighter(first).Warded {
		t.Error("it is warded")
	}
}

func TestAStageSetsTempoAndDistance(t *testing.T) {
	warningAndDistance := func(sets ...string) (int, float64) {
		s := newFight(t, room("P...B"), append(sets, "enemy.brute.attacks=brute.swipe", "enemy.brute.rest=4", "enemy.brute.stages=one", "stage.one.below=1")...)
		s.wait(4 * second)
		distance := s.distance(first)
		s.runUntil(10*second, cued)
		return s.frame.Cues[0].Warning, distance
	}
	warning, distance := warningAndDistance()
	if slow, far := warningAndDistance("stage.one.tempo=0.5", "stage.one.ring=170"); slow < 2*warning-1 || distance > 80 || far < 150 {
		t.Errorf("warnings of %d and %d, from %v and %v", warning, slow, distance, far)
	}
}

func TestARoleSwapsAKindsMovesAndReactions(t *testing.T) {
	sets := []string{
		invincible, oneBlow, "enemy.thug.roles=thrower,attacker", "role.thrower.extends=ranged", "role.thrower.shots=archer.shot",
		"role.thrower.fitness.liking=2", "role.attacker.block=1", "role.attacker.punish=blocker.punish", "enemy.thug.health=900",
	}
	s := newFight(t, room("P..t"), sets...)
	s.runUntil(10*second, event(frame.Hit, first))
	s.wantMoves(frame.Hit, first, "archer.shot")

	s.runUntil(2*second, free)
	s.act(fight.Action{Type: fight.Limit, Role: "thrower", Places: 0})
	for masher := s.bot("masher"); !event(frame.Block, hero)(s) && s.Tick() < 20*second; {
		s.step(masher.Command(&s.frame))
	}
	s.runUntil(2*second, event(frame.Warn, first))
	s.wantMoves(frame.Warn, first, "archer.shot blocker.punish")
}

func TestAPropIsNoEnemy(t *testing.T) {
	scenario := scenarioOf(t, room("Po..t"))
	scenario.Legend = map[string]string{"o": "prop crate", "t": "thug"}
	s := start(t, fight.Setup{Scenario: scenario, Tuning: tuned(t, fullSpirit, "prop.crate.health=1000", "prop.crate.kick=0", "prop.crate.mass=20")}).freezeBrains()
	crate := s.frame.Props[0]
	s.step(combat.Command{Aim: east, Hold: combat.Attack})
	s.runUntil(second, event(frame.Hit, hero))
	if m := s.meters(); m.Score+m.Combo > 0 || s.frame.Fighter(crate.ID) != nil {
		t.Errorf("%+v", m)
	}
	s.runUntil(second, free)
	s.hold(combat.Command{Move: east}, 10)
	if s.frame.Props[0].X < crate.X+10 {
		t.Errorf("it stood in the way, at %v", s.frame.Props[0].X)
	}
	s.possess(first)
	s.play("expert", 30*second)
	if s.frame.Over != frame.Win {
		t.Error("the crate kept the fight from ending")
	}
}

func TestASteadyTickOfEffectsAllocatesNothing(t *testing.T) {
	src := data.Sources{Dir: manualsFolder(t), Scenario: "effects", Tattoos: []string{"grace", "storm"}, Set: []string{
		invincible, "effect.lightning.then=lightning", "prop.barrel.health=100000",
	}}
	for _, kind := range []string{"thug", "bomber", "healer", "splitter"} {
		src.Set = append(src.Set, "enemy."+kind+".health=100000", "enemy."+kind+".poise=0")
	}
	s := builtIn(t, src, 1)
	in, fired := fight.Input{Commands: make([]combat.Command, 1)}, 0
	tick := func() {
		in.Commands[0].Hold = combat.Buttons(s.Tick() / 5 % 2)
		s.Step(in)
		s.Frame(&s.frame)
		if event(frame.Fire, 0)(s) {
			fired++
		}
	}
	for range 120 * second { // every list reaches its longest
		tick()
	}
	fired = 0
	if each := testing.AllocsPerRun(30*second, tick); each > 0 || fired < 20 {
		t.Errorf("%v allocations a tick, with effects on %d ticks", each, fired)
	}
}

func TestAurasOnAHugeCrowdStayWithinTheBoundOfATick(t *testing.T) {
	f := fight.New(fight.Setup{Scenario: horde(t, 200), Tuning: tuned(t, "base.enemy.effects=aura", "enemy.hero.effects=", "effect.aura.to=allies", "effect.aura.within=600", "effect.aura.push=1")})
	f.Step(fight.Input{})
	var seen frame.Frame
	if f.Frame(&seen); len(seen.Events) < 1000 || len(seen.Events) > 1024+400 {
		t.Errorf("%d events", len(seen.Events))
	}
}

func TestATattooChangesWhatTheCrowdsStatusDoesToItsWearer(t *testing.T) {
	sets := []string{oneBlow, "enemy.thug.effects=cut", "effect.cut.on=hit", "effect.cut.to=other", "effect.cut.status=bleeding",
		"status.bleeding.time=5", "status.bleeding.effects=bleed", "effect.bleed.on=every", "effect.bleed.hurt=2"}
	lost := func(more ...string) float64 {
		s := newFight(t, room("P.t"), slices.Concat(sets, more)...)
		s.runUntil(10*second, event(frame.Afflict, first))
		hp := s.body().HP
		s.freezeBrains().wait(6 * second)
		return hp - s.body().HP
	}
	if plain, own := lost(), lost("player.1.status.bleeding.time=2", "player.1.effect.bleed.hurt=1"); plain != 10 || own != 2 {
		t.Errorf("it lost %v health, and with its own values %v", plain, own)
	}
}

func TestACooldownIsKeptByATrapAndByAPlayerInAnyBody(t *testing.T) {
	s := withFire(t, room("P....d"), "effect.burn.cooldown=1")
	s.lightFire(s.fighter(first).Pos())
	s.wait(4*second - 1)
	if s.burnt(first) != 3 {
		t.Errorf("%d hits in three seconds", s.burnt(first))
	}

	s = newFight(t, room("P.t.t"), fullSpirit, "build.effects=a", "effect.a.on=every", "effect.a.every=0.1", "effect.a.cooldown=60", "effect.a.spirit=1").freezeBrains()
	s.wait(second)
	s.possess(first)
	s.wait(second)
	s.want(frame.Fire, 0, 1)
}

func TestAPropsHitboxCutsTheCrowd(t *testing.T) {
	scenario := scenarioOf(t, room("P...fot"))
	scenario.Legend = map[string]string{"o": "prop saw", "t": "thug", "f": "ally thug"}
	tuning := tuned(t, "prop.saw.effects=a", "effect.a.on=every", "effect.a.hitbox=thug.jab", "move.thug.jab.arc=360")
	s := start(t, fight.Setup{Scenario: scenario, Tuning: tuning}).freezeBrains()
	s.wait(second + 1)
	if hits := s.events(frame.Hit, 0); len(hits) != 1 || hits[0].On != first+1 {
		t.Errorf("%+v", hits)
	}
}

func TestHealthThatWasHealedIsWorthNoPoints(t *testing.T) {
	s := newFight(t, room("Pt"), "enemy.thug.effects=a", "effect.a.on=hurt", "effect.a.heal=99", "enemy.thug.poise=0").freezeBrains()
	s.strike(first, combat.Attack)
	score := s.meters().Score
	for range 3 {
		s.wait(2 * second)
		s.strike(first, combat.Attack)
	}
	if s.want(frame.Heal, first, 4); score == 0 || s.meters().Score != score {
		t.Errorf("%d points, and then %d", score, s.meters().Score)
	}
}

func TestAFightGoesOnWhenAnEditRemovesAllThatItsFightersUse(t *testing.T) {
	for _, ticks := range []int{1, 70, 200, 330} {
		s := builtIn(t, data.Sources{Dir: manualsFolder(t), Scenario: "effects", Tattoos: []string{"storm"}, Set: []string{invincible}}, 1)
		s.play("masher", ticks)
		s.input(fight.Input{Tuning: tuned(t, invincible)})
		s.wait(10 * second)
		if len(s.frame.Zones) > 0 || len(s.events(frame.Warn, 0)) < 3 {
			t.Errorf("after %d ticks: %+v, and %d cues", ticks, s.frame.Zones, len(s.events(frame.Warn, 0)))
		}
	}
}

func TestAStunShorterThanATickEnds(t *testing.T) {
	s := newFight(t, room("P..t"), "enemy.thug.effects=a", "effect.a.stun=0.001").freezeBrains()
	if s.wait(3); s.fighter(first).State != frame.Free || len(s.caused(frame.Hit, "a")) != 1 {
		t.Errorf("%+v", s.fighter(first))
	}
}
