package render

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
)

// display is a screen and a text size.
type display struct {
	size     image.Point
	textSize float64
}

func displays() (all []display) {
	for _, size := range []image.Point{{480, 270}, {640, 360}, {800, 450}, {800, 600}, {1280, 720}, {1920, 1080}, {270, 480}, {390, 844}, {1080, 1920}} {
		for _, textSize := range []float64{1, 1.25, 1.5} {
			all = append(all, display{size, textSize})
		}
	}
	return all
}

func (d display) String() string { return fmt.Sprintf("%v at %v", d.size, d.textSize) }

// widget returns the pixels of a rectangle that is given for 1280 by 720, as menus scale it.
func (d display) widget(r image.Rectangle) image.Rectangle {
	scale := max(min(float64(d.size.X)/1280, float64(d.size.Y)/720), 0.8)
	return image.Rect(int(float64(r.Min.X)*scale), int(float64(r.Min.Y)*scale), int(float64(r.Max.X)*scale), int(float64(r.Max.Y)*scale))
}

func (d display) pauseButton() image.Rectangle {
	return d.widget(image.Rect(-118, -38, -8, -8)).Add(d.size)
}

func (d display) lessonCard() image.Rectangle { return d.widget(image.Rect(28, 22, 398, 138)) }

const (
	lessonHint = "Blows and parries fill the violet meter. Hold [RIGHT SHIFT], aim at an enemy, then let go."
	longToast  = "Your save could not be read, so it has been kept as C:\\Users\\Wilhelmina\\AppData\\Roaming\\outnumbered\\save-kept-1.json, " +
		"and a new one has been started. Import the old one from Settings if you can mend it."
)

var (
	usualButtons = Prompts{Move: "WASD", Attack: "J", Parry: "K", Evade: "SPACE", Switch: "L", Possess: "I", Ultimate: "U"}
	longButtons  = Prompts{Move: "UP LEFT DOWN RIGHT", Attack: "TRIANGLE", Parry: "LEFT SHIFT", Evade: "RIGHT CTRL", Switch: "OPTIONS", Possess: "RIGHT SHIFT", Ultimate: "BACKSPACE"}
)

// line is a line of text as it was drawn.
type line struct {
	text string
	box  paint.Box
}

type lines []line

// written draws a view, and returns all of its text.
func written(v *View, screen *ebiten.Image, o Options) (all lines) {
	v.canvas.OnText = func(text string, box paint.Box) { all = append(all, line{text, box}) }
	v.Draw(screen, 1, o)
	return all
}

func (all lines) has(text string) bool {
	return slices.ContainsFunc(all, func(l line) bool { return l.text == text })
}

// holds reports whether a passage was written whole, however it was broken.
func (all lines) holds(passage string) bool {
	var joined strings.Builder
	for _, l := range all {
		joined.WriteString(l.text)
	}
	unspaced := strings.NewReplacer(" ", "", "·", "").Replace
	return strings.Contains(unspaced(joined.String()), unspaced(passage))
}

func (all lines) faults(size image.Point, covered []image.Rectangle) (faults []string) {
	screen := paint.Box{Hi: vec(size)}.Grow(0.01)
	for i, l := range all {
		if !screen.Holds(l.box.Lo) || !screen.Holds(l.box.Hi) {
			faults = append(faults, fmt.Sprintf("%q is clipped", l.text))
		}
		if height := l.box.Size().Y; height < paint.Legible-0.01 {
			faults = append(faults, fmt.Sprintf("%q is %.1f pixels high", l.text, height))
		}
		for _, r := range covered {
			if l.box.Grow(-0.01).Overlaps(paint.Box{Lo: vec(r.Min), Hi: vec(r.Max)}) {
				faults = append(faults, fmt.Sprintf("%q is covered", l.text))
			}
		}
		for _, earlier := range all[:i] {
			if l.box.Grow(-0.01).Overlaps(earlier.box) {
				faults = append(faults, fmt.Sprintf("%q overlaps %q", l.text, earlier.text))
			}
		}
	}
	return faults
}

// busy returns a frame in which every part of the HUD has much to say.
func busy(players int) *frame.Frame {
	f := &frame.Frame{Wave: 12, Events: []frame.Event{{Type: frame.Wave}}}
	for i := range players {
		id := frame.ID(i + 1)
		f.Fighters = append(f.Fighters, frame.Fighter{ID: id, Kind: "hero", Player: i + 1, X: 270 + 70*float64(i), Y: 150, Radius: 10, HP: 1, MaxHP: 1})
		f.Players = append(f.Players, frame.Player{Player: i + 1, Body: id, Weapon: "swords", Other: "staff", SpiritBars: 3, Ultimate: true, Combo: 888, Score: 8888888 + i})
		for _, feat := range []string{"takedown", "perfect evade", "switch strike"} {
			f.Events = append(f.Events, frame.Event{Type: frame.Score, By: id, Points: 1350, Detail: feat})
		}
	}
	for i := range 20 {
		f.Fighters = append(f.Fighters, frame.Fighter{ID: frame.ID(10 + i), Kind: "thug", X: 9000, HP: 1, MaxHP: 1})
	}
	return f
}

func mission() (Route, []Sign) {
	route := Route{Caption: "SEED 4821482148 · 1,234,567 SO FAR"}
	for i := range 63 {
		route.Nodes = append(route.Nodes, Node{Depth: i / 3, Lane: i % 3, Current: i == 6})
		if i/3%7 == 6 {
			route.Nodes[i].Icon = IconBoss
		}
	}
	return route, []Sign{
		{At: geom.V(112, 16), Label: "ELITES"}, {At: geom.V(304, 16), Label: "REWARD", Highlighted: true},
		{At: geom.V(9000, 9000), Label: "REST"}, {At: geom.V(9000, 9010), Label: "FIGHT"}, // both are pointed to from one corner
	}
}

// situation is something to draw, and the lines that it must have.
type situation struct {
	frame   *frame.Frame
	ticks   int // since its events
	options Options
	lesson  bool
	always  []string
	passage string   // which may be broken into lines
	roomy   []string // on a screen of 1280 by 720 or more, at the normal text size
}

func situations() map[string]situation {
	route, doors := mission()
	boss := func(players int) *frame.Frame {
		f := busy(players)
		f.Wave, f.Waves, f.Locked = 1, 1, true
		f.Fighters = append(f.Fighters, frame.Fighter{ID: 99, Kind: "legion", X: 9000, HP: 1, MaxHP: 1, Stage: 2, Warded: true})
		return f
	}
	arriving, hiding, plated := boss(2), boss(1), boss(1)
	arriving.Fighters[22] = frame.Fighter{ID: 99, Kind: "duelist", X: 300, Y: 60, HP: 1, MaxHP: 1, Stage: 1, State: frame.Entering, Progress: 0.5}
	hiding.Fighters[21] = frame.Fighter{ID: 100, Kind: "thug", X: 9000, HP: 1, MaxHP: 1, Ghost: frame.Ghost{ID: 99, Kind: "rival", HP: 1, MaxHP: 2, Stage: 2}}
	plated.Fighters[21] = frame.Fighter{ID: 99, Kind: "furnace", X: 9000, HP: 1, MaxHP: 1, Stage: 2, Plated: true}
	plated.Events = append(plated.Events, frame.Event{Type: frame.Stage, By: 99})
	given := func(players int, o frame.Objective) *frame.Frame {
		f := busy(players)
		f.Locked, f.Objective = true, o
		return f
	}
	card := func(entry string) string { return data.Default().Card(entry).Text }
	possessed, fallen := busy(1), busy(2)
	possessed.Fighters[0].Kind, possessed.Players[0].Possession = "a_kind_with_a_very_long_name_indeed", 1
	fallen.Fighters[1].State = frame.Dead
	legend := []string{"ATTACK", "PARRY", "EVADE", "MOVE", "POSSESS", "ULTIMATE"}
	alone, pair := []string{"SWORDS", "8,888,888", "888"}, []string{"P1", "P2", "SWORDS", "8,888,888", "8,888,889"}
	return map[string]situation{
		"an arena": {
			frame: busy(1), ticks: 20, options: Options{Prompts: usualButtons},
			always: slices.Concat(alone, legend, []string{"WAVE 12", "WAVE 12 · ENDLESS", "20 LEFT", "SWITCH STRIKE", "STAFF", "READY", "HEAT 10"}),
		},
		"a combo's pop": {frame: busy(1), options: Options{Prompts: longButtons}, always: append(alone, "OPTIONS", "BACKSPACE"), roomy: legend},
		"a lesson": {
			frame: possessed, ticks: 200, lesson: true, options: Options{Prompts: longButtons, Hint: lessonHint},
			always: alone[1:], roomy: legend,
		},
		"a mission's doors": {
			frame: busy(1), ticks: 200, options: Options{Prompts: longButtons, Route: route, Signs: doors, Hint: longToast},
			always: append(alone, "ELITES", "REWARD", "REST", "FIGHT"), roomy: legend,
		},
		"a wave under the doors": {frame: busy(1), ticks: 5, options: Options{Prompts: usualButtons, Route: route, Signs: doors}, always: alone, roomy: []string{"WAVE 12"}},
		"the rooftop": {
			frame: heroAt(0, 304), options: Options{Prompts: longButtons, Signs: []Sign{{At: geom.V(304, 170), Label: "TATTOOS", Key: "TRIANGLE", Highlighted: true}}},
			always: []string{"TATTOOS", "TRIANGLE"}, roomy: legend,
		},
		"a boss": {
			frame: boss(1), ticks: 20, options: Options{Prompts: longButtons, Route: route, Hint: lessonHint},
			always: append(alone, "LEGION"), roomy: append(legend, "PHASE 2", "WARDED BY ITS SUMMONS"),
		},
		"two at a boss": {
			frame: boss(2), ticks: 20, options: Options{Prompts: usualButtons, Partner: longButtons, Route: route, Hint: longToast},
			always: append(pair, "LEGION"), roomy: []string{"SPACE", "TRIANGLE", "OPTIONS", "BACKSPACE"},
		},
		"two, with one down": {
			frame: fallen, ticks: 20, options: Options{Prompts: longButtons},
			always: append(pair, "DOWN", "STAND HERE TO REVIVE"), roomy: []string{"LEFT SHIFT", "WAVE 12"},
		},
		"two at a boss's entrance": {
			frame: arriving, options: Options{Prompts: usualButtons, Route: route},
			always: append(pair, "THE DUELIST"), passage: card("enemy.duelist"),
		},
		"a boss in hiding": {
			frame: hiding, options: Options{Prompts: usualButtons, Route: route},
			always: append(alone, "THE RIVAL", "DRIVE IT OUT"), roomy: []string{"HIDING IN A BODY", "22 LEFT"},
		},
		"a new stage": {
			frame: plated, ticks: 300, options: Options{Prompts: usualButtons, Route: route},
			always: append(alone, "THE FURNACE"), passage: card("stage." + data.Default().Kind("furnace").Stages[1]), roomy: []string{"PLATED AGAINST BLADES"},
		},
		"a hunt": {
			frame: given(1, frame.Objective{Type: "hunt", Target: 10, Left: 61*60 + 1}), ticks: 20, options: Options{Prompts: usualButtons, Route: route},
			always: append(alone, "HUNT THE COURIER", "1:02"), roomy: []string{"RUNS IN 62"}, passage: "Beat it before it escapes.",
		},
		"two, taking ground": {
			frame: given(2, frame.Objective{Type: "capture", At: geom.V(9000, 0), Held: true, Contested: true, Taken: 1, Goals: 3}), ticks: 20, options: Options{Prompts: usualButtons},
			always: append(pair, "TAKE THE GROUND", "CONTESTED", "2 OF 3", "TAKE"),
		},
		"the end of a recording": {
			frame: boss(2), ticks: 200, options: Options{Banner: "END OF THE RECORDING", Hint: "[ENTER] plays it again"},
			always: append(pair, "LEGION", "END OF THE RECORDING"),
		},
	}
}

// fullBuild returns a tuning with heat, and as many upgrades as a mission gives.
func fullBuild(t *testing.T) *data.Tuning {
	t.Helper()
	var names []string
	for _, u := range data.Default().Upgrades()[:16] {
		names = append(names, u.Name)
	}
	setup, err := data.Load(data.Sources{Set: []string{"mission.heat=10", "build.upgrades=" + strings.Join(names, ",")}})
	if err != nil {
		t.Fatal(err)
	}
	return setup.Tuning
}

func TestTextIsWholeLegibleAndApartOnEveryDisplay(t *testing.T) {
	tuning := fullBuild(t)
	for name, s := range situations() {
		v := brawlView(t, "")
		for s.frame.Tick = range s.ticks + 1 {
			v.Observe(s.frame, tuning)
			s.frame.Events = nil
		}
		for _, d := range displays() {
			o, want := s.options, s.always
			o.Comfort, o.Covered = &Comfort{TextSize: d.textSize, Quality: Low}, []image.Rectangle{d.pauseButton()}
			if s.lesson {
				o.Covered = append(o.Covered, d.lessonCard())
			}
			if d.size.X >= 1280 && d.textSize == 1 {
				want = slices.Concat(want, s.roomy)
			}
			v.viewport = viewport{}
			text := written(v, ebiten.NewImage(d.size.X, d.size.Y), o)
			for _, fault := range text.faults(d.size, o.Covered) {
				t.Errorf("%s, on %v: %s", name, d, fault)
			}
			for _, words := range want {
				if !text.has(words) {
					t.Errorf("%s, on %v: %q is missing", name, d, words)
				}
			}
			if !text.holds(s.passage) {
				t.Errorf("%s, on %v: some of %q is missing", name, d, s.passage)
			}
			if !text.holds(o.Hint) || !text.holds(o.Route.Caption) && (!s.frame.Locked || d.size.X >= 1280 && d.textSize == 1) {
				t.Errorf("%s, on %v: some of the hint or the route's caption is missing", name, d)
			}
		}
	}
}

// A cue is drawn over everything, so its button is left out of this.
func TestTextStaysApartThroughARealFight(t *testing.T) {
	d, wrote := display{image.Pt(480, 270), 1.5}, lines{}
	screen := ebiten.NewImage(d.size.X, d.size.Y)
	o := Options{Prompts: longButtons, Hint: lessonHint, Covered: []image.Rectangle{d.pauseButton()}, Comfort: &Comfort{TextSize: d.textSize, Quality: Low}}
	o.Route, o.Signs = mission()
	o.Prompts.Parry, o.Prompts.Evade = "", ""
	watch(t, "gauntlet", 2, 2400, func(v *View) {
		if v.latest.Tick%15 != 0 {
			return
		}
		text := written(v, screen, o)
		for _, fault := range text.faults(d.size, o.Covered) {
			t.Errorf("tick %d: %s", v.latest.Tick, fault)
		}
		wrote = append(wrote, text...)
	})
	if !wrote.has("TAKEDOWN") || !wrote.has("WAVE 2") {
		t.Error("the fight offered no takedown, or had only one wave")
	}
}

func TestHintTooLongForAnyBandIsCutAndLeavesMostOfTheScreenToTheFight(t *testing.T) {
	v, size := brawlView(t, ""), image.Pt(480, 270)
	v.Observe(heroAt(0, 304), data.Default())
	text := written(v, ebiten.NewImage(size.X, size.Y), Options{Hint: strings.Repeat(longToast, 20)})
	if faults := text.faults(size, nil); len(faults) > 0 || !strings.HasSuffix(text[len(text)-1].text, "…") || v.scene.Lens.Size.Y < 0.6*270 {
		t.Errorf("the fight gets %v, and the hint ends %q; %q", v.scene.Lens.Size, text[len(text)-1].text, faults)
	}
}

func TestTextKeepsOutOfWhatIsCoveredAnywhereOnASubImage(t *testing.T) {
	v, parent, panel := brawlView(t, ""), ebiten.NewImage(1400, 800), image.Rect(120, 80, 1400, 800)
	v.Observe(busy(1), data.Default())
	for _, r := range []image.Rectangle{
		image.Rect(0, 0, 1280, 60), image.Rect(0, 660, 1280, 720), image.Rect(0, 0, 300, 720), image.Rect(1000, 0, 1280, 720),
		image.Rect(0, 600, 200, 720), image.Rect(540, 680, 740, 720), image.Rect(-500, -500, -100, -100),
	} {
		v.viewport = viewport{}
		o := Options{Prompts: usualButtons, Hint: longToast, Covered: []image.Rectangle{r.Add(panel.Min)}}
		text := written(v, parent.SubImage(panel).(*ebiten.Image), o)
		if faults := text.faults(panel.Size(), []image.Rectangle{r}); len(faults) > 0 || !text.holds(longToast) || !text.has("SWORDS") {
			t.Errorf("with %v covered: %q in %v", r, faults, text)
		}
	}
}
