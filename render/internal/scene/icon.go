package scene

import (
	"math"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
)

// emblem is how an icon looks. None has a cue's colour or shape.
type emblem struct {
	colour paint.Colour
	draw   func(stamp)
}

var emblems = map[Icon]emblem{
	IconFight:     {paint.Steel, swords},
	IconElites:    {paint.Ember, crown},
	IconRest:      {paint.Healing, cross},
	IconReward:    {paint.Hex(0xff8ae0), star},
	IconBoss:      {paint.Hex(0x9dff6a), skull},
	IconMission:   {paint.Hero, onward},
	IconArenas:    {paint.Ember, cup},
	IconArtist:    {paint.Hex(0xff8ae0), drop},
	IconHistory:   {paint.Hex(0x8fb8ff), hourglass},
	IconBestiary:  {paint.Hex(0x9dff6a), book},
	IconCampaigns: {paint.Hex(0xf3dfa0), signpost},
	IconTogether:  {paint.Hex(0x7fe8d8), pair},
	IconPlayer:    {paint.White, func(t stamp) { t.bust(0, 1) }},
	iconSignal:    {paint.Ember, weakSignal},
	iconModel:     {paint.Steel, robot},
	IconHunt:      {paint.White, sights},
	IconSurvive:   {paint.White, stopwatch},
	IconProtect:   {paint.White, shield},
	IconCapture:   {paint.White, flag},
	IconClear:     {paint.White, tally},
	IconParry:     {paint.Parry, diamond},
	IconEvade:     {paint.Evade, warning},
	IconSwitch:    {paint.Hero, exchange},
	IconPossess:   {paint.Spirit, ghost},
}

// Colour returns the colour of an icon, and of the light about its sign.
func (i Icon) Colour() paint.Colour {
	if e, ok := emblems[i]; ok {
		return e.colour
	}
	return paint.Steel
}

// Icon draws an icon within a radius, in pixels. It is meant for a dark ground.
func (s *Scene) Icon(icon Icon, at geom.Vec, radius float64, c paint.Colour) {
	if e, ok := emblems[icon]; ok {
		e.draw(stamp{s.Canvas, at, radius, c})
	} else {
		s.Disc(at, radius/2, c)
	}
}

// Padlock draws the mark of a locked sign.
func (s *Scene) Padlock(at geom.Vec, radius float64, c paint.Colour) {
	t := stamp{s.Canvas, at, radius, c}
	t.Arc(t.point(0, -0.25), geom.V(0.42, 0.55).Scale(radius), math.Pi-0.4, math.Pi+0.8, 0.24*radius, c)
	t.fill(-0.7, -0.15, 0.7, -0.15, 0.7, 0.85, -0.7, 0.85)
	t.dark().line(0, 0.22, 0, 0.5, 0.26)
}

// Shield fills the shape that stands for covering a partner.
func (s *Scene) Shield(at geom.Vec, radius float64, c paint.Colour) {
	stamp{s.Canvas, at, radius, c}.wholeShield()
}

// stamp draws in a square that runs from -1 to 1 each way.
type stamp struct {
	*paint.Canvas
	at     geom.Vec
	radius float64
	colour paint.Colour
}

func (t stamp) point(x, y float64) geom.Vec { return t.at.Add(geom.V(x, y).Scale(t.radius)) }

func (t stamp) dark() stamp {
	t.colour = paint.Ink.Fade(float64(t.colour.A))
	return t
}

func (t stamp) line(x0, y0, x1, y1, width float64) {
	t.taper(x0, y0, x1, y1, width/2, width/2)
}

func (t stamp) taper(x0, y0, x1, y1, r0, r1 float64) {
	t.Capsule(t.point(x0, y0), t.point(x1, y1), r0*t.radius, r1*t.radius, t.colour)
}

// fill covers a convex outline, given as x and y in turn.
func (t stamp) fill(xy ...float64) {
	corners := make([]geom.Vec, 0, 8)
	for i := 0; i < len(xy); i += 2 {
		corners = append(corners, t.point(xy[i], xy[i+1]))
	}
	t.Polygon(t.colour, corners...)
}

var sides = [2]float64{-1, 1}

func swords(t stamp) {
	for _, x := range sides {
		t.taper(-0.36*x, 0.36, 0.85*x, -0.85, 0.17, 0.07)
		t.line(-0.4*x, 0.4, -0.78*x, 0.78, 0.2)
		t.line(-0.74*x, 0.18, -0.18*x, 0.74, 0.17)
	}
}

func crown(t stamp) {
	for _, x := range sides {
		t.fill(0.95*x, -0.6, 0.7*x, 0.4, -0.3*x, 0.4)
	}
	t.fill(0, -0.85, 0.55, 0.4, -0.55, 0.4)
	t.line(-0.62, 0.66, 0.62, 0.66, 0.22)
}

func cross(t stamp) {
	t.line(-0.6, 0, 0.6, 0, 0.52)
	t.line(0, -0.6, 0, 0.6, 0.52)
}

func star(t stamp) {
	for i := range 5 {
		tip := geom.Heading(float64(72*i - 90))
		t.taper(0, 0.05, 0.95*tip.X, 0.95*tip.Y+0.05, 0.36, 0.05)
	}
}

func skull(t stamp) {
	t.taper(0, -0.05, 0, 0.6, 0.62, 0.32)
	for _, x := range sides {
		t.taper(0.5*x, -0.3, 0.85*x, -0.95, 0.22, 0.03)
		t.dark().taper(0.16*x, 0.16, 0.38*x, -0.04, 0.1, 0.16)
	}
}

func onward(t stamp) {
	for _, x := range sides {
		t.line(0, -0.7, 0.66*x, -0.08, 0.3)
		t.line(0, 0.05, 0.66*x, 0.67, 0.3)
	}
}

func cup(t stamp) {
	t.fill(-0.58, -0.8, 0.58, -0.8, 0.48, -0.1, 0.15, 0.25, -0.15, 0.25, -0.48, -0.1)
	t.Arc(t.point(0, -0.62), geom.V(0.86, 0.62).Scale(t.radius), 0, math.Pi, 0.15*t.radius, t.colour)
	t.line(0, 0.2, 0, 0.65, 0.22)
	t.line(-0.4, 0.74, 0.4, 0.74, 0.24)
}

func drop(t stamp) {
	t.taper(0, 0.3, 0, -0.95, 0.58, 0.03)
	t.dark().line(-0.28, 0.3, -0.1, 0.56, 0.15)
}

func hourglass(t stamp) {
	for _, y := range sides {
		t.line(-0.62, 0.82*y, 0.62, 0.82*y, 0.22)
		t.fill(-0.52, 0.6*y, 0.52, 0.6*y, 0.4, 0.3*y, 0, -0.1*y, -0.4, 0.3*y)
	}
	t.dark().fill(-0.34, -0.6, 0.34, -0.6, 0.24, -0.36, -0.24, -0.36)
}

// book lies open, with a slanted eye on each page.
func book(t stamp) {
	for _, x := range sides {
		t.fill(0.07*x, -0.5, 0.95*x, -0.75, 0.95*x, 0.52, 0.07*x, 0.78)
		t.dark().taper(0.3*x, 0.12, 0.66*x, -0.14, 0.09, 0.17)
	}
}

// signpost points both ways.
func signpost(t stamp) {
	t.line(0, -0.9, 0, 0.88, 0.2)
	for i, x := range sides {
		y := 0.22 - 0.68*float64(i)
		t.fill(-0.5*x, y-0.25, 0.62*x, y-0.25, 0.95*x, y, 0.62*x, y+0.25, -0.5*x, y+0.25)
	}
}

func sights(t stamp) {
	t.Ring(t.at, geom.V(0.64, 0.64).Scale(t.radius), 0.2*t.radius, t.colour)
	t.Disc(t.at, 0.2*t.radius, t.colour)
	for _, way := range sides {
		t.line(0.5*way, 0, 0.98*way, 0, 0.2)
		t.line(0, 0.5*way, 0, 0.98*way, 0.2)
	}
}

func stopwatch(t stamp) {
	face := t.point(0, 0.16)
	t.Ring(face, geom.V(0.7, 0.7).Scale(t.radius), 0.2*t.radius, t.colour)
	t.Pie(face, geom.V(0.48, 0.48).Scale(t.radius), -math.Pi/2, 0.7*math.Pi, t.colour)
	t.line(-0.24, -0.86, 0.24, -0.86, 0.24)
}

func (t stamp) wholeShield() {
	t.fill(0, -0.95, 0.78, -0.65, 0.72, 0.2, 0.42, 0.66, 0, 0.98, -0.42, 0.66, -0.72, 0.2, -0.78, -0.65)
}

func shield(t stamp) {
	t.wholeShield()
	t.dark().fill(0, -0.66, 0.52, -0.46, 0.48, 0.14, 0.26, 0.48, 0, 0.68)
}

func flag(t stamp) {
	t.line(-0.48, -0.85, -0.48, 0.8, 0.22)
	t.fill(-0.48, -0.9, 0.9, -0.36, -0.48, 0.2)
	t.line(-0.78, 0.82, -0.1, 0.82, 0.22)
}

// tally is a count of the fallen, struck through.
func tally(t stamp) {
	for _, x := range [3]float64{-0.48, 0, 0.48} {
		t.line(x, -0.7, x, 0.7, 0.22)
	}
	t.line(-0.88, 0.42, 0.88, -0.42, 0.22)
}

// bust is a head and shoulders.
func (t stamp) bust(x, size float64) {
	t.Disc(t.point(x, -0.45*size), 0.42*size*t.radius, t.colour)
	t.Pie(t.point(x, 0.85*size), geom.V(0.78, 0.76).Scale(size*t.radius), math.Pi, math.Pi, t.colour)
}

func pair(t stamp) {
	t.bust(0.45, 0.75)
	t.dark().bust(-0.24, 0.98)
	t.bust(-0.36, 0.88)
}

// weakSignal is three bars, of which only the lowest is lit.
func weakSignal(t stamp) {
	for i := range 3 {
		x, top := 0.66*float64(i)-0.9, 0.05-0.45*float64(i)
		t.fill(x, top, x+0.48, top, x+0.48, 0.75, x, 0.75)
		t.colour = t.colour.Mix(paint.Trough, 0.5-0.5*float64(i))
	}
}

func robot(t stamp) {
	t.line(0, -0.9, 0, -0.4, 0.26)
	t.fill(-0.85, -0.45, 0.85, -0.45, 0.85, 0.75, -0.85, 0.75)
	for _, x := range sides {
		t.dark().line(0.38*x, 0, 0.38*x, 0.25, 0.36)
	}
}
