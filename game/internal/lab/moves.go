package lab

import (
	"fmt"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/lab/preview"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
	"outnumbered/render"
)

// movesPanel is one move looping on a dummy, in place of the fight.
type movesPanel struct {
	preview *preview.Preview
	view    *render.View
	camera  *data.Tuning // the preview's values, with a closer camera
	pacer   timeline.Pacer
	scroll  ui.Scroll

	// The scales of the timeline and of the hitbox, which hold still for a drag.
	ticks, units float64
}

func (m *movesPanel) observe() { m.view.Observe(m.preview.Frame(), m.camera) }

// previewMove keeps the preview in step with the values, and with the move chosen.
func (l *Lab) previewMove(name string) {
	m := &l.moves
	switch {
	case m.preview == nil || m.preview.Move.Name != name:
		m.preview = preview.New(name, l.tuning)
		m.view = render.NewView(l.game.Art(), preview.Floor, l.session.Fight().Scenario().District)
	case m.preview.Tuning() != l.tuning:
		m.preview.Retune(l.tuning, m.preview.Approach)
	default:
		return
	}
	closer := *l.tuning
	closer.Camera.Width, closer.Camera.MinWidth, closer.Camera.Lean = 340, 300, 0.5
	closer.Camera.RingMargin, closer.Camera.MinZoom, closer.Camera.Flash = 0, 1, 0
	m.camera = &closer
	m.observe()
}

// firstMove is the move of the hit in question, if there is one.
func (l *Lab) firstMove() string {
	if h, ok := l.focus(); ok && l.tuning.Move(h.Move) != nil {
		return h.Move
	}
	if first := l.tuning.Kind(data.HeroKind).Arms()[0].First; len(first) > 0 {
		return first[0]
	}
	return l.tuning.MoveNames()[0]
}

func (l *Lab) movesPanel(r ui.Rect) {
	u, m := &l.ui, &l.moves
	if m.preview == nil || l.tuning.Move(m.preview.Move.Name) == nil {
		l.previewMove(l.firstMove())
	}
	name := m.preview.Move.Name
	top := r.CutTop(l.ui.Target(26))
	if u.Button(top.CutRight(100), newFromThis, ui.Plain) {
		defer l.derive(invention.Entry{Table: invention.Moves, Name: name})
	}
	top.CutRight(6)
	if picked, ok := u.Picker(top, "move", name, func() []ui.Option { return l.entryOptions(invention.Moves, "") }); ok && l.tuning.Move(picked) != nil {
		name = picked
	}
	l.previewMove(name)

	r.CutTop(6)
	variant := r.CutTop(l.ui.Target(24))
	if u.Switch(variant, "approach", m.preview.Approach) {
		m.preview.Retune(l.tuning, !m.preview.Approach)
	}
	u.Text(variant, "From afar, with its approach", ui.Prose)
	r.CutTop(6)
	l.helpBox(&r)
	u.List(r, "keys", &m.scroll, func(page *ui.Rect) {
		l.keyRows(page, l.group("move."+name))
		for _, effect := range m.preview.Move.Effects {
			u.Text(page.CutTop(27), "effect."+effect, ui.Heading)
			l.sentenceLines(page, "move."+name, effect)
			l.keyRows(page, l.group("effect."+effect))
		}
	})
}

func (l *Lab) group(name string) data.Group {
	return l.groups[slices.IndexFunc(l.groups, func(g data.Group) bool { return g.Name == name })]
}

// setField edits a key of the move being previewed.
func (l *Lab) setField(field string, n float64) {
	l.setInRange("move."+l.moves.preview.Move.Name, field, n)
}

func (l *Lab) setInRange(group, field string, n float64) {
	keys := l.group(group).Keys
	k := keys[slices.IndexFunc(keys, func(k data.Key) bool { return k.Name == group+"."+field })]
	l.set(k, data.Number(min(max(n, k.Min), k.Max)))
}

func (l *Lab) playMove(elapsed time.Duration) {
	m := &l.moves
	m.view.SetArt(l.game.Art())
	for range m.pacer.Due(elapsed, 1) {
		m.preview.Step()
		m.observe()
	}
}

func (l *Lab) moveDock(r ui.Rect, elapsed time.Duration) {
	u, m := &l.ui, &l.moves
	l.playMove(elapsed)
	var row ui.Rect
	if l.narrow() { // it needs the room under the hitbox too
		row = r.CutBottom(l.ui.Target(24))
		r.CutBottom(6)
	}
	l.hitboxPlan(r.CutRight(r.H))
	r.CutRight(margin)
	if !l.narrow() {
		row = r.CutBottom(l.ui.Target(24))
		r.CutBottom(6)
	}
	l.transport(row.CutLeft(l.transportWidth()))
	row.CutLeft(8)
	caption := fmt.Sprintf("by %s · %d ticks", m.preview.Kind, m.preview.Length())
	if named := m.preview.Move.Name + " " + caption; u.Width(named, ui.Code) <= row.W {
		caption = named
	}
	row.CutLeft(u.Text(row, caption, ui.Code.In(ui.White)) + 8)
	if advice := "Drag any edge. The fight waits."; u.Width(advice, ui.Small) <= row.W {
		u.Text(row, advice, ui.Small.To(ui.Right))
	}
	l.moveTimeline(r)
}

func (l *Lab) drawMove(scene *ebiten.Image) {
	l.moves.view.Draw(scene, l.moves.pacer.Alpha(), render.Options{Layers: render.Hitboxes | render.Hurtboxes, HideHUD: true})
}
