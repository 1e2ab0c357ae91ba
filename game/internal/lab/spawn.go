package lab

import (
	"slices"
	"strconv"
	"strings"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab/files"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/ui"
	"outnumbered/internal/ground"
)

const person = "you"

type spawnPanel struct {
	chosen  string       // a kind, or a fixture's words; with "", the mouse is the hero's
	recruit data.Recruit // the switches, for a kind
	scroll  ui.Scroll

	// The arrangement as the last placing or removal left it, until it is saved or
	// given up. By the time that anyone is asked, the fight may have wiped it out.
	unsaved    []byte
	leftBehind bool // the game has gone on to another fight without asking
}

func (l *Lab) spawnPanel(r ui.Rect) {
	u, p := &l.ui, &l.spawn
	u.List(r, "spawn", &p.scroll, func(page *ui.Rect) {
		u.Text(page.CutTop(24), "Place", ui.Heading)
		l.placeButtons(page)
		hint := "Choose what to place. The mouse then places and removes, and does not fight."
		if p.chosen != "" {
			hint = "Left click places, and right click removes. Undo the choice to fight with the mouse."
		}
		u.Paragraph(page, hint, ui.Prose)
		page.CutTop(4)
		l.flagPair(page, "Elite", &p.recruit.Elite, "On the hero's side", &p.recruit.Ally)
		l.flagPair(page, "Patrolling", &p.recruit.Patrolling, "Sleeping", &p.recruit.Sleeping)
		l.flagPair(page, "Posted", &p.recruit.Posted, "Watching", &p.recruit.Watching)

		page.CutTop(10)
		u.Text(page.CutTop(24), "The fight", ui.Heading)
		l.fightSwitches(page)

		page.CutTop(14)
		for i, b := range []struct {
			label string
			do    func()
		}{{"Start again", l.restart}, {"Empty the floor", l.emptyFloor}, {"Save scenario", l.saveScenario}, {"Save recording", l.saveRecording}, {"Edit as a room", l.editArrangement}} {
			if u.Button(grid(page, i, 2), b.label, ui.Plain) {
				b.do()
			}
		}
	})
}

// grid returns the ith of some buttons in columns, and cuts each new row off the page.
func grid(page *ui.Rect, i, columns int) ui.Rect {
	const height, gap = 26, 6
	if i%columns == 0 {
		page.CutTop(height + gap)
	}
	return ui.Rect{X: page.X, Y: page.Y - height - gap, W: page.W, H: height}.Columns(columns, gap)[i%columns]
}

// placeButtons has one for each kind, under a menu of props and zones, which needs the room to open.
func (l *Lab) placeButtons(page *ui.Rect) {
	chosen, kinds, fixtures := &l.spawn.chosen, l.tuning.KindNames(), l.fixtures()
	if !slices.Contains(kinds, *chosen) && !slices.Contains(fixtures, *chosen) {
		*chosen = ""
	}
	const none = "no prop or zone"
	shown := none
	if slices.Contains(fixtures, *chosen) {
		shown = *chosen
	}
	options := func() []string { return append([]string{none}, fixtures...) }
	if picked, ok := l.ui.Choice(grid(page, 0, 1), "prop or zone", shown, options); ok && picked == none {
		*chosen = ""
	} else if ok {
		*chosen = picked
	}
	for i, name := range kinds {
		switch clicked := l.ui.Button(grid(page, i, 4), name, ui.Primary.When(name == *chosen)); {
		case clicked && name == *chosen:
			*chosen = ""
		case clicked:
			*chosen = name
		}
	}
}

// fixtures returns the legend's words for each prop and zone, such as "prop barrel".
func (l *Lab) fixtures() (words []string) {
	for _, g := range l.groups {
		if f, ok := data.ParseFixture(strings.Replace(g.Name, ".", " ", 1)); ok {
			words = append(words, f.String())
		}
	}
	slices.Sort(words)
	return words
}

// switchRow reports a click on a labelled switch.
func (l *Lab) switchRow(page *ui.Rect, label string, on bool) bool {
	r := page.CutTop(l.ui.Target(23))
	l.ui.Text(r, label, ui.Prose.In(ui.Soft))
	return l.ui.Switch(r, label, on)
}

func (l *Lab) flag(page *ui.Rect, label string, on *bool) {
	if l.switchRow(page, label, *on) {
		*on = !*on
	}
}

func (l *Lab) flagPair(page *ui.Rect, left string, leftOn *bool, right string, rightOn *bool) {
	row := page.CutTop(l.ui.Target(23))
	first := row.CutLeft(0.4 * row.W)
	row.CutLeft(16)
	l.flag(&first, left, leftOn)
	l.flag(&row, right, rightOn)
}

func (l *Lab) fightSwitches(page *ui.Rect) {
	frozen, turn := l.session.Live() != nil && l.session.Live().Frozen(), fight.Freeze
	if frozen {
		turn = fight.Thaw
	}
	if l.switchRow(page, "Freeze the brains", frozen) {
		l.act(fight.Action{Type: turn})
	}
	if on := l.tuning.Assist.Invincible; l.switchRow(page, "Invincible", on) {
		l.try(l.overrides.Set("assist.invincible", data.Typed(strconv.FormatBool(!on))))
	}
	r, player := page.CutTop(l.ui.Target(28)).Inset(0, 2), l.session.Bot()
	if player == "" {
		player = person
	}
	name, ok := l.ui.Choice(r.CutRight(140), "player", player, func() []string { return append([]string{person}, l.tuning.BotNames()...) })
	l.ui.Text(r, "The hero is played by", ui.Prose.In(ui.Soft))
	if ok && name == person {
		l.session.HandTo("")
	} else if ok {
		l.session.HandTo(name)
	}
	l.lagRow(page)
}

func (l *Lab) act(a fight.Action) {
	l.hits.trial = nil
	if l.try(l.session.TakeControls(a)) && (a.Type == fight.Spawn || a.Type == fight.Remove) {
		l.spawn.unsaved = l.arrangement(true)
	}
}

func (l *Lab) placeWithMouse() {
	u := &l.ui
	words, radius := l.toPlace()
	if words == "" {
		return
	}
	u.Cover(l.scene)
	if !u.Over(l.scene) || u.Touch() && u.Over(l.closePlace()) {
		return
	}
	at := l.game.View().ToWorld(u.Pixels(u.Input().Cursor))
	l.circle(at, radius, ui.Accent)
	if u.Clicked(l.scene, "floor") {
		l.act(fight.Action{Type: fight.Spawn, Kind: words, At: at})
	} else if id := bodyAt(l.session.Fight().Frame(), at); id != 0 {
		l.ring(id, ui.Warm)
		if u.Input().RightClick {
			l.act(fight.Action{Type: fight.Remove, ID: id})
		}
	}
}

// toPlace returns the legend's words for what a click would place, and its size.
func (l *Lab) toPlace() (words string, radius float64) {
	chosen := l.spawn.chosen
	fixture, _ := data.ParseFixture(chosen)
	if prop := l.tuning.Prop(fixture.Prop); prop != nil {
		return chosen, prop.Radius
	}
	if zone := l.tuning.Zone(fixture.Zone); zone != nil && zone.Length > 0 {
		return chosen, geom.V(zone.Length, zone.Width).Len() / 2
	} else if zone != nil {
		return chosen, zone.Radius
	}
	if kind := l.tuning.Kind(chosen); kind != nil {
		recruit := l.spawn.recruit
		recruit.Kind = chosen
		return recruit.String(), kind.Radius
	}
	return "", 0
}

// bodyAt returns the fighter or the prop that covers a place on the ground, or 0.
// A body stands up the screen from its feet.
func bodyAt(f *frame.Frame, at geom.Vec) (nearest frame.ID) {
	const figureHeight, slack = 44, 5
	least := 0.0
	consider := func(id frame.ID, feet geom.Vec, radius, height float64) {
		if off := geom.DistToSegment(at, feet, feet.Sub(geom.V(0, height))) - radius - slack; off < least {
			nearest, least = id, off
		}
	}
	for _, body := range f.Fighters {
		if body.Alive() && body.Player == 0 {
			consider(body.ID, body.Pos(), body.Radius, figureHeight)
		}
	}
	for _, prop := range f.Props {
		if prop.State.Alive() {
			consider(prop.ID, prop.Pos(), prop.Radius, 2*prop.Radius)
		}
	}
	return nearest
}

// arrangement returns the fight as it stands, as a scenario file.
func (l *Lab) arrangement(withOthers bool) []byte {
	f, scenario := l.session.Fight().Frame(), l.session.Fight().Scenario()
	x, y := scenario.Start()
	var placed []data.Placement
	for _, body := range f.Fighters {
		cell := arena.CellAt(body.Pos())
		if body.Player == 1 {
			x, y = cell.X, cell.Y
		}
		hero := body.Player != 0 && body.Kind == data.HeroKind
		if withOthers && body.Alive() && !hero {
			recruit := data.Recruit{
				Kind: body.Kind, Elite: body.Elite, Ally: body.Friendly && body.Player == 0,
				Sleeping: body.Asleep, Watching: body.State == frame.Watching,
			}
			recruit.Patrolling = body.Unaware && !recruit.Sleeping && !recruit.Watching
			placed = append(placed, data.Placement{Recruit: recruit, X: cell.X, Y: cell.Y})
		}
		if withOthers && body.Ghost.ID != 0 {
			placed = append(placed, data.Placement{Recruit: data.Recruit{Kind: body.Ghost.Kind}, X: cell.X, Y: cell.Y})
		}
	}
	if withOthers {
		placed = append(fixturesIn(f), placed...) // first, so that a trap keeps its cell when someone stands on it
	}
	left := &data.Scenario{Map: ground.Remaining(scenario.Map, f.Zones), District: scenario.District}
	return l.overrides.Arranged(left, x, y, placed)
}

// fixturesIn returns the props, and the zones that no effect laid. A legend takes
// a fixture's words where it takes a kind.
func fixturesIn(f *frame.Frame) (placed []data.Placement) {
	place := func(fixture data.Fixture, at geom.Vec) {
		cell := arena.CellAt(at)
		placed = append(placed, data.Placement{Recruit: data.Recruit{Kind: fixture.String()}, X: cell.X, Y: cell.Y})
	}
	for _, zone := range f.Zones {
		if zone.By == 0 && !zone.Fallen {
			place(data.Fixture{Zone: zone.Kind}, zone.Pos())
		}
	}
	for _, prop := range f.Props {
		if prop.State.Alive() {
			place(data.Fixture{Prop: prop.Kind}, prop.Pos())
		}
	}
	return placed
}

// emptyFloor starts a fight with nobody to beat, which is never won and so never ends.
func (l *Lab) emptyFloor() {
	l.Confirm(func() {
		if floor, err := overrides.Read("empty floor", l.arrangement(false)); l.try(err) && l.try(l.overrides.SetScenario(floor.Scenario)) {
			l.begin()
		}
	})
}

func (l *Lab) saveScenario() { l.try(l.saveArrangement(l.arrangement(true))) }

func (l *Lab) saveArrangement(text []byte) error {
	_, err := l.save(files.Scenario, "the arrangement", text)
	if err == nil {
		l.forgetArrangement()
	}
	return err
}

func (l *Lab) forgetArrangement() { l.spawn.unsaved, l.spawn.leftBehind = nil, false }
