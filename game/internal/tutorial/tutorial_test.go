package tutorial

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

type class struct {
	*Coach
	fight   *fight.Fight
	seen    frame.Frame
	actions []fight.Action
}

func newClass(t *testing.T, seed uint64, sets ...string) *class {
	t.Helper()
	setup, err := data.Load(data.Sources{Scenario: Scenario, Set: sets})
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

// obey does what the card says and no more, to a beat. It never aims, and moves
// only where the card names the stick.
func (c *class) obey() (command combat.Command) {
	text, beat := c.Card().Text, c.seen.Tick%120
	tap := func(button combat.Buttons, beats ...int) {
		if slices.Contains(beats, beat) {
			command.Hold = button
		}
	}
	names := func(key string) bool { return strings.Contains(text, key) }
	open := len(c.seen.Cues) > 0 && c.seen.Cues[0].Open
	switch l := lessons[c.lesson]; {
	case l.ground:
		return c.stepOff()
	case l.shot != nil:
		return c.takeShot()
	case names("{parry}") && open:
		command.Hold = combat.Parry
	case names("{evade}") && open:
		command.Hold = combat.Evade
	case names("{switch}"):
		tap(combat.Attack, 0, 18)
		tap(combat.Switch, 36)
	case names("{charge}") && beat < 60:
		command.Hold = combat.Attack
	case names("{possess}") && beat < 20:
		command.Hold = combat.Possess
	case names("{attack}"):
		tap(combat.Attack, 40, 60, 80, 100)
	}
	if names("{move}") {
		command.Move = c.towardOneInTurn()
	}
	return command
}

// stepOff stands still until the ground underfoot is marked.
func (c *class) stepOff() combat.Command {
	for _, z := range c.seen.Zones {
		if z.Pos().Dist(c.hero().Pos()) < z.Radius+c.hero().Radius && z.StartsIn < z.Warning-20 {
			if z.Pos().Dist(c.middle) < z.Radius {
				return combat.Command{Move: geom.V(1, 0)}
			}
			return combat.Command{Move: z.Pos().Toward(c.middle)}
		}
	}
	return combat.Command{}
}

// takeShot walks round to behind the first piece, and strikes toward the middle, on eight directions.
func (c *class) takeShot() (command combat.Command) {
	if c.layout.places == nil || c.layout.made {
		return command
	}
	place, hero := c.layout.places[0], c.hero().Pos()
	out := c.middle.Toward(place)
	across := geom.V(out.Y, -out.X)
	if hero.Sub(place).Dot(across) < 0 {
		across = across.Neg()
	}
	behind, aside := hero.Sub(place).Dot(out), hero.Sub(place).Dot(across)
	switch {
	case hero.Y < data.CellSize+c.hero().Radius: // in an entrance
		command.Move = geom.V(0, 1)
	case behind > -10 && aside < 10 && hero.Dist(place) < 50:
		if command.Move = out.Neg(); c.seen.Tick%16 < 2 || c.hero().State == frame.Free && c.seen.Tick%2 == 0 {
			command.Hold = combat.Attack
		}
	case behind < 0 && aside < 64:
		command.Move = across
	case behind < 30:
		command.Move = out
	case aside >= 10:
		command.Move = across.Neg()
	default:
		command.Move = out.Neg()
	}
	return command
}

// towardOneInTurn points at another enemy each second.
func (c *class) towardOneInTurn() geom.Vec {
	enemies := slices.DeleteFunc(slices.Clone(c.seen.Fighters), func(body frame.Fighter) bool { return !undriven(body) })
	if len(enemies) == 0 {
		return geom.Vec{}
	}
	return c.hero().Pos().Toward(enemies[c.seen.Tick/data.TickRate%len(enemies)].Pos())
}

func (c *class) hero() *frame.Fighter { return c.seen.Fighter(c.seen.Players[0].Body) }

// stage begins a lesson with the hero some way from the start, and its cast at a
// bearing from the way that the hero faces.
func (c *class) stage(lesson int, walk geom.Vec, ticks int, bearing float64) {
	stepAlone := func(in fight.Input) {
		c.fight.Step(in)
		c.fight.Frame(&c.seen)
	}
	stepAlone(fight.Input{Actions: dismiss(&c.seen)})
	for range ticks {
		stepAlone(fight.Input{Commands: []combat.Command{{Move: walk}}})
	}
	c.lesson = lesson
	for i, kind := range lessons[lesson].cast {
		way := c.hero().Face.Rotate(geom.Heading(bearing + float64(10*i)))
		c.actions = append(c.actions, fight.Action{Type: fight.Spawn, Kind: kind, At: c.hero().Pos().Add(way.Scale(2 * data.CellSize))})
	}
}

func TestEveryLessonIsPassedWithTheKeysThatItNamesWhereverTheEnemiesStand(t *testing.T) {
	for number, l := range lessons {
		slowest := 0
		for seed := range uint64(24) {
			c := newClass(t, seed, "spirit.start=0")
			// The longer walks end facing a wall or a corner.
			c.stage(number, geom.Heading(float64(45*seed)), []int{10, 40, 150}[seed%3], []float64{180, 90, 0, 180}[seed/6])
			began := c.seen.Tick
			for c.count < l.goal && c.seen.Tick-began < 45*data.TickRate {
				c.step(c.obey())
			}
			if c.count < l.goal {
				t.Errorf("seed %d is stuck on %+v", seed, c.Card())
			}
			slowest = max(slowest, c.seen.Tick-began)
		}
		t.Logf("%s: at most %d s", l.title, slowest/data.TickRate)
	}
}

func TestSteeringIsNotLearntWithTheStickIdle(t *testing.T) {
	c := newClass(t, 1)
	c.stage(slices.IndexFunc(lessons, func(l lesson) bool { return l.title == "Steer" }), geom.Vec{}, 0, 0)
	for range 30 * data.TickRate {
		c.step(combat.Command{Hold: c.obey().Hold})
	}
	if card := c.Card(); card.Title != "Steer" || card.Count > 0 || c.seen.Players[0].Score == 0 {
		t.Errorf("with %d points the card is %+v", c.seen.Players[0].Score, card)
	}
}

func TestTheGroundAndPropsAreNotLearntByMashing(t *testing.T) {
	for number, l := range lessons {
		if !l.ground && l.shot == nil {
			continue
		}
		for seed := range uint64(24) {
			c, dice := newClass(t, seed), rand.New(rand.NewPCG(seed, 0))
			c.stage(number, geom.Heading(float64(45*seed)), []int{10, 40, 150}[seed%3], 0)
			buttons := []combat.Buttons{combat.Attack, combat.Attack, combat.Attack, combat.Evade, combat.Parry, combat.Switch, combat.Ultimate}[:1+6*(seed%2)]
			for range 30 * data.TickRate / 8 {
				c.step(combat.Command{Hold: buttons[dice.IntN(len(buttons))]})
				for range 7 {
					c.step(combat.Command{})
				}
			}
			if c.lesson != number || c.count == l.goal {
				t.Errorf("seed %d has passed %q", seed, l.title)
			}
		}
	}
}

func TestALessonsPropsDoNotComeBackInTheNext(t *testing.T) {
	c := newClass(t, 1)
	for c.Resume("Bowl"); c.Card().Title != "Outnumbered" && c.seen.Tick < 60*data.TickRate; {
		c.step(c.obey())
	}
	if c.waitFor(t, "a blow", func() bool { return len(c.seen.Cues) > 0 }); len(c.seen.Props) > 0 || len(c.seen.Zones) != 1 {
		t.Errorf("the last lesson has %+v and %+v", c.seen.Props, c.seen.Zones)
	}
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

func TestTheTutorialCanBeFinishedFromAnyLessonWithoutGoingBackOverOthers(t *testing.T) {
	for _, from := range lessons {
		c := newClass(t, 1, "spirit.start=0")
		c.Resume(from.title)
		for !c.Done() && c.seen.Tick < 3*60*data.TickRate {
			if card := c.Card(); c.Pace() < 1 && !slices.Contains([]string{"Parry", "Evade", "Step off"}, card.Title) {
				t.Fatalf("from %s, time is slowed on %+v", from.title, card)
			}
			c.step(c.obey())
		}
		if !c.Done() {
			t.Errorf("from %s, it is stuck on %+v", from.title, c.Card())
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
