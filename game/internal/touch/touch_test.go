package touch

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"outnumbered/combat/geom"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

const density = 2

// eachLayout tries every setting on phones and tablets, with a notch and without.
func eachLayout(t *testing.T, try func(t *testing.T, l Layout, d ui.Display, s save.Touch)) {
	for size, notch := range map[image.Point]image.Point{
		{640, 320}: {}, {320, 640}: {}, {375, 553}: {}, {844, 390}: {47, 21}, {390, 844}: {0, 47}, {1180, 820}: {0, 24}, {820, 1180}: {0, 24},
	} {
		d := ui.Display{Size: size.Mul(density), Density: density, Safe: image.Rectangle{Min: notch, Max: size.Sub(notch)}}
		d.Safe = image.Rectangle{Min: d.Safe.Min.Mul(density), Max: d.Safe.Max.Mul(density)}
		for _, s := range []save.Touch{{Size: 1}, {Size: save.TouchSizes.Min}, {Size: save.TouchSizes.Max}, {Size: save.TouchSizes.Max, LeftHanded: true}} {
			t.Run(fmt.Sprint(size, s), func(t *testing.T) { try(t, NewLayout(image.Rectangle{Max: d.Size}, d, s, true), d, s) })
		}
	}
}

func square(at geom.Vec, radius float64) image.Rectangle {
	return image.Rectangle{Min: pixel(at.Sub(geom.V(radius, radius))), Max: pixel(at.Add(geom.V(radius, radius)))}
}

func TestButtonsFitAFingerAndKeepToTheirCorner(t *testing.T) {
	eachLayout(t, func(t *testing.T, l Layout, d ui.Display, s save.Touch) {
		stickRoom, buttonRoom := l.Thumbs[0], l.Thumbs[1]
		if s.LeftHanded {
			stickRoom, buttonRoom = buttonRoom, stickRoom
		}
		if stickRoom.Overlaps(buttonRoom) || !square(l.Rest, l.StickRadius).In(stickRoom.Intersect(d.Safe)) {
			t.Errorf("the stick rests at %v in %v, and the buttons have %v", l.Rest, stickRoom, buttonRoom)
		}
		for i, b := range l.Buttons {
			if 2*b.Radius < ui.Fingertip*density || !square(b.At, b.Radius).In(buttonRoom.Intersect(d.Safe)) {
				t.Errorf("%+v is too small, or not in the safe part of %v", b, buttonRoom)
			}
			if slices.ContainsFunc(l.Buttons[:i], func(o Button) bool { return o.At.Dist(b.At) < o.Radius+b.Radius }) {
				t.Errorf("%+v overlaps another", b)
			}
		}
		if upright := d.Size.Y > d.Size.X; upright != !l.Picture.Overlaps(buttonRoom) || l.Picture.Dy() < d.Size.Y/3 {
			t.Errorf("the picture has %v, and the buttons %v", l.Picture, buttonRoom)
		}
	})
}

func TestAThumbSlidesBetweenTheLargeButtonsAndPressesNoOther(t *testing.T) {
	eachLayout(t, func(t *testing.T, l Layout, _ ui.Display, _ save.Touch) {
		for _, from := range l.Buttons[:3] {
			for _, to := range l.Buttons[:3] {
				var pad Pad
				pad.Feel(Event{Phase: Land, At: from.At}, l)
				for share := 0.0; share <= 1; share += 1.0 / 32 {
					pad.Feel(Event{Phase: Move, At: from.At.Lerp(to.At, share)}, l)
				}
				got := pad.Read().Buttons
				if want := slices.Compact([]input.Intent{from.Intent, to.Intent}); !slices.Equal(got.Pressed, want) || !slices.Equal(got.Down, want[len(want)-1:]) {
					t.Errorf("a slide over %v gave %+v", want, got)
				}
			}
		}
	})
}

func usualLayout() Layout {
	d := ui.Display{Size: image.Pt(640, 320)}
	return NewLayout(image.Rectangle{Max: d.Size}, d, save.DefaultSettings().Touch, false)
}

func TestAHoldOutlastsAThumbThatRollsOffItsButton(t *testing.T) {
	var pad Pad
	l := usualLayout()
	attack, parry := l.Buttons[0], l.Buttons[1]
	pad.Feel(Event{Phase: Land, At: attack.At.Add(geom.V(attack.Radius+15, 15))}, l) // a near miss
	pad.Feel(Event{Phase: Move, At: parry.At.Add(geom.V(parry.Radius-1, 0))}, l)
	if got := pad.Read().Buttons; !slices.Equal(got.Down, []input.Intent{input.Attack}) || len(got.Pressed) != 1 {
		t.Errorf("the buttons are %+v", got)
	}
}

func TestTheStickIsWhereTheThumbLandsAndTrailsIt(t *testing.T) {
	l := usualLayout()
	for _, at := range []geom.Vec{{X: 5, Y: 310}, {X: 300, Y: 20}} {
		var pad Pad
		for _, step := range []struct {
			phase    Phase
			by, want geom.Vec
		}{
			{Land, geom.V(0, 0), geom.V(0, 0)},
			{Move, geom.V(3, 0), geom.V(0, 0)},
			{Move, geom.V(0, -30), geom.V(0, -1)},
			{Move, geom.V(0, -30), geom.V(0, -1)},
			{Move, geom.V(0, 0), geom.V(0, 0)},
			{Move, geom.V(300, 0), geom.V(1, 0)}, // among the buttons
			{Move, geom.V(220, 0), geom.V(-1, 0)},
			{Cancel, geom.V(220, 0), geom.V(0, 0)},
		} {
			pad.Feel(Event{Phase: step.phase, At: at.Add(step.by)}, l)
			if got := pad.Read(); got.Stick.Dist(step.want) > 1e-9 || len(got.Buttons.Pressed) > 0 {
				t.Errorf("%v from %v gives %+v, and not %v", step.by, at, got, step.want)
			}
		}
	}
}

func TestAPalmThatLandsFirstDoesNotKeepTheStick(t *testing.T) {
	var pad Pad
	for _, e := range []Event{{Phase: Land, Finger: 1, At: geom.V(2, 300)}, {Phase: Land, Finger: 2, At: geom.V(90, 250)}, {Phase: Move, Finger: 2, At: geom.V(130, 250)}} {
		pad.Feel(e, usualLayout())
	}
	if got := pad.Read().Stick; got != geom.V(1, 0) {
		t.Errorf("the stick is at %v", got)
	}
}

func TestAnEvadeKeepsTheWayOfAFlickThatOneFrameHides(t *testing.T) {
	var pad Pad
	l := usualLayout()
	for _, e := range []Event{
		{Phase: Land, At: geom.V(90, 250)}, {Phase: Move, At: geom.V(50, 250)},
		{Phase: Land, Finger: 1, At: l.Buttons[2].At}, {Phase: Lift, Finger: 1}, {Phase: Lift},
	} {
		pad.Feel(e, l)
	}
	if first, next := pad.Read(), pad.Read(); first.Stick != geom.V(-1, 0) || !next.Stick.IsZero() {
		t.Errorf("the stick is at %v, and then at %v", first.Stick, next.Stick)
	}
}

// updates feeds a pointer some events within one frame, and returns all that it then tells.
func updates(events ...Event) (all []ui.Input) {
	var p Pointer
	for _, e := range events {
		p.Feel(e, 1)
	}
	for range 4 {
		all = append(all, p.Read(ui.Input{}))
	}
	return all
}

func TestOnlyAFingerThatLiftsWhereItLandedClicks(t *testing.T) {
	at, near, far := geom.V(100, 100), geom.V(106, 100), geom.V(100, 140)
	for what, c := range map[string]struct {
		events []Event
		clicks int
	}{
		"two taps":            {[]Event{{Phase: Land, At: at}, {Phase: Lift, At: at}, {Phase: Land, At: at}, {Phase: Lift, At: at}}, 2},
		"a shaky tap":         {[]Event{{Phase: Land, At: at}, {Phase: Move, At: near}, {Phase: Lift, At: near}}, 1},
		"a hold":              {[]Event{{Phase: Land, At: at}}, 0},
		"a swipe and back":    {[]Event{{Phase: Land, At: at}, {Phase: Move, At: far}, {Phase: Lift, At: at}}, 0},
		"a cancelled touch":   {[]Event{{Phase: Land, At: at}, {Phase: Cancel}}, 0},
		"another's lift":      {[]Event{{Phase: Land, At: at}, {Phase: Lift, Finger: 1, At: at}}, 0},
		"a tap beside a palm": {[]Event{{Phase: Land, Finger: 1, At: far}, {Phase: Land, At: at}, {Phase: Lift, At: at}, {Phase: Lift, Finger: 1, At: far}}, 1},
	} {
		clicks := slices.DeleteFunc(updates(c.events...), func(in ui.Input) bool { return !in.Click })
		if len(clicks) != c.clicks || len(clicks) > 0 && clicks[0].Cursor != at {
			t.Errorf("%s clicked %+v", what, clicks)
		}
	}
}

func TestAFingerFlingsUnlessItRestsFirst(t *testing.T) {
	const ms = time.Millisecond
	for lift, want := range map[time.Duration]geom.Vec{50 * ms: {Y: -1000}, 400 * ms: {}} {
		got := updates(Event{Phase: Land, At: geom.V(0, 100)}, Event{Phase: Move, At: geom.V(0, 50), Time: 40 * ms}, Event{Phase: Lift, At: geom.V(0, 50), Time: lift})
		if !got[0].Swiping() || got[1].Fling.Dist(want) > 1e-6 {
			t.Errorf("a lift after %v gives %+v", lift, got[:2])
		}
	}
}
