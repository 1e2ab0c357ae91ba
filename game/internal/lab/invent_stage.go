package lab

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
	"outnumbered/internal/font"
	"outnumbered/render"
)

// figureStage is a kind on a turntable.
type figureStage struct {
	table render.Turntable
	pacer timeline.Pacer
	pose  int
	still bool    // it does not turn by itself
	grip  float64 // where the mouse had hold of it
}

var figurePoses = []string{"Idle", "Walk", "Run", "Attacks"}

// nearest returns the last entry of a table on the trail.
func (p *inventPanel) nearest(table string) (name string, ok bool) {
	for _, step := range slices.Backward(p.trail) {
		if step.Table == table {
			return step.Name, true
		}
	}
	return "", false
}

// inventStage shows the move or the kind that the entry belongs to, or else the fight, which waits.
func (l *Lab) inventStage(dock ui.Rect, onLook bool, elapsed time.Duration) {
	p := &l.invent
	e := p.trail.Last()
	kind, hasKind := p.nearest(invention.Kinds)
	switch move, hasMove := p.nearest(invention.Moves); {
	case hasMove && e.Table != invention.Kinds:
		l.previewMove(move)
		l.stage = l.drawMove
		if e.Table == invention.Moves {
			l.moveDock(dock, elapsed)
			return
		}
		l.playMove(elapsed)
	case hasKind:
		l.showFigure(kind, onLook, elapsed)
	default:
		l.stage = func(scene *ebiten.Image) { l.game.View().Draw(scene, 1, render.Options{HideHUD: true}) }
	}
	switch {
	case onLook:
		l.colourDock(dock)
	case e.Table == invention.Effects:
		l.sentenceDock(dock, e)
	default:
		l.shelfDock(dock, e)
	}
}

func (l *Lab) showFigure(kind string, onLook bool, elapsed time.Duration) {
	const turning, walking = 0.6, 35 // degrees a tick, and units a second
	u, f, art := &l.ui, &l.invent.figure, l.game.Art()
	l.moves.pacer.Pause(false) // P pauses that, and here nothing would show that it had
	t := &f.table
	first := t.Kind != kind
	if t.Kind, t.ID = kind, 0; first {
		t.Heading = 50
	}
	if onLook {
		art, t.ID = l.invent.look.art, l.invent.look.wearer()
	}
	l.figureControls(l.scene.Meet(u.Safe()).Inset(margin, 10))
	t.Speed, t.Attacks = []float64{0, walking, max(l.tuning.Kind(kind).Speed, 2*walking), 0}[f.pose], f.pose == len(figurePoses)-1
	ticks := f.pacer.Due(elapsed, 1)
	if first {
		ticks = max(ticks, 1)
	}
	for range ticks {
		if !f.still {
			t.Heading = math.Mod(t.Heading+turning, 360)
		}
		t.Step(art, l.tuning)
	}
	l.stage = func(scene *ebiten.Image) { t.Draw(scene, f.pacer.Alpha()) }
}

func (l *Lab) figureControls(r ui.Rect) {
	const degreesAPoint = 0.7
	u, f := &l.ui, &l.invent.figure
	row := r.CutBottom(u.Target(24))
	buttons := row.Inset(max(row.W-380, 0)/2, 0).Columns(len(figurePoses)+1, 4)
	for i, pose := range figurePoses {
		if u.Button(buttons[i], pose, ui.Primary.When(i == f.pose)) {
			f.pose = i
		}
	}
	if u.Button(buttons[len(figurePoses)], "Turn", ui.Primary.When(!f.still)) {
		f.still = !f.still
	}
	if x := u.Input().Cursor.X; u.Dragged(r, "figure") {
		if !u.Grabbing() && x != f.grip {
			f.table.Heading, f.still = f.table.Heading-degreesAPoint*(x-f.grip), true
		}
		f.grip = x
	}
	r = r.CutLeft(0.4 * r.W)
	u.Fit(r.CutTop(30), l.tuning.Card(invention.Kinds+"."+f.table.Kind).Title, ui.Style{Face: font.Bold, Size: 22, Colour: ui.White})
	if parent := l.tuning.Kind(f.table.Kind).Extends; parent != "" {
		u.Text(r.CutTop(18), "from "+parent, ui.Prose)
	}
	u.Text(r.CutTop(18), f.table.Move(), ui.Code.In(ui.Accent))
}

// shelfDock has a button for each of the lab's own entries.
func (l *Lab) shelfDock(r ui.Rect, shown invention.Entry) {
	u, p := &l.ui, &l.invent
	u.Text(r.CutTop(22), "Made in the lab", ui.Heading)
	if len(l.ownEntries()) == 0 && l.overrides.OtherEdits() > 0 {
		u.FitParagraph(&r, "Nothing in this set of values. A / B goes back to the other, which has your edits.", ui.Prose)
		return
	}
	if len(l.ownEntries()) == 0 {
		u.FitParagraph(&r, "Nothing yet. Choose what is nearest to your idea, and click New from this. The new one is the same in all that you do not change.", ui.Prose)
		return
	}
	r.CutTop(4)
	r.CutRight(10)
	u.List(r, "shelf", &p.shelf, func(page *ui.Rect) {
		var row ui.Rect
		for _, e := range l.ownEntries() {
			width := min(u.Width(e.Noun(), ui.Small)+u.Width(e.Name, ui.Code)+24, page.W)
			if width > row.W {
				row = page.CutTop(u.Target(26))
				page.CutTop(6)
			}
			chip := row.CutLeft(width)
			row.CutLeft(6)
			if u.Fill(chip, ui.Raised); u.Over(chip) {
				u.Fill(chip, ui.Lit)
			}
			if e == shown {
				u.Edge(chip, ui.Accent)
			}
			if u.Clicked(chip, e.Noun()+" "+e.Name) {
				p.later = func() { p.open(e) }
			}
			chip = chip.Inset(8, 0)
			chip.CutLeft(u.Text(chip, e.Noun(), ui.Small) + 6)
			u.Text(chip, e.Name, ui.Code.In(ui.White))
		}
	})
}
