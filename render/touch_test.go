package render

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// handheld is a phone on its side, in points.
type handheld struct {
	size, notch image.Point // the notch is at each end, and at the foot
	stick, pad  image.Point // the room that each thumb takes
}

const handheldDensity = 2

var handhelds = []handheld{
	{image.Pt(640, 320), image.Pt(0, 0), image.Pt(132, 128), image.Pt(189, 211)},
	{image.Pt(640, 320), image.Pt(0, 0), image.Pt(241, 269), image.Pt(168, 163)}, // large, for a left hand
	{image.Pt(844, 390), image.Pt(47, 21), image.Pt(183, 153), image.Pt(240, 236)},
}

func (h handheld) screen() image.Rectangle { return image.Rectangle{Max: h.size.Mul(handheldDensity)} }

func (h handheld) options(o Options) Options {
	pixels := func(x0, y0, x1, y1 int) image.Rectangle {
		return image.Rect(x0*handheldDensity, y0*handheldDensity, x1*handheldDensity, y1*handheldDensity)
	}
	w, foot := h.size.X, h.size.Y
	o.Density, o.Safe = handheldDensity, pixels(h.notch.X, 0, w-h.notch.X, foot-h.notch.Y)
	o.Covered = []image.Rectangle{pixels(w-h.notch.X-50, 6, w-h.notch.X-6, 50)}
	o.Touch = &TouchControls{Thumbs: [2]image.Rectangle{pixels(0, foot-h.stick.Y, h.stick.X, foot), pixels(w-h.pad.X, foot-h.pad.Y, w, foot)}}
	o.Prompts = Prompts{Attack: "ATTACK", Possess: "POSSESS"}
	return o
}

func TestNoHeroAttackerOrCueIsUnderAThumbInRealFights(t *testing.T) {
	for _, scenario := range []string{"gauntlet", "alley", "legion"} {
		viewports, attackers := make([]viewport, len(handhelds)), 0
		watch(t, scenario, 1, 1800, func(v *View) {
			if v.latest.Tick%5 != 0 || t.Failed() {
				return
			}
			for i, h := range handhelds {
				s := framed(v, display{h.screen().Max, 1}, &viewports[i], h.options(Options{}))
				wantBadgesClear(t, s)
				hero := s.Actor(v.latest.Players[0].Body)
				for _, a := range s.Actors {
					// One who strikes from afar may be anywhere, and has a cue that points to them.
					near := a.At.Dist(hero.At) < 70 && slices.ContainsFunc(v.latest.Cues, func(c frame.Cue) bool { return c.By == a.ID })
					if near {
						attackers++
					}
					chest := s.Lens.Point(space.Above(a.At, 20))
					if (a == hero || near) && slices.ContainsFunc(s.Thumbs[:], func(b paint.Box) bool { return b.Holds(chest) }) {
						t.Errorf("%s, on %v, tick %d: #%d is under a thumb", scenario, h, v.latest.Tick, a.ID)
					}
				}
			}
		})
		if attackers == 0 {
			t.Errorf("%s had no attacker", scenario)
		}
	}
}

func TestAHeroAtEitherEndOfTheRoofStaysBetweenTheThumbs(t *testing.T) {
	for _, h := range handhelds {
		v := brawlView(t, "")
		for _, x := range []float64{40, float64(v.arena.Width)*data.CellSize - 40} {
			v.Observe(heroAt(0, x), data.Default())
			s, _ := v.setScene(h.screen(), 1, h.options(Options{}))
			if box := s.BoxOf(s.Actors[0]); box.Lo.X < s.Thumbs[0].Hi.X || box.Hi.X > s.Thumbs[1].Lo.X {
				t.Errorf("on %v the hero is at %v", h, box)
			}
		}
	}
}

func TestAnUprightPhoneHasLargerFiguresThanAWindowOfItsSize(t *testing.T) {
	v, picture := brawlView(t, ""), image.Rect(0, 0, 390, 500)
	v.Observe(heroAt(0, 304), data.Default())
	scale := func(o Options) float64 { s, _ := v.setScene(picture, 1, o); return s.Lens.Scale }
	if window, phone := scale(Options{}), scale(Options{Touch: &TouchControls{Deck: image.Rect(0, 500, 390, 844)}}); phone <= window {
		t.Errorf("a unit is %v pixels on the phone, and %v in the window", phone, window)
	}
}

func TestABossBarKeepsOffTheMiddleOfAnUprightPhone(t *testing.T) {
	for _, size := range []image.Point{{320, 390}, {360, 480}, {390, 560}} {
		v, f := brawlView(t, ""), busy(1)
		f.Fighters = append(f.Fighters, frame.Fighter{ID: 99, Kind: "legion", X: 9000, HP: 1, MaxHP: 1, Stage: 2})
		v.Observe(f, data.Default())
		all := written(v, ebiten.NewImage(size.X, size.Y), Options{Hint: lessonHint, Touch: &TouchControls{Deck: image.Rect(0, size.Y, size.X, size.Y+250)}})
		if i := slices.IndexFunc(all, func(l line) bool { return l.text == "LEGION" }); i < 0 || all[i].box.Hi.Y > float64(size.Y)/5 {
			t.Errorf("at %v the text is %v", size, all)
		}
	}
}

func TestTheHUDKeepsOutOfTheNotchAndFromUnderTheThumbs(t *testing.T) {
	needed := []string{"SWORDS", "P1", "P2", "LEGION", "20 LEFT", "THE DUELIST", "THE RIVAL", "HUNT THE COURIER", "TAKE THE GROUND"}
	tuning := fullBuild(t)
	for name, s := range situations() {
		for _, h := range handhelds {
			t.Run(fmt.Sprint(name, h.size), func(t *testing.T) {
				v, o := brawlView(t, ""), h.options(s.options)
				o.Comfort = &Comfort{Quality: Low}
				v.Observe(s.frame, tuning)
				all := written(v, ebiten.NewImage(h.screen().Dx(), h.screen().Dy()), o)
				faults := all.faults(h.screen().Max, slices.Concat(o.Covered, o.Touch.Thumbs[:], o.notches(h.screen())))
				for _, text := range needed {
					if slices.Contains(s.always, text) && !all.has(text) {
						faults = append(faults, text+" is missing")
					}
				}
				if !all.holds(s.passage) && len(s.frame.Players) == 1 {
					faults = append(faults, s.passage+" is missing")
				}
				if score := "8,888,888"; len(s.frame.Players) == 1 && slices.Contains(s.always, score) && !all.has(score) { // two may not both fit
					faults = append(faults, "the score is missing")
				}
				for _, l := range all {
					if l.box.Size().Y < paint.Legible*handheldDensity {
						faults = append(faults, l.text+" is too small")
					}
				}
				if len(faults) > 0 {
					t.Error(faults)
				}
			})
		}
	}
}

func TestEveryButtonIsNamedAndNoneIsDrawnWhenHidden(t *testing.T) {
	v, controls := brawlView(t, ""), &TouchControls{Opacity: 1, Buttons: []TouchButton{{Action: "parry", At: geom.V(50, 50), Radius: 30}, {Action: "ultimate", At: geom.V(150, 50), Radius: 22}}}
	v.Observe(heroAt(0, 304), data.Default())
	for opacity, want := range map[float64][]string{1: {"PARRY", "ULTIMATE"}, 0: nil} {
		var names []string
		v.canvas.OnText, controls.Opacity = func(text string, _ paint.Box) { names = append(names, text) }, opacity
		if v.DrawTouch(ebiten.NewImage(200, 100), Options{Touch: controls}); !slices.Equal(names, want) {
			t.Errorf("at an opacity of %v the buttons read %q", opacity, names)
		}
	}
}

func TestBossIsIntroducedClearOfTheMiddleOfAPhone(t *testing.T) {
	upright := Options{Touch: &TouchControls{Deck: image.Rect(0, 390, 320, 640)}}
	for size, o := range map[image.Point]Options{{320, 390}: upright, handhelds[0].screen().Max: handhelds[0].options(Options{})} {
		v, f := brawlView(t, ""), heroAt(0, 304)
		f.Fighters = append(f.Fighters, frame.Fighter{ID: 9, Kind: "legion", X: 304, Y: 70, Radius: 15, HP: 1, MaxHP: 1, State: frame.Entering, Progress: 0.5})
		v.Observe(f, data.Default())
		all := written(v, ebiten.NewImage(size.X, size.Y), o)
		if card := v.scene.Headline; !all.holds(data.Default().Card("enemy.legion").Text) || card.Overlaps(v.scene.BoxOf(v.cast.Actor(9))) || card.Overlaps(v.scene.BoxOf(v.cast.Actor(1))) {
			t.Errorf("at %v the card is at %v, and the text is %v", size, card, all)
		}
	}
}
