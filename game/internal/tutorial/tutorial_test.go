package tutorial

import (
	"slices"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

type class struct {
	*Coach
	fight   *fight.Fight
	seen    frame.Frame
	actions []fight.Action
}

func newClass(t *testing.T, seed uint64) *class {
	t.Helper()
	setup, err := data.Load(data.Sources{Scenario: Scenario})
	if err != nil {
		t.Fatal(err)
	}
	c := &class{Coach: NewCoach(setup.Scenario.Map)}
	c.fight = fight.New(fight.Setup{Scenario: setup.Scenario, Tuning: setup.Tuning, Seed: seed})
	c.fight.Frame(&c.seen)
	return c
}

func (c *class) step(command combat.Command) {
	c.fight.Step(fight.Input{Commands: []combat.Command{command}, Actions: c.actions})
	c.fight.Frame(&c.seen)
	c.actions = c.Observe(&c.seen)
}

func (c *class) waitFor(t *testing.T, what string, done func() bool) {
	t.Helper()
	for end := c.seen.Tick + 30*data.TickRate; !done(); c.step(combat.Command{}) {
		if c.seen.Tick > end {
			t.Fatalf("there was never %s", what)
		}
	}
}

// obey does what the card says and no more, to a beat, at the nearest enemy.
func (c *class) obey() (command combat.Command) {
	hero, nearest := c.seen.Fighter(c.seen.Players[0].Body), 1e9
	for _, body := range c.seen.Fighters {
		if gap := hero.Pos().Dist(body.Pos()); undriven(body) && gap < nearest {
			command.Aim, nearest = hero.Pos().Toward(body.Pos()), gap
		}
	}
	beat := c.seen.Tick % 120
	tap := func(button combat.Buttons, beats ...int) {
		if slices.Contains(beats, beat) {
			command.Hold = button
		}
	}
	switch text := c.Card().Text; {
	case strings.HasPrefix(text, "Now! Parry"), strings.Contains(text, "Press {parry}") && len(c.seen.Cues) > 0 && c.seen.Cues[0].Open:
		command.Hold = combat.Parry
	case len(c.seen.Cues) > 0 && c.seen.Cues[0].Open && c.seen.Cues[0].Answer == frame.AnswerEvade:
		command.Hold = combat.Evade
	case strings.Contains(text, "{switch}"):
		tap(combat.Attack, 0, 18)
		tap(combat.Switch, 36)
	case strings.Contains(text, "{Hold} {charge}") && beat < 60:
		command.Hold = combat.Attack
	case strings.Contains(text, "{Hold} {possess}") && beat < 20:
		command.Hold = combat.Possess
	case strings.Contains(text, "{attack}"), strings.Contains(text, "{possess}"), strings.Contains(text, "{ultimate}"):
		tap(combat.Attack, 40, 60, 80, 100)
	}
	return command
}

func TestDoingWhatTheCardsSayFinishesWithinThreeMinutes(t *testing.T) {
	for seed := range uint64(5) {
		c := newClass(t, seed)
		for !c.Done() && c.seen.Tick < 3*60*data.TickRate {
			c.step(c.obey())
		}
		if t.Logf("seed %d: %d s", seed, c.seen.Tick/data.TickRate); !c.Done() {
			t.Errorf("seed %d is stuck on %+v", seed, c.Card())
		}
	}
}

func TestALessonWaitsForAPlayerWhoCannotLose(t *testing.T) {
	c := newClass(t, 1)
	c.Pass()
	for range 120 * data.TickRate {
		c.step(combat.Command{})
	}
	if p := c.seen.Players[0]; c.Card().Title != "Parry" || c.seen.Over != "" || p.HitsTaken < 10 {
		t.Errorf("after %d hits the fight is %q, on %+v", p.HitsTaken, c.seen.Over, c.Card())
	}
}

func TestTimeSlowsForEachSortOfCueUntilOneIsAnswered(t *testing.T) {
	c := newClass(t, 1)
	for _, button := range []combat.Buttons{combat.Parry, combat.Evade} {
		c.Pass()
		cued := func() bool { return c.count < lessons[c.lesson].goal && len(c.seen.Cues) > 0 }
		c.waitFor(t, "a cue", cued)
		warning := c.Pace()
		c.waitFor(t, "a window", func() bool { return c.seen.Cues[0].Open })
		if warning >= 1 || c.Pace() >= warning || !strings.Contains(c.Card().Text, "{"+button.String()+"}") {
			t.Fatalf("time runs at %g, then %g, and the coach says %q", warning, c.Pace(), c.Card().Text)
		}
		c.step(combat.Command{Hold: button})
		if c.waitFor(t, "a second cue", cued); c.Pace() != 1 || c.Card().Count != 1 {
			t.Errorf("after one %s time runs at %g, on %+v", button, c.Pace(), c.Card())
		}
	}
}

func TestEveryKindThatFightsIsIntroducedOnceAndAlone(t *testing.T) {
	var crowd frame.Frame
	for _, name := range data.Default().KindNames() {
		if k := data.Default().Kind(name); !k.Dummy && name != "hero" {
			crowd.Fighters = append(crowd.Fighters, frame.Fighter{Kind: name})
		}
	}
	var guide Guide
	var met []string
	for tick := range 20 * hintTicks {
		if kind := guide.Observe(&crowd, met); kind != "" {
			if tick < len(met)*hintTicks || !strings.HasPrefix(strings.ToLower(guide.Hint()), kind) {
				t.Errorf("at tick %d the %s gets %q", tick, kind, guide.Hint())
			}
			met = append(met, kind)
		}
	}
	if len(met) != len(crowd.Fighters) || guide.Hint() != "" {
		t.Errorf("it spoke of %v, and still says %q", met, guide.Hint())
	}
}
