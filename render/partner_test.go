package render

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/space"
)

// pair returns players 1 and 2 with a thug between them. Their IDs are 1, 2 and 3.
func pair(tick int) *frame.Frame {
	f := heroAt(tick, 250)
	f.Fighters = append(f.Fighters,
		frame.Fighter{ID: 2, Kind: "hero", Player: 2, X: 340, Y: 170, Radius: 10, HP: 1, MaxHP: 1, Face: geom.V(-1, 0)},
		frame.Fighter{ID: 3, Kind: "thug", X: 300, Y: 170, Radius: 10, HP: 1, MaxHP: 1, Face: geom.V(1, 0)})
	f.Players = append(f.Players, frame.Player{Player: 2, Body: 2})
	return f
}

// screenOf returns a view like another, for some players, that has seen some frames.
func screenOf(like *View, players []int, frames ...*frame.Frame) *View {
	v := NewView(like.art, like.arena, "")
	v.SetOwn(players...)
	for _, f := range frames {
		v.Observe(f, data.Default())
	}
	return v
}

func TestARemotePartnerNeitherMovesNorShakesNorSlowsTheCamera(t *testing.T) {
	like, screen := brawlView(t, ""), geom.V(1280, 720)
	alone, together := screenOf(like, nil), screenOf(like, []int{1})
	for tick := range 20 {
		f := pair(tick)
		f.Fighters[1].X, f.Players[1].Cone = 2000, geom.Sector{Radius: 90, Dir: geom.V(1, 0)}
		f.Events = []frame.Event{{Type: frame.Hit, By: 3, On: 2}, {Type: frame.Takedown, By: 2, On: 3}}
		together.Observe(f, data.Default())
		f.Fighters, f.Players, f.Events = slices.Delete(f.Fighters, 1, 2), f.Players[:1], nil
		alone.Observe(f, data.Default())
	}
	if got, want := together.camera.Lens(1, 1, screen), alone.camera.Lens(1, 1, screen); got != want || together.Rumble() != 0 || together.Pace() != 1 {
		t.Errorf("the lens is %+v, and alone %+v; the rumble is %v and the pace %v", got, want, together.Rumble(), together.Pace())
	}
}

func TestACueNamesAButtonOnlyToThoseWhoCanAnswerIt(t *testing.T) {
	like, screen := brawlView(t, ""), ebiten.NewImage(640, 360)
	for _, c := range []struct {
		here  []int
		cover frame.PlayerSet
		want  []string
	}{
		{[]int{2}, 0, []string{"FIRST"}},
		{[]int{1, 2}, 0, []string{"SECOND"}},
		{[]int{2, 1}, 0, []string{"FIRST"}},
		{[]int{1}, 0, nil},
		{[]int{1}, frame.PlayerSet(0).With(1), []string{"FIRST", "COVER"}},
		{[]int{4}, frame.PlayerSet(0).With(1), nil},
	} {
		f := pair(0)
		f.Cues = []frame.Cue{{By: 3, On: 2, Answer: frame.AnswerParry, ImpactIn: 5, Warning: 30, Cover: c.cover}}
		text := written(screenOf(like, c.here, f), screen, Options{HideHUD: true, Prompts: Prompts{Parry: "FIRST"}, Partner: Prompts{Parry: "SECOND"}})
		for _, word := range []string{"FIRST", "SECOND", "COVER"} {
			if text.has(word) != slices.Contains(c.want, word) {
				t.Errorf("players %v, with a cover of %b, are shown %s: %v", c.here, c.cover, word, text.has(word))
			}
		}
	}
}

func TestEachScreenHasItsOwnMetersAndARowAndAPointerForEachPartner(t *testing.T) {
	f := busy(4)
	f.Fighters[0].X, f.Fighters[0].State, f.Fighters[2].X = -900, frame.Dead, 304
	v := screenOf(brawlView(t, ""), []int{3}, f)
	links := []Link{LinkAway, LinkGood, LinkPoor}
	screens := map[image.Point]Options{{390, 580}: {Touch: &TouchControls{Deck: image.Rect(0, 580, 390, 844)}}, {1280, 720}: {Prompts: longButtons}}
	for _, h := range []handheld{handhelds[0], handhelds[2]} {
		screens[h.screen().Max] = h.options(Options{})
	}
	for size, o := range screens {
		o.Links, o.Comfort = links, &Comfort{Quality: Low}
		text, covered := written(v, ebiten.NewImage(size.X, size.Y), o), slices.Concat(o.Covered, o.notches(image.Rectangle{Max: size}))
		if o.Touch != nil {
			covered = append(covered, o.Touch.Thumbs[:]...)
		}
		for _, fault := range text.faults(size, covered) {
			t.Errorf("at %v: %s", size, fault)
		}
		for words, want := range map[string]bool{
			"P1": true, "P2": true, "P4": true, "DOWN": true, "P1 DOWN": true, "YOU ARE LAGGING": true, "8,888,890": true, "8,888,888": false,
		} {
			if text.has(words) != want {
				t.Errorf("at %v, %q shows: %v", size, words, !want)
			}
		}
	}
}

func TestACorrectionIsEasedAndIsNoStride(t *testing.T) {
	v, f := screenOf(brawlView(t, ""), []int{1}, pair(0)), pair(1)
	f.Fighters[0].X += 40
	v.Correct(1, geom.V(40, 0))
	v.Correct(77, geom.V(5, 5))
	for ; f.Tick < 25; f.Tick++ {
		v.Observe(f, data.Default())
		hero := v.cast.Actor(1)
		if step, stride := hero.X-hero.From.X, v.cast.Stride(hero).Len(); step < 0 || step > 15 || stride > 0.1 {
			t.Fatalf("on tick %d the hero is shown %v further on, of which %v is its own doing", f.Tick, step, stride)
		}
	}
	if hero := v.cast.Actor(1); hero.X != f.Fighters[0].X || len(v.cast.Corrections) > 0 {
		t.Errorf("the hero ends at %v, with %v still to make up", hero.X, v.cast.Corrections)
	}
}

func shows(f *rig.Figure) bool {
	var canvas paint.Canvas
	return canvas.Extent(func() {
		f.DrawOutline(&canvas, space.Lens{Scale: 1, Size: geom.V(2000, 2000)}, geom.Vec{}, 1, paint.White)
	}).Size().Y > 0
}

func TestFiguresRecoverFromWhateverARollbackTakesBack(t *testing.T) {
	like, screen := brawlView(t, ""), ebiten.NewImage(320, 180)
	for guess, spoil := range map[string]func(b *frame.Fighter){
		"death":        func(b *frame.Fighter) { b.State, b.HP, b.Progress = frame.Dead, 0, 1 },
		"fall":         func(b *frame.Fighter) { b.State, b.Progress, b.Push = frame.Falling, 0.9, geom.V(0, -1) },
		"another kind": func(b *frame.Fighter) { b.Kind, b.Stage = "furnace", 2 },
		"another ID":   func(b *frame.Fighter) { b.ID += 10 },
		"place":        func(b *frame.Fighter) { b.X += 50 },
	} {
		v, sure := screenOf(like, []int{1}), screenOf(like, []int{1})
		for tick := range 40 {
			f := pair(tick)
			sure.Observe(f, data.Default())
			if tick > 0 && tick < 9 {
				spoil(&f.Fighters[1])
				spoil(&f.Fighters[2])
				f.Cues = []frame.Cue{{By: 3, On: 2, ImpactIn: 2, Warning: 30, Cover: 1}, {By: 3, On: 1, ImpactIn: 1, Warning: 30}}
				f.Events = []frame.Event{{Type: frame.Parry, By: 77, On: 3, Detail: "cover"}, {Type: frame.Takedown, By: 2, On: 78, Detail: "partner"}}
			}
			if v.Observe(f, data.Default()); tick == 8 {
				v.Draw(screen, 0.5, Options{Prompts: usualButtons})
			}
		}
		for _, id := range []frame.ID{2, 3} {
			got, want := v.cast.Actor(id).Animator.Figure(1), sure.cast.Actor(id).Animator.Figure(1)
			if got.Head().Dist(want.Head()) > 1.5 || got.Armour() != want.Armour() || !shows(&got) {
				t.Errorf("after a wrong guess of %s, #%d has its head at %v and not %v, and shows: %v", guess, id, got.Head(), want.Head(), shows(&got))
			}
		}
	}
}
