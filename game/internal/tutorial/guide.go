package tutorial

import (
	"cmp"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

const (
	// hintTicks is how long a hint stays up: time to read it between blows.
	hintTicks = 7 * data.TickRate
	// readTicks is when it counts as seen, and may give way to one about a host,
	// which would be gone before its turn came.
	readTicks = 3 * data.TickRate

	// inSight is how near a player a hazard or a prop is when it is met.
	inSight = 5 * data.CellSize
)

// Guide says a line about each objective, kind, trait, host, team move, hazard and prop
// when it is first met, one at a time. The zero value is ready to use.
type Guide struct {
	hint data.Hint
	age  int
}

// Observe takes in a tick of a scenario. It returns the name of a hint that has
// just been up for long enough to be added to those met, or "".
func (g *Guide) Observe(f *frame.Frame, s *data.Scenario, t *data.Tuning, met []string) (read string) {
	g.age++
	switch n := (novelty{t, met}); {
	case g.hint.Text != "" && g.age < readTicks:
	case g.hint.Text != "" && g.age == readTicks:
		return g.hint.Name
	case g.say(n.host(f)):
	case g.hint.Text != "" && g.age < hintTicks:
	case g.say(n.objective(f)), g.say(n.enemy(f)), g.say(n.teamwork(f)), g.say(n.fixture(f)):
	case g.age == hintTicks && !n.toCome(f, s): // or else it stays, so that the picture does not shrink twice
		g.hint = data.Hint{}
	}
	return ""
}

func (g *Guide) say(h data.Hint, ok bool) bool {
	if ok {
		g.hint, g.age = h, 0
	}
	return ok
}

// Hint returns what it is saying, if anything.
func (g *Guide) Hint() string { return g.hint.Text }

// novelty finds the hints that the players have yet to be given.
type novelty struct {
	tuning *data.Tuning
	met    []string
}

func (n novelty) hint(topic data.Topic, entry string) (data.Hint, bool) {
	return n.unmet(n.tuning.Hint(topic, entry))
}

func (n novelty) unmet(h data.Hint) (data.Hint, bool) {
	return h, h.Text != "" && !slices.Contains(n.met, h.Name)
}

func (n novelty) host(f *frame.Frame) (data.Hint, bool) {
	for _, p := range f.Players {
		if body := f.Fighter(p.Body); body != nil && p.Possession > 0 {
			if h, ok := n.hint(data.AboutHost, body.Kind); ok {
				return h, true
			}
		}
	}
	return data.Hint{}, false
}

func (n novelty) enemy(f *frame.Frame) (data.Hint, bool) {
	for i := range f.Fighters {
		if body := &f.Fighters[i]; undriven(*body) && !body.Friendly && body.State != frame.Watching {
			if h, ok := n.about(body); ok {
				return h, true
			}
		}
	}
	return data.Hint{}, false
}

// about speaks of an enemy's kind before its trait.
func (n novelty) about(body *frame.Fighter) (data.Hint, bool) {
	switch {
	case body.Asleep:
		return n.unmet(sleepers)
	case body.Unaware:
		return data.Hint{}, false
	}
	if h, ok := n.hint(data.AboutKind, cmp.Or(body.Ghost.Kind, body.Kind)); ok || body.Trait == "" {
		return h, ok
	}
	name := "trait " + body.Trait
	if slices.Contains(n.met, name) {
		return data.Hint{}, false
	}
	card := n.tuning.Card("status." + body.Trait)
	return data.Hint{Name: name, Text: card.Title + " elite. " + card.Text}, card.Text != ""
}

var sleepers = data.Hint{Name: "sleepers", Text: "Sleepers: walk up to one, and {attack} takes it down. A fight close by wakes the rest."}

var (
	covering = data.Hint{Name: "team cover", Text: "Cover: close to a partner, {parry} also catches a yellow blow that is meant for them."}
	passing  = data.Hint{Name: "team throw", Text: "Throw an enemy to a partner, and they take it down. Heavy blows of the staff throw farthest."}
)

// teamwork speaks of each team move when there is first a use for it.
func (n novelty) teamwork(f *frame.Frame) (data.Hint, bool) {
	if h, ok := n.unmet(covering); ok && slices.ContainsFunc(f.Cues, func(c frame.Cue) bool { return c.Cover != 0 }) {
		return h, true
	}
	if len(f.Players) > 1 && len(f.Cues) > 0 && n.tuning.Team.Catch > 0 {
		return n.unmet(passing)
	}
	return data.Hint{}, false
}

var objectives = map[data.Objective]data.Hint{
	data.Hunt:    {Name: "objective hunt", Text: "Hunt: bring down the marked enemy before it gets away, or lose the upgrade."},
	data.Survive: {Name: "objective survive", Text: "Hold out: they keep coming until the time is up. Each one that falls shortens it."},
	data.Protect: {Name: "objective protect", Text: "Protect: keep your marked ally standing, or lose the upgrade. Go first for those who go for it."},
	data.Capture: {Name: "objective capture", Text: "Capture: stand in the ring until it fills. It fills more slowly while an enemy is in it too."},
}

func (n novelty) objective(f *frame.Frame) (data.Hint, bool) {
	if !f.Objective.Open() {
		return data.Hint{}, false
	}
	return n.unmet(objectives[data.Objective(f.Objective.Type)])
}

// fixture takes the nearest, which is the one that a player will think is meant.
func (n novelty) fixture(f *frame.Frame) (nearest data.Hint, found bool) {
	least := float64(inSight)
	weigh := func(topic data.Topic, entry string, at geom.Vec) {
		h, ok := n.hint(topic, entry)
		for _, p := range f.Players {
			if body := f.Fighter(p.Body); ok && body != nil && body.Pos().Dist(at) < least {
				nearest, found, least = h, true, body.Pos().Dist(at)
			}
		}
	}
	for _, z := range f.Zones {
		weigh(data.AboutZone, z.Kind, z.Pos())
	}
	for _, p := range f.Props {
		weigh(data.AboutProp, p.Kind, p.Pos())
	}
	return nearest, found
}

// toCome reports whether a fight has more to introduce, out of sight or in a later wave.
func (n novelty) toCome(f *frame.Frame, s *data.Scenario) bool {
	unmet := func(topic data.Topic, entry string) bool {
		_, ok := n.hint(topic, entry)
		return ok
	}
	unmetIn := func(w data.Wave) bool {
		return slices.ContainsFunc(w.Recruits(), func(r data.Recruit) bool { return !r.Ally && unmet(data.AboutKind, r.Kind) })
	}
	return slices.ContainsFunc(s.Waves, unmetIn) ||
		slices.ContainsFunc(f.Zones, func(z frame.Zone) bool { return unmet(data.AboutZone, z.Kind) }) ||
		slices.ContainsFunc(f.Props, func(p frame.Prop) bool { return unmet(data.AboutProp, p.Kind) })
}
