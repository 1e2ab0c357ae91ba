package zone

import (
	"math"
	"reflect"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/skin"
	"outnumbered/render/internal/space"
)

var (
	circle = frame.Zone{ID: 1, Kind: "blast", By: 2, X: 13, Y: 7, Radius: 44, Harms: true, Warning: 60}
	cell   = frame.Zone{ID: 2, Kind: "trap", X: 48, Y: 16, Radius: 23, Box: frame.Box{Dir: geom.V(1, 0), Length: 32, Width: 32}, Harms: true, Warning: 60}
)

func startingIn(z frame.Zone, ticks int) frame.Zone {
	z.StartsIn = ticks
	return z
}

// roof is zones on open ground about the origin.
type roof struct {
	Zones
	frame   frame.Frame
	quality scene.Quality
}

func (r *roof) step(zones ...frame.Zone) *roof {
	r.frame.Tick++
	r.frame.Zones = zones
	r.Observe(&r.frame, new(skin.Library).With(data.Default()))
	return r
}

func (r *roof) scene() *scene.Scene {
	size := geom.V(1280, 720)
	return &scene.Scene{
		Canvas: &paint.Canvas{}, Frame: &r.frame, Alpha: 1, Comfort: scene.Comfort{Quality: r.quality},
		Lens: space.Lens{Scale: 2.5, Size: size}, Floor: []paint.Box{{Hi: size}},
	}
}

// drawn returns the shapes of one layer, as they wait to be flushed.
func (r *roof) drawn(layer func(*Zones, *scene.Scene)) *paint.Canvas {
	r.DrawGround(r.scene())
	s := r.scene()
	layer(&r.Zones, s)
	return s.Canvas
}

func blank(c *paint.Canvas) bool { return reflect.DeepEqual(c, &paint.Canvas{}) }

func TestOnlyMarkedGroundThatHurtsHasAWarningAtEveryQuality(t *testing.T) {
	harmless := startingIn(circle, 30)
	harmless.Harms = false
	for zone, want := range map[frame.Zone]bool{
		startingIn(circle, 60): true, startingIn(circle, 1): true, startingIn(cell, 30): true,
		startingIn(cell, 61): false, harmless: false,
	} {
		for _, quality := range []scene.Quality{scene.High, scene.Medium, scene.Low} {
			r := (&roof{quality: quality}).step(zone)
			if warned := !blank(r.drawn((*Zones).DrawWarnings)); warned != want {
				t.Errorf("at quality %d, %+v has a warning: %v", quality, zone, warned)
			}
			if !want && blank(r.drawn((*Zones).DrawGround)) {
				t.Errorf("at quality %d, %+v does not show", quality, zone)
			}
		}
	}
}

func TestNoSkinChangesAWarning(t *testing.T) {
	r := new(roof).step(startingIn(circle, 25))
	plain := r.drawn((*Zones).DrawWarnings)
	for _, style := range []skin.Style{skin.Flames, skin.Sparks, skin.Spikes, skin.Glow} {
		r.all[0].Skin = skin.Skin{Colour: paint.Ink, Style: style}
		if !reflect.DeepEqual(r.drawn((*Zones).DrawWarnings), plain) {
			t.Errorf("the style %s changes the warning", style)
		}
	}
}

func TestHatchingGrowsToFillItsShapeAndNoMore(t *testing.T) {
	lane := func(degrees float64) frame.Zone {
		return frame.Zone{X: -20, Y: 5, Radius: 80, Box: frame.Box{Dir: geom.Heading(degrees), Length: 150, Width: 40}, Warning: 60}
	}
	for zone, area := range map[frame.Zone]float64{circle: math.Pi * 44 * 44, cell: 32 * 32, lane(20): 150 * 40, lane(45): 150 * 40, lane(-45): 150 * 40} {
		hatched := 0.0
		for _, left := range []int{40, 20, 1} {
			r := new(roof).step(startingIn(zone, left))
			z, s, now := &r.all[0], r.scene(), 0.0
			for corners := range z.shape.grown(z.progress(s)).stripes(s, thickStripe) {
				now += hatchPitch * (corners[0].Dist(corners[2]) + corners[1].Dist(corners[3])) / 2
				for _, p := range corners {
					off := p.Sub(zone.Pos())
					if off.Len() > zone.Radius+0.01 || zone.Box.Length > 0 && math.Abs(off.Cross(zone.Box.Dir)) > zone.Box.Width/2+0.01 {
						t.Fatalf("a stripe of %+v reaches %v", zone, p)
					}
				}
			}
			if now <= hatched {
				t.Errorf("with %d ticks left, %+v went from %.0f hatched to %.0f", left, zone, hatched, now)
			}
			hatched = now
		}
		if math.Abs(hatched/area-1) > 0.1 {
			t.Errorf("%.0f of the %.0f of %+v is hatched as it acts", hatched, area, zone)
		}
	}
}

func TestActionOfOneTickShowsForLongerAndThenGoes(t *testing.T) {
	r := new(roof).step(startingIn(circle, 1), startingIn(cell, 1)).step(circle, cell)
	after := func(ticks int) (power []float64) {
		for range ticks {
			r.step(startingIn(cell, 200))
		}
		for i := range r.all {
			power = append(power, r.all[i].power(r.scene()))
		}
		return power
	}
	if power := after(5); !reflect.DeepEqual(power, []float64{1, 1}) {
		t.Errorf("after 5 ticks their powers are %v", power)
	}
	if power := after(30); !reflect.DeepEqual(power, []float64{0}) {
		t.Errorf("half a second later their powers are %v", power)
	}
}

func TestZoneThatActsAgainAndAgainFlashesAtMostThreeTimesASecond(t *testing.T) {
	for period := 2; period < 40; period++ {
		r, flashed := new(roof).step(startingIn(cell, 1)), -60
		for tick := range 120 {
			r.step(startingIn(cell, (period-tick%period)%period))
			if began := r.all[0].began; began != flashed && began-flashed <= 20 {
				t.Fatalf("acting every %d ticks, it flashes on %d and %d", period, flashed, began)
			}
			flashed = r.all[0].began
		}
	}
}

func TestMissileArcsFromItsThrowerToItsZoneWhileThatIsMarked(t *testing.T) {
	lobbed := circle
	lobbed.From = geom.V(-150, 40)
	for zone, want := range map[frame.Zone]bool{startingIn(lobbed, 30): true, lobbed: false, startingIn(circle, 30): false} {
		if flies := !blank(new(roof).step(zone).drawn((*Zones).DrawAir)); flies != want {
			t.Errorf("%+v has a missile: %v", zone, flies)
		}
	}
	z := zone{Zone: lobbed}
	if start, top, end := z.missileAt(0), z.missileAt(0.5), z.missileAt(1); start.Ground() != lobbed.From || end.Ground() != lobbed.Pos() || top.Z < 2*start.Z {
		t.Errorf("it goes from %v by %v to %v", start, top, end)
	}
}

func TestZonesOffTheScreenAreNotDrawn(t *testing.T) {
	far := startingIn(cell, 30)
	far.X = 400
	if r := new(roof).step(far); !blank(r.drawn((*Zones).DrawGround)) || !blank(r.drawn((*Zones).DrawWarnings)) {
		t.Error("a trap off the screen makes shapes")
	}
}
