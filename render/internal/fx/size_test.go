package fx

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// sceneOf shows the latest tick, at so many pixels to a unit that soft edges do not count.
func (d *duel) sceneOf(alpha float64) *scene.Scene {
	s := &scene.Scene{
		Canvas: &paint.Canvas{}, Cast: &d.cast, Frame: &d.frame, Alpha: alpha,
		Lens: space.Lens{Scale: 50, Size: geom.V(50000, 50000)}, Comfort: scene.Comfort{Flash: 1},
	}
	d.cast.Pose(s.Lens, alpha)
	return s
}

// flashSize returns the longer side, in units, of what the sparks and flashes now cover.
func (d *duel) flashSize() float64 {
	s := d.sceneOf(0.25)
	size := s.Extent(func() {
		for _, p := range slices.Concat(d.of(spark), d.of(flare), d.of(blaze), d.of(halo), d.of(cut), d.of(barrier)) {
			if t := s.Since(p.born) / float64(p.life); t >= 0 && t < 1 {
				p.form(s, &p, t)
			}
		}
		d.screen.hurt, d.screen.surge = 0, 0 // they only tint the edges
		d.DrawScreen(s)
	}).Size()
	return max(size.X, size.Y) / s.Lens.Scale
}

func TestSparksAndFlashesAreSmallerThanAFigureExceptForThreeTicksOfAParryOrAnUltimate(t *testing.T) {
	d := newDuel(t)
	d.step()
	s := d.sceneOf(1)
	hero := s.Extent(func() { d.cast.Actor(1).Figure.DrawOutline(s.Canvas, s.Lens, geom.Vec{}, 0.1, paint.White) }).Size().Y / s.Lens.Scale
	for _, kind := range frame.EventTypes() {
		for i := range 24 {
			e := frame.Event{
				Type: kind, By: frame.ID(1 + i%2), On: frame.ID(2 - i%2), Dir: geom.Heading(float64(45 * (i / 3))), Weight: 1, Perfect: true,
				Move: [...]string{"swords.heavy", "swords.heavy", "staff.ultimate"}[i%3], Detail: [...]string{"", "win", "wall", "edge", "ground", "cover", "partner"}[i%7],
			}
			d.Effects = Effects{}
			for age := range 30 {
				if age == 0 {
					d.step(e)
				} else {
					d.step()
				}
				excused := age < 3 && (kind == frame.Parry || isUltimate(e.Move))
				if size := d.flashSize(); size > hero && !excused {
					t.Errorf("after %d ticks, %+v covers %.1f units, and the hero %.1f", age, e, size, hero)
					break
				} else if kind == frame.Parry && age == 0 && size < 2*hero {
					t.Errorf("a parry, the brightest moment, covers only %.1f units", size)
				}
			}
		}
	}
}

func TestSparksCoverOnlyABodyThatIsBesideThemAndOnlyWhileTheyLast(t *testing.T) {
	d := newTrio(t)
	over := func(id frame.ID) float64 { return d.Over(d.sceneOf(1), d.cast.Actor(id)) }
	if d.step(frame.Event{Type: frame.Hit, By: 1, On: 2, Dir: geom.V(1, 0)}); over(1) < 0.8 || over(3) > 0 {
		t.Errorf("they cover %.2f of the striker, and %.2f of a bystander", over(1), over(3))
	}
	for range 20 {
		d.step()
	}
	if over(1) > 0 {
		t.Errorf("later they cover %.2f", over(1))
	}
}
