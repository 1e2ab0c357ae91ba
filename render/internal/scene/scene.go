// Package scene holds what every layer of a picture draws from: the canvas, the
// lens, the frame and its fighters as animated figures.
//
//	cast.Observe(f, library, tuning)            // once a tick
//	s := scene.Scene{Canvas: c, Cast: &cast, …} // once a draw
//	cast.Pose(s.Lens, s.Alpha)
package scene

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// Scene is one picture in the making.
type Scene struct {
	*paint.Canvas
	*Cast
	Lens   space.Lens
	Frame  *frame.Frame // the latest
	Before *frame.Frame // the one before it
	Alpha  float64      // the share of the way from Before to Frame
	Tuning *data.Tuning
	Floor  []paint.Box // the open ground, to which marks on it are cut

	// In pixels. The lens shows the screen less a hint's band.
	Screen   geom.Vec
	Window   paint.Box   // the part of the lens in which the fight is framed
	Covered  []paint.Box // what the caller will draw over
	Taken    []paint.Box // that, and each part of the HUD and each label placed so far
	Headline paint.Box   // it passes too soon for a label to move out of its way

	RemoteCues []frame.Cue // for players at other screens, and left out of Frame

	Prompts, Partner Prompts // those of the first player at this screen, and of any other
	Links            []Link
	Signs            []Sign
	Route            Route
	Comfort
	Surface
}

// Now returns the time that the picture shows, in ticks.
func (s *Scene) Now() float64 { return float64(s.Frame.Tick-1) + s.Alpha }

// Since returns how many ticks ago something first showed, given the tick of
// the frame that brought it.
func (s *Scene) Since(tick int) float64 { return s.Now() - float64(tick-1) }

// Pulse swings between 0 and 1, some times a second.
func (s *Scene) Pulse(rate float64) float64 {
	return 0.5 + 0.5*math.Sin(2*math.Pi*rate*s.Now()*space.Tick)
}

// Px turns units into pixels.
func (s *Scene) Px(units float64) float64 { return units * s.Lens.Scale }

// Type turns a size of text, in units, into pixels, and keeps it legible.
func (s *Scene) Type(units float64) float64 { return max(s.Px(units)*s.TextSize, s.SmallestType()) }

// Place returns the nearest place for a box that is in the picture, and clear of
// what is taken and of any other boxes.
func (s *Scene) Place(box paint.Box, others ...paint.Box) (paint.Box, bool) {
	return box.Place(paint.Box{Hi: s.Lens.Size}, append(s.Taken, others...))
}

// BoxOf returns the pixels that an actor who is seen stands in.
func (s *Scene) BoxOf(a *Actor) paint.Box {
	half := geom.V(s.Px(a.Radius), 0)
	return paint.Box{Lo: s.Lens.Point(a.Figure.Top()).Sub(half), Hi: s.Lens.Ground(a.At).Add(half)}
}

// Note writes words about something in the world, centred on a pixel or a little
// way from it, clear of the players, and takes that place. With none free so near,
// it leaves them out.
func (s *Scene) Note(text string, at geom.Vec, style paint.Style) {
	size := geom.V(style.Width(text), style.Size)
	others := append(make([]paint.Box, 0, 5), s.Headline)
	for _, a := range s.Visible {
		if a.Player != 0 && a.Alive() {
			others = append(others, s.BoxOf(a))
		}
	}
	box, ok := s.Place(paint.Around(at, size), others...)
	if ok && box.Middle().Dist(at) < size.X/2+size.Y {
		s.Taken = append(s.Taken, box)
		style.Align = paint.Centre
		s.Text(text, box.Middle(), style)
	}
}

// Shows reports whether a pixel is in the picture, and not covered.
func (s *Scene) Shows(pixel geom.Vec) bool {
	return s.Lens.Sees(pixel, 0) && !slices.ContainsFunc(s.Covered, func(b paint.Box) bool { return b.Holds(pixel) })
}

// OnFloor reports whether a place is open ground that is on the screen.
func (s *Scene) OnFloor(at geom.Vec) bool {
	pixel := s.Lens.Ground(at)
	return slices.ContainsFunc(s.Floor, func(b paint.Box) bool { return b.Holds(pixel) })
}

// Round returns the radii, in pixels, of a circle that faces the viewer.
func (s *Scene) Round(radius float64) geom.Vec { return geom.V(s.Px(radius), s.Px(radius)) }

// Circle draws a circle that lies on the ground. Its sizes are in units.
func (s *Scene) Circle(at geom.Vec, radius, width float64, c paint.Colour) {
	s.Ring(s.Lens.Ground(at), s.Lens.Radii(radius), s.Px(width), c)
}

// Dashes draws a broken circle on the ground, with the middle of its first dash
// at an angle and the share full of its length inked.
func (s *Scene) Dashes(at geom.Vec, radius, width float64, count int, angle, full float64, c paint.Colour) {
	step := 2 * math.Pi / float64(count)
	for i := range count {
		s.Arc(s.Lens.Ground(at), s.Lens.Radii(radius), angle+step*(float64(i)-full/2), step*full, s.Px(width), c)
	}
}

// Stroke draws a line on the ground.
func (s *Scene) Stroke(from, to geom.Vec, width float64, c paint.Colour) {
	s.Line(s.Lens.Ground(from), s.Lens.Ground(to), s.Px(width), c)
}

func span(sector geom.Sector) (from, sweep float64) {
	sweep = min(max(sector.Arc, 0), 360) * math.Pi / 180
	return paint.Angle(sector.Dir) - sweep/2, sweep
}

// FillSector paints a sector of the ground.
func (s *Scene) FillSector(sector geom.Sector, c paint.Colour) {
	from, sweep := span(sector)
	s.Pie(s.Lens.Ground(sector.At), s.Lens.Radii(sector.Radius), from, sweep, c)
}

// EdgeSector outlines a sector of the ground.
func (s *Scene) EdgeSector(sector geom.Sector, width float64, c paint.Colour) {
	from, sweep := span(sector)
	s.Arc(s.Lens.Ground(sector.At), s.Lens.Radii(sector.Radius), from, sweep, s.Px(width), c)
	if sector.Arc < 360 {
		for _, angle := range [2]float64{from, from + sweep} {
			s.Stroke(sector.At, sector.At.Add(paint.Unit(angle).Scale(sector.Radius)), width, c)
		}
	}
}

// Title returns an entry's name as it is shown: "medic.second_wind" is SECOND WIND.
func Title(name string) string {
	return strings.ToUpper(strings.ReplaceAll(name[strings.LastIndex(name, ".")+1:], "_", " "))
}

// Grouped writes a number with commas between its thousands.
func Grouped(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// OnScreen returns the direction on the screen of a direction on the ground.
func OnScreen(dir geom.Vec) geom.Vec { return geom.V(dir.X, dir.Y*space.Squash).UnitOr(geom.V(1, 0)) }
