package indicator

import (
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// In units.
const (
	badgeRadius = 7.5
	badgeLift   = 14 // over the attacker
	badgeRoom   = 22 // between two badges, and between one and the screen's edge
	ringTravel  = 9  // how far the ring closes
)

var down = geom.V(0, 1)

// paleEvade draws the lines of an evade cue, whose red is dark to an eye that
// cannot see it as red.
var paleEvade = paint.Evade.Mix(paint.White, 0.6)

// cueProgress runs from 0 as a cue appears to 1 at its impact.
func cueProgress(s *scene.Scene, c *frame.Cue) float64 {
	return 1 - space.Clamp((float64(c.ImpactIn)-s.Alpha)/float64(max(c.Warning, 1)))
}

// threat returns the ground that a blow comes from, and the point that its badge
// sits over: the attacker, or the arrow of an archer who has since fallen.
func threat(s *scene.Scene, c *frame.Cue) (ground geom.Vec, top space.Vec) {
	const standing = 40
	by := s.Actor(c.By)
	if by != nil && by.Alive() {
		if by.Seen {
			return by.At, by.Figure.Top()
		}
		return by.At, space.Above(by.At, standing)
	}
	for i := range s.Frame.Shots {
		if shot := &s.Frame.Shots[i]; shot.By == c.By && !shot.Friendly {
			at := shotAt(s, shot)
			return at, space.Above(at, arrowHeight)
		}
	}
	if on := s.Actor(c.On); on != nil {
		ground = on.At
	}
	return ground, space.Above(ground, standing)
}

// Cues draws a badge for each cue, the most urgent on top.
func Cues(s *scene.Scene) {
	partnerBadges(s)
	var room [8]geom.Vec
	places := Badges(s, room[:0])
	for i := len(places) - 1; i >= 0; i-- {
		badge(s, &s.Frame.Cues[i], places[i])
	}
	for i, c := range s.Frame.Cues {
		if slices.IndexFunc(s.Frame.Cues, func(first frame.Cue) bool { return first.On == c.On }) == i {
			nameButton(s, &s.Frame.Cues[i], places[i], places)
		}
	}
}

// Badges appends the middle of each cue's badge to an empty list.
func Badges(s *scene.Scene, places []geom.Vec) []geom.Vec {
	for i := range s.Frame.Cues {
		_, top := threat(s, &s.Frame.Cues[i])
		over := s.Lens.Point(top)
		if on := s.Actor(s.Frame.Cues[i].On); on != nil {
			over = sidestep(s.Lens, over, on.At)
		}
		places = append(places, uncover(s, placeBadge(s.Lens, over, places), places))
	}
	return places
}

// uncover moves a badge out from under what is covered, to where no other is.
func uncover(s *scene.Scene, at geom.Vec, others []geom.Vec) geom.Vec {
	box := paint.Around(at, s.Round(2*badgeRoom))
	if !slices.ContainsFunc(s.Covered, box.Overlaps) {
		return at
	}
	box, _ = box.Place(paint.Box{Hi: s.Lens.Size}, obstacles(s, others, 1))
	return box.Middle()
}

// obstacles returns what is covered, and a square of some units about each badge.
func obstacles(s *scene.Scene, badges []geom.Vec, side float64) []paint.Box {
	boxes := slices.Clone(s.Covered)
	for _, at := range badges {
		boxes = append(boxes, paint.Around(at, s.Round(side)))
	}
	return boxes
}

// sidestep moves a pixel across until a badge over it is clear of the body that
// stands at a place. An attacker from the front has its head just under its target.
func sidestep(lens space.Lens, over, body geom.Vec) geom.Vec {
	const chest, wide, tall = 22, 23, 31
	off := over.Sub(lens.Point(space.Above(body, chest))).Scale(1 / lens.Scale)
	up := (off.Y - badgeLift) / tall
	if clear := wide * math.Sqrt(max(1-up*up, 0)); math.Abs(off.X) < clear {
		over.X += (math.Copysign(clear, off.X) - off.X) * lens.Scale
	}
	return over
}

// placeBadge returns where a badge goes: over a pixel, but always on the screen
// and clear of the badges of more urgent cues.
func placeBadge(lens space.Lens, over geom.Vec, taken []geom.Vec) geom.Vec {
	room := badgeRoom * lens.Scale
	at := inset(lens, over.Sub(down.Scale(badgeLift*lens.Scale)), room)
	for range taken {
		for _, other := range taken {
			if at.Dist(other) >= room-0.01 {
				continue
			}
			inward := other.Toward(lens.Size.Scale(0.5)).UnitOr(geom.V(1, 0))
			at = other.Add(at.Sub(other).UnitOr(inward).Scale(room))
			if at != inset(lens, at, room) {
				at = other.Add(inward.Scale(room))
			}
		}
	}
	return at
}

// inset returns the nearest pixel that is a margin inside the screen.
func inset(lens space.Lens, at geom.Vec, margin float64) geom.Vec {
	return geom.V(min(max(at.X, margin), lens.Size.X-margin), min(max(at.Y, margin), lens.Size.Y-margin))
}

// badge draws a cue's emblem. Shape tells the two answers apart, and a solid
// fill says "now", so neither rests on colour.
func badge(s *scene.Scene, c *frame.Cue, at geom.Vec) {
	colour, progress := scene.CueColour(c.Answer), cueProgress(s, c)
	shown, open := progress*float64(c.Warning), float64(c.Window-c.ImpactIn)+s.Alpha
	size := badgeRadius * (1 + 0.5*(1-space.Out(shown/7)))
	glow := 0.16
	if c.Open {
		size *= 1.08 + 0.3*(1-space.Out(open/6))
		glow = 0.42
	}
	s.Glow(at, s.Round(27), colour.Light(glow))
	if ground, _ := threat(s, c); !s.Shows(s.Lens.Point(space.Above(ground, 16))) {
		dir := at.Toward(s.Lens.Point(space.Above(ground, 16)))
		tip := at.Add(dir.Scale(s.Px(15.5)))
		s.Triangle(tip, dir, s.Px(6.6), paint.Ink)
		s.Triangle(tip, dir, s.Px(4.6), colour)
	}
	if c.Answer == frame.AnswerEvade {
		evadeBadge(s, at, size, progress, kept(c), c.Open)
	} else {
		parryBadge(s, at, size, progress, kept(c), c.Open)
	}
}

// nameButton shows the button for the next blow at a player beside its badge: on
// the side where it is clear of other badges, the screen's edge and the player.
func nameButton(s *scene.Scene, c *frame.Cue, badge geom.Vec, places []geom.Vec) {
	on, buttons := s.Actor(c.On), s.Prompts
	if on != nil {
		buttons = s.PromptsOf(on.Player)
	}
	prompt := scene.Prompt{Key: buttons.Parry, Size: s.Type(7), Colour: paint.Parry, Align: paint.Centre, Lit: c.Open}
	if c.Answer == frame.AnswerEvade {
		prompt.Key, prompt.Colour = buttons.Evade, paint.Evade.Mix(paleEvade, 0.4)
	}
	const reach = badgeRadius + ringTravel
	avoid := obstacles(s, places, 2*reach)
	if on != nil && on.Seen {
		avoid = append(avoid, s.BoxOf(on))
	}
	beside := func(side float64) (at geom.Vec, moved float64) {
		want := badge.Add(geom.V(side*(s.Px(reach+1)+prompt.Width()/2), 0))
		box, _ := paint.Around(want, prompt.Extent()).Place(paint.Box{Hi: s.Lens.Size}, avoid)
		return box.Middle(), box.Middle().Dist(want)
	}
	at, moved := beside(1)
	if left, less := beside(-1); less+1 < moved {
		at = left
	}
	s.Prompt(at, prompt)
}

// kept returns the share of a cue's closing line that is drawn. It breaks up as
// mashing takes ticks off the window.
func kept(c *frame.Cue) float64 {
	if c.Lost <= 0 {
		return 1
	}
	return space.Lerp(0.25, 0.8, space.Clamp(float64(c.Window)/float64(c.Window+c.Lost)))
}

func parryBadge(s *scene.Scene, at geom.Vec, size, progress, kept float64, open bool) {
	const pieces = 6
	ring := s.Round(badgeRadius + ringTravel*(1-progress))
	s.Ring(at, ring, s.Px(2.5), paint.Ink.Fade(0.7))
	for i := range pieces {
		s.Arc(at, ring, 2*math.Pi*(float64(i)-kept/2)/pieces, 2*math.Pi*kept/pieces, s.Px(1.2), paint.Parry)
	}
	s.Diamond(at, s.Px(size+2.2), paint.Ink)
	s.Diamond(at, s.Px(size), paint.Parry)
	if !open {
		s.Diamond(at, s.Px(size-2.3), paint.Ink)
	}
}

func evadeBadge(s *scene.Scene, at geom.Vec, size, progress, kept float64, open bool) {
	size *= 1.35
	reach := s.Px(size + 1 + ringTravel*(1-progress))
	var corners [3]geom.Vec
	for i := range corners {
		corners[i] = at.Add(paint.Unit(math.Pi * (0.5 + 2*float64(i)/3)).Scale(reach))
	}
	line, colour := 1.1, paleEvade
	if open {
		line, colour = 1.8, paint.White
	}
	s.Outline(s.Px(line+1.2), paint.Ink.Fade(0.7), corners[:]...)
	for i, corner := range corners {
		for _, other := range [2]geom.Vec{corners[(i+1)%3], corners[(i+2)%3]} {
			s.Line(corner, corner.Lerp(other, kept/2), s.Px(line), colour)
		}
	}
	s.Triangle(at, down, s.Px(size+2.6), paint.Ink)
	s.Triangle(at, down, s.Px(size), paint.Evade)
	if !open {
		s.Triangle(at, down, s.Px(size-2.8), paint.Ink)
		size *= 0.8
	}
	along := func(share float64) geom.Vec { return at.Add(down.Scale(s.Px(size * share))) }
	s.Capsule(along(-0.26), along(0.14), s.Px(0.115*size), s.Px(0.07*size), paint.White)
	s.Disc(along(0.42), s.Px(0.1*size), paint.White)
}

func hasArea(c *frame.Cue) bool { return c.Answer == frame.AnswerEvade && c.Area.Radius > 0 }

// chevrons march from an attacker to its target. Those of an evade are its triangles.
func chevrons(s *scene.Scene, c *frame.Cue, ink paint.Colour) {
	const gap, clear, longest = 12, 9, 130
	on := s.Actor(c.On)
	if on == nil {
		return
	}
	from, _ := threat(s, c)
	to := on.At
	dir, length := from.Toward(to), min(from.Dist(to), longest)
	strength := 0.6
	if c.Open {
		strength = 1
	}
	for left := clear + gap - math.Mod(s.Now()*0.6, gap); left < length-clear; left += gap {
		fade := min(space.Ramp(clear, clear+6, left), space.Ramp(clear, clear+10, length-left))
		at, colour := to.Sub(dir.Scale(left)), ink.Fade(strength*fade)
		if c.Answer == frame.AnswerEvade {
			s.Triangle(s.Lens.Ground(at), scene.OnScreen(dir), s.Px(4), colour)
		} else {
			chevron(s, at, dir, 4.5, colour)
		}
	}
}

func chevron(s *scene.Scene, tip, dir geom.Vec, size float64, c paint.Colour) {
	const thick = 2.4
	back := tip.Sub(dir.Scale(size))
	var ribs [3]paint.Rib
	for i, at := range [3]geom.Vec{back.Sub(dir.Right().Scale(size * 1.15)), tip, back.Add(dir.Right().Scale(size * 1.15))} {
		ribs[i] = paint.Rib{A: s.Lens.Ground(at), B: s.Lens.Ground(at.Sub(dir.Scale(thick))), ColourA: c, ColourB: c}
	}
	s.Band(ribs[:])
}

// blowArea shows the ground that a blow will hit, filling up toward impact.
func blowArea(s *scene.Scene, c *frame.Cue) {
	from, _ := threat(s, c)
	progress, area := cueProgress(s, c), c.Area
	fill, edge := paint.Evade.Fade(0.26), 1.0
	if c.Open {
		fill, edge = paint.Evade.Fade(0.42), 1.7
	}
	if c.Rush {
		width := 12.0
		if by := s.Actor(c.By); by != nil {
			width = by.Radius + 2
		}
		lane(s, from, area.At, width, progress, fill)
	}
	s.FillSector(area, paint.Evade.Fade(0.12))
	s.EdgeSector(area, edge+0.9, paint.Evade)
	s.EdgeSector(area, edge*0.55, paleEvade)
	area.Radius *= progress
	s.FillSector(area, fill)
	s.EdgeSector(area, 0.6, paint.Evade.Fade(0.7))
}

// lane shows the path of a rush.
func lane(s *scene.Scene, from, to geom.Vec, halfWidth, progress float64, fill paint.Colour) {
	side := from.Toward(to).Right().Scale(halfWidth)
	strip := func(end geom.Vec, c paint.Colour) {
		g := s.Lens.Ground
		s.Polygon(c, g(from.Sub(side)), g(from.Add(side)), g(end.Add(side)), g(end.Sub(side)))
	}
	strip(to, paint.Evade.Fade(0.12))
	strip(from.Lerp(to, progress), fill)
	for _, off := range [2]geom.Vec{side, side.Neg()} {
		s.Stroke(from.Add(off), to.Add(off), 1.7, paint.Evade)
		s.Stroke(from.Add(off), to.Add(off), 0.5, paleEvade)
	}
}
