package render

import (
	"image"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/render/internal/indicator"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// watch has models of players fight in a scenario, and calls look on each tick.
func watch(t *testing.T, scenario string, players, ticks int, look func(v *View)) {
	t.Helper()
	setup, err := data.Load(data.Sources{Scenario: scenario, Set: []string{"assist.invincible=true"}})
	if err != nil {
		t.Fatal(err)
	}
	heroes, commands := make([]*bot.Bot, players), make([]combat.Command, players)
	for i := range heroes {
		if heroes[i], err = bot.New("novice", uint64(i+1), setup.Scenario.Map, setup.Tuning); err != nil {
			t.Fatal(err)
		}
		heroes[i].Player = i + 1
	}
	v := NewView(brawlView(t, "").art, setup.Scenario.Map, "")
	played, f := fight.New(fight.Setup{Scenario: setup.Scenario, Tuning: setup.Tuning, Seed: 1, Players: players}), &frame.Frame{}
	for played.Frame(f); f.Tick < ticks && f.Over == ""; played.Frame(f) {
		v.Observe(f, setup.Tuning)
		look(v)
		for i, hero := range heroes {
			commands[i] = hero.Command(f)
		}
		played.Step(fight.Input{Commands: commands})
	}
}

// framed sets a view's scene as a draw on a display would, with a viewport of that display's own.
func framed(v *View, d display, own *viewport, o Options) *scene.Scene {
	o.Comfort, v.viewport = &Comfort{TextSize: d.textSize, Shake: 1}, *own
	s, _ := v.setScene(image.Rectangle{Max: d.size}, 1, o)
	*own = v.viewport
	return s
}

func TestHintHidesNoFighterAndNoCueInRealFights(t *testing.T) {
	const every, spell = 7, 150 // ticks between looks, and for which each hint lasts
	hints := []string{"", lessonHint, longToast, "Now!", ""}
	for scenario, players := range map[string]int{"crossfire": 1, "legion": 2, "patrol": 1} {
		bare, hinted, cues := map[display]*viewport{}, map[display]*viewport{}, 0
		for _, d := range displays() {
			bare[d], hinted[d] = &viewport{}, &viewport{}
		}
		watch(t, scenario, players, 1200, func(v *View) {
			if v.latest.Tick%every != 0 || t.Failed() {
				return
			}
			for _, d := range displays() {
				o := Options{Covered: []image.Rectangle{d.pauseButton()}}
				whole := framed(v, d, bare[d], o).Lens
				o.Hint = hints[v.latest.Tick/spell%len(hints)]
				s := framed(v, d, hinted[d], o)
				for _, a := range s.Visible {
					for _, part := range []space.Vec{space.Above(a.At, 0), a.Figure.Top()} {
						if whole.Sees(whole.Point(part), -1) && !s.Lens.Sees(s.Lens.Point(part), 0) {
							t.Errorf("%s, on %v, tick %d: the hint hides #%d", scenario, d, v.latest.Tick, a.ID)
						}
					}
				}
				cues += wantBadgesClear(t, s)
			}
		})
		if cues == 0 {
			t.Errorf("%s had no cue", scenario)
		}
	}
}

// wantBadgesClear returns how many badges it found wholly in the picture and uncovered.
func wantBadgesClear(t *testing.T, s *scene.Scene) int {
	t.Helper()
	const reach = 20 // units, of a badge's widest ring
	badges := indicator.Badges(s, nil)
	for _, at := range badges {
		badge := paint.Around(at, s.Round(2*reach))
		if placed, ok := badge.Place(paint.Box{Hi: s.Lens.Size}, s.Covered); !ok || placed.Lo != badge.Lo {
			t.Errorf("on %v, tick %d: a cue at %v is outside %v or under %v", s.Screen, s.Frame.Tick, at, s.Lens.Size, s.Covered)
		}
	}
	return len(badges)
}

func TestHintIsWrittenOnlyBelowThePicture(t *testing.T) {
	for _, d := range displays() {
		v, screen := brawlView(t, ""), ebiten.NewImage(d.size.X, d.size.Y)
		o := Options{HideHUD: true, Comfort: &Comfort{TextSize: d.textSize, Quality: Low}}
		for tick, hint := range []string{"", "Now!", longToast} { // the band has yet to catch up with any
			v.Observe(heroAt(tick, 304), data.Default())
			o.Hint = hint
			for _, l := range written(v, screen, o) {
				if l.box.Lo.Y < v.scene.Lens.Size.Y {
					t.Errorf("on %v, %q is at %v, in a picture of %v", d, l.text, l.box, v.scene.Lens.Size)
				}
			}
		}
	}
}

func TestCueOfAnAttackerOffTheScreenKeepsOutOfWhatIsCovered(t *testing.T) {
	v := brawlView(t, "")
	for degrees := 0.0; degrees < 360; degrees += 5 {
		f := heroAt(0, 304)
		for id := frame.ID(2); id < 5; id++ {
			at := f.Fighters[0].Pos().Add(geom.Heading(degrees).Scale(900))
			f.Fighters = append(f.Fighters, frame.Fighter{ID: id, Kind: "archer", X: at.X, Y: at.Y})
			f.Cues = append(f.Cues, frame.Cue{By: id, On: 1, Answer: frame.AnswerParry})
		}
		v.Observe(f, data.Default())
		for _, d := range displays() {
			wantBadgesClear(t, framed(v, d, &viewport{}, Options{Hint: lessonHint, Covered: []image.Rectangle{d.lessonCard(), d.pauseButton()}}))
		}
	}
}

func TestCardCoversNobodyWhoIsNearThePlayer(t *testing.T) {
	const near = 110 // units: an archer's ring
	for _, scenario := range []string{"dozen", "crossfire"} {
		watch(t, scenario, 1, 1200, func(v *View) {
			if v.latest.Tick%10 != 0 || t.Failed() {
				return
			}
			for _, d := range displays() {
				s := framed(v, d, &viewport{}, Options{Hint: lessonHint, Covered: []image.Rectangle{d.lessonCard(), d.pauseButton()}})
				hero := s.Actor(s.Frame.Players[0].Body)
				for _, a := range s.Visible {
					if a.Alive() && a.At.Dist(hero.At) < near && s.Covered[0].Holds(s.BoxOf(a).Middle()) {
						t.Errorf("%s, on %v, tick %d: the card covers #%d", scenario, d, v.latest.Tick, a.ID)
					}
				}
			}
		})
	}
}

func TestCardCoversNoEntranceOfTheTutorialWhereverThePlayerStands(t *testing.T) {
	watch(t, "tutorial", 1, 1, func(v *View) {
		for _, at := range []geom.Vec{{X: 48, Y: 48}, {X: 240, Y: 144}, {X: 240, Y: 240}, {X: 432, Y: 48}, {X: 432, Y: 240}} {
			f := heroAt(0, at.X)
			f.Fighters[0].Y = at.Y
			f.Fighters = append(f.Fighters, frame.Fighter{ID: 2, Kind: "thug", X: 144, Y: 48, Radius: 10})
			v.Observe(f, data.Default())
			for _, d := range displays() {
				for _, card := range []image.Rectangle{image.Rect(6, 6, 216, 62), image.Rect(12, 12, 320, 90)} {
					s := framed(v, d, &viewport{}, Options{Hint: "Now!", Covered: []image.Rectangle{d.widget(card)}})
					if s.BoxOf(s.Actor(2)).Overlaps(s.Covered[0]) {
						t.Errorf("on %v, with the player at %v, a card of %v covers a thug at the gate", d, at, card)
					}
				}
			}
		}
	})
}

func TestSmallButtonInACornerLeavesTheCameraAlone(t *testing.T) {
	v := brawlView(t, "")
	v.Observe(heroAt(0, 304), data.Default())
	for _, d := range displays() {
		bare := framed(v, d, &viewport{}, Options{}).Lens
		if got := framed(v, d, &viewport{}, Options{Covered: []image.Rectangle{d.pauseButton()}}).Lens; got != bare {
			t.Errorf("on %v the lens went from %+v to %+v", d, bare, got)
		}
	}
}

func TestBandGlidesOpenStaysBetweenHintsAndGlidesShut(t *testing.T) {
	v, d, own, tick := brawlView(t, ""), display{image.Pt(1280, 720), 1.5}, &viewport{}, 0
	var last space.Lens
	// show returns the least and the greatest height of the picture over some ticks.
	show := func(hint string, ticks int) (least, most float64) {
		least = math.Inf(1)
		for range ticks {
			v.Observe(heroAt(tick, 304), data.Default())
			lens, hero := framed(v, d, own, Options{Hint: hint}).Lens, v.latest.Fighters[0].Pos()
			if tick > 0 && (lens.Ground(hero).Dist(last.Ground(hero)) > 8 || math.Abs(lens.Scale/last.Scale-1) > 0.025) {
				t.Errorf("on tick %d the lens jumped from %+v to %+v", tick, last, lens)
			}
			least, most, last = min(least, lens.Size.Y), max(most, lens.Size.Y), lens
			tick++
		}
		return least, most
	}
	show("", 5)
	open, _ := show(longToast, 90)
	if _, most := show("", 90); open >= 720 || most != open { // as long as a lesson's applause
		t.Errorf("between hints the picture went from %v to %v high", open, most)
	}
	show(longToast, 10)
	if _, most := show("", 200); most != 720 {
		t.Errorf("with no hint the picture is %v high", most)
	}
}

func TestHintShowsWhileTheFightStandsStill(t *testing.T) {
	v, d, own := brawlView(t, ""), display{image.Pt(640, 360), 1}, &viewport{}
	v.Observe(heroAt(0, 304), data.Default())
	framed(v, d, own, Options{})
	for range 120 {
		framed(v, d, own, Options{Hint: "[ENTER] plays it again"})
	}
	if own.goal == 0 || own.scene().Y != 360-own.goal {
		t.Errorf("the viewport is %+v", own)
	}
}
