package pose

import (
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/space"
)

// Clip is a pose that changes: a state's, a cycle's or a move's.
type Clip struct {
	// Seconds is the length of a clip that runs by the clock. With none it
	// follows the progress of its state or move, or the stride.
	Seconds float64
	// Strikes is the hands or feet that a move hits with.
	Strikes []Joint

	keys       []key
	contact    float64 // the time in a move at which its blow meets the target
	adds, loop bool
}

// key is a pose at a time, and how it is approached.
type key struct {
	partial
	at   float64
	ease func(float64) float64
	rest bool // lets go of all that earlier keys set
}

var eases = map[string]func(float64) float64{
	"linear": space.Clamp,
	"smooth": space.Smooth,
	"out":    space.Out,
	"in":     func(t float64) float64 { return t * t },
}

// Time returns the time in a move of some progress through a phase.
// Each phase is one long, so retuning a move retimes its poses with its hitbox.
// A blow lands on the first tick of the swing, so that is the moment of contact.
func (c *Clip) Time(phase frame.Phase, progress float64) float64 {
	switch phase {
	case frame.Swing:
		return space.Lerp(c.contact, 2, space.Clamp(progress))
	case frame.Recovery:
		return 2 + space.Clamp(progress)
	}
	return space.Clamp(progress)
}

// chain makes each key hold all that the keys before it set, and gives the
// clip a key at its start and, if it loops, one at its end.
func (c *Clip) chain(keys []key) {
	c.keys = slices.Clone(keys)
	var held partial
	for i := range c.keys {
		k := &c.keys[i]
		if k.rest {
			held = partial{}
		}
		held.take(&k.partial)
		k.partial = held
	}
	var before key
	if c.loop && len(keys) > 0 {
		after := c.keys[0]
		before = c.keys[len(keys)-1]
		before.at--
		after.at++
		c.keys = append(c.keys, after)
	}
	c.keys = slices.Insert(c.keys, 0, before)
}

// Sample returns the clip at a time, laid over the pose beneath it.
func (c *Clip) Sample(beneath Pose, at float64) Pose {
	if c.adds {
		return beneath.Plus(c.between(Pose{}, at), 1)
	}
	return c.between(beneath, at)
}

// After returns a clip that runs by the clock, some seconds from its start.
func (c *Clip) After(beneath Pose, seconds float64) Pose {
	return c.Sample(beneath, seconds/max(c.Seconds, space.Tick))
}

// Plants reports whether the clip places the feet at a time. If not, they walk.
func (c *Clip) Plants(at float64) bool {
	a, b, _ := c.around(at)
	return a.hasFeet() || b.hasFeet()
}

// around returns the keys either side of a time, and how far it is between them.
func (c *Clip) around(at float64) (a, b *key, share float64) {
	if c.loop {
		at -= math.Floor(at)
	}
	for i := 1; i < len(c.keys); i++ {
		a, b = &c.keys[i-1], &c.keys[i]
		if at < b.at {
			return a, b, b.ease(space.Ramp(a.at, b.at, at))
		}
	}
	return b, b, 0
}

func (c *Clip) between(beneath Pose, at float64) Pose {
	a, b, share := c.around(at)
	from := a.over(beneath)
	change := b.over(beneath).Plus(from, -1)
	for d := range firstLinear {
		// From key to key a turn goes as far as it is written, so a staff can
		// go right round. It does not unwind on the way back to the stance.
		if !a.hasDial[d] || !b.hasDial[d] {
			change.Dial[d] = shortest(change.Dial[d])
		}
	}
	return from.Plus(change, share)
}
