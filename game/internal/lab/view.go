package lab

import (
	"fmt"
	"time"

	"outnumbered/game/internal/ui"
	"outnumbered/render"
)

var layerNames = []struct {
	layer render.Layers
	name  string
}{
	{render.Hitboxes, "Hitboxes"},
	{render.Hurtboxes, "Hurtboxes"},
	{render.Slots, "Rings and slots"},
	{render.Tokens, "Tokens"},
	{render.Minds, "States and reasons"},
	{render.Paths, "Paths"},
	{render.Scores, "Target scores"},
	{render.Cones, "Possession cone"},
	{render.Threats, "Camera threat"},
	{render.Buffer, "Input buffer"},
	{render.Ghost, "Ghost"},
}

// viewPanel chooses what is drawn over the fight.
type viewPanel struct {
	shown      render.Layers
	hud, times bool
	scroll     ui.Scroll

	tick, draw, frame stopwatch
}

// stopwatch keeps the last second or two of some duration.
type stopwatch struct {
	laps [90]time.Duration
	next int
}

func (s *stopwatch) note(d time.Duration) { s.laps[s.next], s.next = d, (s.next+1)%len(s.laps) }

// NoteDraw takes in how long the fight took to draw, and the time since the draw before.
func (l *Lab) NoteDraw(took, apart time.Duration) {
	l.layers.tick.note(l.session.StepTime())
	l.layers.draw.note(took)
	l.layers.frame.note(apart)
}

func (l *Lab) viewPanel(r ui.Rect) {
	u, p := &l.ui, &l.layers
	u.List(r, "view", &p.scroll, func(page *ui.Rect) {
		u.Text(page.CutTop(24), "Layers", ui.Heading)
		for _, n := range layerNames {
			if l.switchRow(page, n.name, p.shown&n.layer != 0) {
				p.shown ^= n.layer
			}
		}
		l.flag(page, "Tick and draw times", &p.times)
		l.flag(page, "The player's HUD", &p.hud)

		page.CutTop(8)
		u.Text(page.CutTop(24), "Keys", ui.Heading)
		for _, s := range shortcuts {
			row := page.CutTop(18)
			u.Text(row.CutLeft(30), s.label, ui.Code.In(ui.Accent))
			u.Text(row, s.does, ui.Prose)
		}
	})
}

func (l *Lab) showTimes() {
	u, p := &l.ui, &l.layers
	if !p.times {
		return
	}
	box := ui.Rect{X: 10, Y: l.scene.Bottom() - 82, W: 330, H: 72}
	u.Fill(box, ui.Ink.Fade(0.85))
	box = box.Inset(8, 6)
	for i, s := range []*stopwatch{&p.tick, &p.draw, &p.frame} {
		var sum, worst time.Duration
		for _, lap := range s.laps {
			sum, worst = sum+lap, max(worst, lap)
		}
		row := box.CutTop(20)
		graph := row.CutRight(float64(len(s.laps))).Inset(0, 2)
		u.Text(row, fmt.Sprintf("%-5s %6.2f ms, worst %6.2f", [...]string{"tick", "draw", "frame"}[i], sum.Seconds()*1000/float64(len(s.laps)), worst.Seconds()*1000), ui.Code)
		for j := range s.laps {
			bar := graph.CutLeft(1)
			u.Fill(bar.CutBottom(bar.H*float64(s.laps[(s.next+j)%len(s.laps)])/float64(max(worst, 1))), ui.Accent.Fade(0.7))
		}
	}
}
