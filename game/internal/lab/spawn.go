package lab

import (
	"slices"
	"strconv"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab/files"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/ui"
)

const person = "you"

type spawnPanel struct {
	recruit data.Recruit // with no Kind, the mouse is the hero's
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
		l.kindButtons(page)
		hint := "Choose a kind, and the mouse places and removes in place of fighting."
		if p.recruit.Kind != "" {
			hint = "Left click places, and right click removes. Click the kind again to fight with the mouse."
		}
		u.Paragraph(page, hint, ui.Prose)
		page.CutTop(4)
		l.flag(page, "Elite", &p.recruit.Elite)
		l.flag(page, "On the hero's side", &p.recruit.Ally)
		l.flag(page, "Patrolling, unaware", &p.recruit.Patrolling)

		page.CutTop(10)
		u.Text(page.CutTop(24), "The fight", ui.Heading)
		l.fightSwitches(page)

		page.CutTop(14)
		for i, b := range []struct {
			label string
			do    func()
		}{{"Start again", l.restart}, {"Empty the floor", l.emptyFloor}, {"Save scenario", l.saveScenario}, {"Save recording", l.saveRecording}} {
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

func (l *Lab) kindButtons(page *ui.Rect) {
	chosen := &l.spawn.recruit.Kind
	kinds := l.tuning.KindNames()
	if !slices.Contains(kinds, *chosen) {
		*chosen = ""
	}
	for i, kind := range kinds {
		switch clicked := l.ui.Button(grid(page, i, 3), kind, ui.Primary.When(kind == *chosen)); {
		case clicked && kind == *chosen:
			*chosen = ""
		case clicked:
			*chosen = kind
		}
	}
}

// switchRow reports a click on a labelled switch.
func (l *Lab) switchRow(page *ui.Rect, label string, on bool) bool {
	r := page.CutTop(23)
	l.ui.Text(r, label, ui.Prose.In(ui.Soft))
	return l.ui.Switch(r, label, on)
}

func (l *Lab) flag(page *ui.Rect, label string, on *bool) {
	if l.switchRow(page, label, *on) {
		*on = !*on
	}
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
	r, player := page.CutTop(28).Inset(0, 2), l.session.Bot()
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
}

func (l *Lab) act(a fight.Action) {
	l.hits.trial = nil
	if l.try(l.session.TakeControls(a)) && (a.Type == fight.Spawn || a.Type == fight.Remove) {
		l.spawn.unsaved = l.arrangement(true)
	}
}

func (l *Lab) placeWithMouse() {
	u, recruit := &l.ui, l.spawn.recruit
	kind := l.tuning.Kind(recruit.Kind)
	if kind == nil {
		return
	}
	if u.Cover(l.scene); !u.Over(l.scene) {
		return
	}
	at := l.game.View().ToWorld(u.Pixels(u.Input().Cursor))
	l.circle(at, kind.Radius, ui.Accent)
	if u.Clicked(l.scene, "floor") {
		l.act(fight.Action{Type: fight.Spawn, Kind: recruit.String(), At: at})
	} else if body := bodyAt(l.session.Fight().Frame(), at); body != nil {
		l.circle(body.Pos(), body.Radius+4, ui.Warm)
		if u.Input().RightClick {
			l.act(fight.Action{Type: fight.Remove, ID: body.ID})
		}
	}
}

// bodyAt returns the fighter whose figure covers a place on the ground, or nil.
// A figure stands up the screen from its feet.
func bodyAt(f *frame.Frame, at geom.Vec) (nearest *frame.Fighter) {
	const height, slack = 44, 5
	least := 0.0
	for i := range f.Fighters {
		body := &f.Fighters[i]
		off := geom.DistToSegment(at, body.Pos(), body.Pos().Sub(geom.V(0, height))) - body.Radius - slack
		if body.Alive() && body.Player == 0 && off < least {
			nearest, least = body, off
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
			recruit := data.Recruit{Kind: body.Kind, Elite: body.Elite, Ally: body.Friendly && body.Player == 0, Patrolling: body.Unaware}
			placed = append(placed, data.Placement{Recruit: recruit, X: cell.X, Y: cell.Y})
		}
	}
	return l.overrides.Arranged(scenario, x, y, placed)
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
