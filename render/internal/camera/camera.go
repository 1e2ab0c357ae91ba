// Package camera decides what part of a fight is on the screen.
//
//	cam := camera.New(arena)
//	cam.Follow(f, tuning)            // once a tick; Cut after a seek
//	lens := cam.Lens(alpha, 1, size) // once a draw
//
// Each rule is a plain function of [data.Camera]. [Camera] only adds their
// answers up and blends toward the sum.
package camera

import (
	"math"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/internal/own"
	"outnumbered/render/internal/space"
)

// stillSpeed is the speed, in units a second, under which a player counts as
// giving no input. A frame holds no commands, so motion stands in for them.
const stillSpeed = 5

// Camera follows the players over one map.
type Camera struct {
	arena *data.Map
	given data.Camera
	tuned data.Camera // that, for the screen
	phone bool        // which is an upright one

	own, followed own.Players // whose blows it feels, and whom it frames

	subject  subject
	anchor   geom.Vec // trails the subject
	reach    float64  // trails half of its width
	offset   geom.Vec // trails the sum of leads, leans and pulls
	zoom     float64
	pull     geom.Vec
	pullLeft int  // ticks
	gliding  int  // ticks
	aiming   bool // a lone player is, for whom the game can slow
	framing  framing
	entrance entrance
	impact   impact

	last, now view
}

// view is where the camera looks on one tick.
type view struct {
	centre, jolt geom.Vec
	zoom, punch  float64 // the punch is a share of the zoom, added to it
	lift         float64 // ground that is added to the headroom
	left, right  float64 // of the subject, on the ground
}

// subject is what must be in view: the players and the rings about them.
type subject struct {
	centre, half geom.Vec
	body         frame.ID // the first player's
}

// New returns a camera over the middle of a map.
func New(arena *data.Map) *Camera {
	c := &Camera{arena: arena, zoom: 1, framing: framing{zoom: 1}}
	c.tune(data.Default().Camera)
	c.subject.centre = c.extent().Scale(0.5)
	c.now = view{centre: c.subject.centre, zoom: 1}
	c.last = c.now
	return c
}

func (c *Camera) tune(given data.Camera) {
	c.given, c.tuned = given, given
	if c.phone {
		c.tuned.MinWidth = given.PhoneWidth
	}
}

// SetPhone says whether the picture is that of an upright phone.
func (c *Camera) SetPhone(phone bool) {
	c.phone = phone
	c.tune(c.given)
}

// SetOwn names the players at this screen, whom it frames as if they were alone.
func (c *Camera) SetOwn(players own.Players) { c.own = players }

func (c *Camera) extent() geom.Vec {
	return geom.V(float64(c.arena.Width), float64(c.arena.Height)).Scale(data.CellSize)
}

// Cut puts the camera where it would settle on a frame, with no blend.
func (c *Camera) Cut(f *frame.Frame, t *data.Tuning) {
	*c = Camera{arena: c.arena, phone: c.phone, own: c.own, subject: c.subject}
	c.tune(t.Camera)
	c.findSubject(f)
	c.anchor, c.reach = c.subject.centre, c.subject.half.X
	c.offset, c.zoom = c.desired(f, t, geom.Vec{})
	c.now = c.reframe(f, t, view{centre: c.anchor.Add(c.offset), zoom: c.zoom}, true)
	c.entrance = c.entranceOf(f, t)
	c.now = c.entrance.apply(&c.tuned, c.now)
	c.now.left, c.now.right = c.anchor.X-c.reach, c.anchor.X+c.reach
	c.last = c.now
}

// Follow moves the camera on by one tick.
func (c *Camera) Follow(f *frame.Frame, t *data.Tuning) {
	c.tune(t.Camera)
	before := c.subject
	c.findSubject(f)
	velocity := c.subject.centre.Sub(before.centre).Scale(1 / space.Tick)
	if c.subject.body != before.body {
		c.gliding, velocity = 2*c.tuned.Glide.Ticks(), geom.Vec{}
	}
	c.notice(f, t)

	follow := c.tuned.Follow
	if c.gliding > 0 {
		// The lag shrinks back to the usual one, so the glide has no seam at its end.
		follow += (c.tuned.Glide - follow) * data.Seconds(min(float64(c.gliding)/float64(c.tuned.Glide.Ticks()), 1))
		c.gliding--
	}
	offset, zoom := c.desired(f, t, velocity)
	c.anchor = c.anchor.Lerp(c.subject.centre, closing(follow))
	c.offset = c.offset.Lerp(offset, closing(c.tuned.Blend))
	c.zoom = space.Lerp(c.zoom, zoom, closing(c.tuned.ZoomBlend))
	c.reach = space.Lerp(c.reach, c.subject.half.X, closing(c.tuned.ZoomBlend))

	c.last = c.now
	c.entrance = c.entrance.toward(&c.tuned, c.entranceOf(f, t))
	c.now = c.reframe(f, t, view{centre: c.anchor.Add(c.offset), zoom: c.zoom}, false)
	c.now = c.impact.apply(&c.tuned, c.entrance.apply(&c.tuned, c.now))
	c.now.left, c.now.right = c.anchor.X-c.reach, c.anchor.X+c.reach
}

func closing(s data.Seconds) float64 { return space.Closing(float64(s)) }

// findSubject frames the body of each player whom it follows. With none to be seen, the camera
// stays where it was.
func (c *Camera) findSubject(f *frame.Frame) {
	lo, hi := geom.V(math.Inf(1), math.Inf(1)), geom.V(math.Inf(-1), math.Inf(-1))
	var first frame.ID
	c.followed = c.own.Followed(f, c.followed)
	for i := range f.Fighters {
		if b := &f.Fighters[i]; c.followed.Has(b.Player) {
			lo, hi = geom.V(min(lo.X, b.X), min(lo.Y, b.Y)), geom.V(max(hi.X, b.X), max(hi.Y, b.Y))
			if first == 0 || c.followed.Device(b.Player) == 0 {
				first = b.ID
			}
		}
	}
	if first == 0 {
		return
	}
	ring := 0.0
	for _, r := range f.Rings {
		if !c.followed.Remote(own.Driver(f, r.On)) {
			ring = max(ring, r.Radius)
		}
	}
	margin := max(ring+c.tuned.RingMargin, 1)
	c.subject = subject{lo.Lerp(hi, 0.5), hi.Sub(lo).Scale(0.5).Add(geom.V(margin, margin)), first}
}

// notice takes in the tick's events.
func (c *Camera) notice(f *frame.Frame, t *data.Tuning) {
	c.pullLeft--
	c.impact.decay(&c.tuned)
	for i := range f.Events {
		e := &f.Events[i]
		by, on := f.Fighter(e.By), f.Fighter(e.On)
		hurt := e.Type == frame.Hit && on != nil && c.own.Has(on.Player)
		if hurt && by != nil && e.Zone == 0 && e.Detail != "status" {
			c.pull, c.pullLeft = hitPull(&c.tuned, on.Pos(), by.Pos()), c.tuned.HitPullTime.Ticks()
		}
		if e.Type == frame.Death && isBoss(on, t) {
			c.impact.fellBoss(&c.tuned, on)
		}
		c.impact.feel(&c.tuned, e, hurt, by != nil && c.own.Has(by.Player) || shakesRoof(e, by, on, t) || blastNear(f, e, c.subject.centre))
	}
	c.impact.fighting = f.Over == "" && c.impact.boss && inCombat(f, t)
}

// desired returns the offset and the zoom that the rules ask for on this tick.
func (c *Camera) desired(f *frame.Frame, t *data.Tuning, velocity geom.Vec) (geom.Vec, float64) {
	zoom := zoomToFit(&c.tuned, c.subject.half)
	var offset geom.Vec
	body := f.Fighter(c.subject.body)
	switch {
	case !inCombat(f, t) && f.Over != frame.Loss:
		offset, zoom = travelLead(&c.tuned, velocity), min(zoom, 1)*c.tuned.ExploreZoom
	case body != nil && body.State == frame.Free && velocity.Len() < stillSpeed:
		if threat := biggestThreat(t, c.arena, f, body.Pos()); threat != nil {
			offset = threat.Pos().Sub(body.Pos()).Scale(c.tuned.Lean)
		}
	}
	if c.pullLeft > 0 {
		offset = offset.Add(c.pull)
	}
	if body != nil {
		offset = offset.Add(lungeLead(&c.tuned, body))
	}
	if p := c.soleOwn(f); p != nil {
		offset = offset.Add(aimSlide(&c.tuned, p))
	}
	c.aiming = len(f.Players) == 1 && f.Players[0].Cone.Radius > 0
	return keepInView(&c.tuned, offset, c.subject.half, zoom), zoom
}

// soleOwn returns the player who has this screen to themselves, or nil.
func (c *Camera) soleOwn(f *frame.Frame) (sole *frame.Player) {
	for i := range f.Players {
		switch {
		case c.own.Remote(f.Players[i].Player):
		case sole != nil:
			return nil
		default:
			sole = &f.Players[i]
		}
	}
	return sole
}

// Lens returns the projection onto a screen of a given size, the share alpha
// of the way from the last tick to this one, with the share shake of its jolts.
func (c *Camera) Lens(alpha, shake float64, screen geom.Vec) space.Lens {
	k := scale(&c.tuned, screen) * space.Lerp(c.last.zoom, c.now.zoom, alpha) * (1 + shake*space.Lerp(c.last.punch, c.now.punch, alpha))
	centre, extent := c.last.centre.Lerp(c.now.centre, alpha), c.extent()
	centre.X = confine(centre.X, screen.X/k/2, extent.X, c.tuned.Overhang)
	centre.Y = confine(centre.Y, screen.Y/k/space.Squash/2, extent.Y, c.tuned.Overhang/space.Squash)
	centre.Y -= c.tuned.Headroom/space.Squash + space.Lerp(c.last.lift, c.now.lift, alpha)
	return space.Lens{Centre: centre.Add(c.last.jolt.Lerp(c.now.jolt, alpha).Scale(shake)), Scale: k, Size: screen}
}

// Pace returns how fast the game should run, 1 being full speed.
func (c *Camera) Pace() float64 {
	if c.aiming {
		return c.tuned.AimPace
	}
	return c.impact.pace(&c.tuned)
}

// Rumble returns how hard a pad should shake on this tick, from 0 to 1.
func (c *Camera) Rumble() float64 { return c.impact.rumble }

// Threat is an enemy's claim on the camera.
type Threat struct {
	ID      frame.ID
	Score   float64
	Biggest bool // of those in sight
}

// Threats returns those of every enemy in range, for a designer to see.
func (c *Camera) Threats(f *frame.Frame, t *data.Tuning) (all []Threat) {
	biggest := biggestThreat(t, c.arena, f, c.subject.centre)
	for i := range f.Fighters {
		b := &f.Fighters[i]
		if score, ok := threatOf(t, b, c.subject.centre); ok {
			all = append(all, Threat{b.ID, score, b == biggest})
		}
	}
	return all
}
