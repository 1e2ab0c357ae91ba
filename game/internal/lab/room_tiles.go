package lab

import (
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/lab/room"
	"outnumbered/game/internal/ui"
	"outnumbered/render"
)

// roomTiles is the things that can be placed, each as a button with its picture.
type roomTiles struct {
	tuning              *data.Tuning
	art                 *render.Art
	kinds, props, zones []string // the legend's words, the designer's own first
	things              []room.Thing
	plan                render.Plan
	figures             room.Figures

	window ui.Rect   // of the list that they scroll in
	shown  []picture // on this update
}

type picture struct {
	within image.Rectangle
	at     render.Vantage
}

// stock stands one of everything in a row, too far apart to show on each other's tiles.
func (t *roomTiles) stock(tuning *data.Tuning, art *render.Art) {
	const apart = 100 // cells
	if tuning == t.tuning && art == t.art {
		return
	}
	t.tuning, t.art, t.kinds, t.props, t.zones, t.things = tuning, art, tuning.KindNames(), nil, nil, nil
	laid := map[string]bool{}
	for _, g := range tuning.Groups() {
		if name, ok := strings.CutPrefix(g.Name, "effect."); ok {
			laid[tuning.Effect(name).Zone] = true
		}
		if f, _ := data.ParseFixture(strings.Replace(g.Name, ".", " ", 1)); f.Prop != "" {
			t.props = append(t.props, f.String())
		} else if f.Zone != "" {
			t.zones = append(t.zones, f.String())
		}
	}
	for _, all := range [][]string{t.kinds, t.props, t.zones} {
		slices.Sort(all)
		slices.SortStableFunc(all, func(a, b string) int { return rankOf(a, tuning, laid) - rankOf(b, tuning, laid) })
	}
	for i, words := range slices.Concat([]string{room.Start}, t.kinds, t.props, t.zones) {
		t.things = append(t.things, room.Thing{Cell: room.Cell{X: i * apart}, Words: words})
	}
	f := t.figures.Frame(t.things, tuning)
	for i := range f.Fighters {
		f.Fighters[i].Face = geom.Heading(65)
	}
	t.plan.Show(art, f, tuning)
}

// rankOf puts the designer's own first. Last come the kinds of which no wave is drawn,
// and the zones that are made for an effect to lay, or for a boss.
func rankOf(words string, t *data.Tuning, laid map[string]bool) int {
	fixture, _ := data.ParseFixture(words)
	switch kind, zone := t.Kind(words), t.Zone(fixture.Zone); {
	case !room.Known(words, data.Default()):
		return 0
	case kind != nil && kind.Cost == 0, zone != nil && (zone.Stage > 0 || laid[zone.Name] && zone.Rest == 0):
		return 2
	}
	return 1
}

func (t *roomTiles) draw(screen *ebiten.Image) {
	for _, p := range t.shown {
		t.plan.DrawThings(screen.SubImage(p.within).(*ebiten.Image), p.at)
	}
}

// picture has a thing drawn in an area, as far as that shows.
func (l *Lab) picture(r ui.Rect, words string) {
	u, t := &l.ui, &l.room.tiles
	fixture, isFixture := data.ParseFixture(words)
	if !isFixture && words != room.Start {
		words = data.ParseRecruit(words).Kind
	}
	i := slices.IndexFunc(t.things, func(thing room.Thing) bool { return thing.Words == words })
	if i < 0 || r.Meet(t.window).Empty() {
		return
	}
	const figure = 46 // units of height that fill the area
	feet, scale := geom.V(r.Centre().X, r.Bottom()-0.12*r.H), r.H/figure
	scale *= min(0.78*figure/max(t.plan.Height(frame.ID(i+1)), 1), 1)
	if zone := t.tuning.Zone(fixture.Zone); zone != nil {
		across := 2 * zone.Radius
		if zone.Length > 0 {
			across = max(zone.Length, zone.Width)
		}
		feet, scale = r.Centre(), min(0.9*min(r.W, r.H/render.Squash)/across, scale)
	}
	scale = u.Pixels(geom.V(scale, 0)).X
	place := t.things[i].Centre()
	origin := u.Pixels(feet).Sub(geom.V(place.X, place.Y*render.Squash).Scale(scale))
	t.shown = append(t.shown, picture{u.Bounds(r.Meet(t.window)), render.Vantage{Origin: origin, Scale: scale}})
}

// tileGrid cuts a grid off a page, and returns the words of a tile that is clicked.
func (l *Lab) tileGrid(page *ui.Rect, verb string, all []string, chosen string) (picked string) {
	const columns, height, gap = 4, 64, 4
	u := &l.ui
	for some := range slices.Chunk(all, columns) {
		row := page.CutTop(height)
		page.CutTop(gap)
		for i, r := range row.Columns(columns, gap)[:len(some)] {
			if !u.Shows(r) {
				continue
			}
			words, ground, style := some[i], ui.Well, ui.Small.In(ui.Soft).To(ui.Centre)
			name := data.ParseRecruit(words).Kind
			if u.Over(r) || words == chosen {
				ground = ui.Lit
			}
			u.Fill(r, ground)
			if words == chosen {
				style.Colour = ui.Accent
				u.Edge(r, ui.Accent)
			}
			if u.Clicked(r, verb+" "+strings.ToLower(words)) {
				picked = words
			}
			u.Text(r.CutBottom(17), l.ui.Elide(name, style, r.W-2), style)
			if words == room.Goal {
				l.goalSign(r.Centre().Add(geom.V(0, 3)), 14)
			} else {
				l.picture(r.Inset(1, 1), words)
			}
		}
	}
	return picked
}

// recruitSwitches are the words that may come before a kind.
func (l *Lab) recruitSwitches(page *ui.Rect) {
	r := &l.room.tools.recruit
	words := []struct {
		label string
		on    *bool
	}{{"elite", &r.Elite}, {"ally", &r.Ally}, {"posted", &r.Posted}, {"patrolling", &r.Patrolling}, {"sleeping", &r.Sleeping}, {"watching", &r.Watching}}
	for i, at := range append(l.buttonRow(page, 3), l.buttonRow(page, 3)...) {
		w := words[i]
		if !l.ui.Button(at, w.label, ui.Primary.When(*w.on)) {
			continue
		}
		if *w.on = !*w.on; w.on == &r.Watching { // the game refuses them together
			r.Patrolling, r.Sleeping = false, false
		} else if r.Patrolling || r.Sleeping {
			r.Watching = false
		}
	}
}

// The sorts of thing, a grid of each.
var thingSorts = [...]string{"Fighters", "Props", "Hazards", "Start, goal"}

func (l *Lab) placePage(page *ui.Rect) {
	t, tiles := &l.room.tools, &l.room.tiles
	for i, r := range l.buttonRow(page, len(thingSorts)) {
		if l.namedButton(r, thingSorts[i], thingSorts[i], ui.Primary.When(i == t.sort)) {
			t.sort = i
		}
	}
	page.CutTop(4)
	if t.sort == 0 {
		l.recruitSwitches(page)
		page.CutTop(4)
	}
	chosen := ""
	if t.tool == placer {
		chosen = t.thing
	}
	all := [len(thingSorts)][]string{tiles.kinds, tiles.props, tiles.zones, {room.Start, room.Goal}}
	if words := l.tileGrid(page, "place", all[t.sort], chosen); words != "" {
		t.tool, t.thing = placer, words
	}
}
