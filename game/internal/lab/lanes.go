package lab

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/lab/preview"
	"outnumbered/game/internal/ui"
	"outnumbered/internal/font"
)

// lane is one row of a move's timeline.
type lane struct {
	ui.Rect
	ticks float64 // from end to end
}

func (n lane) x(tick float64) float64 { return n.Along(min(tick/n.ticks, 1)) }

func (n lane) span(from, to float64) ui.Rect {
	return ui.Rect{X: n.x(from), Y: n.Y, W: n.x(to) - n.x(from), H: n.H}
}

// moveTimeline shows a move's segments and windows by the tick, with a handle on each edge.
func (l *Lab) moveTimeline(r ui.Rect) {
	u, m := &l.ui, &l.moves
	s := m.preview
	if !u.Dragging() {
		_, impact := s.Window()
		m.ticks = math.Ceil(float64(max(s.Length(), impact))*1.25/10) * 10
	}
	names := r.CutLeft(72)
	names.CutTop(14)
	l.ruler(lane{r, m.ticks})
	r.CutTop(14)
	all := lane{r, m.ticks}
	next := func(name string, height float64) lane {
		u.Text(names.CutTop(height), name, ui.Code)
		n := lane{r.CutTop(height).Inset(0, 2), m.ticks}
		u.Fill(n.Rect, ui.Well.Fade(0.6))
		return n
	}
	tall, usual := 30.0, 21.0
	if len(s.Move.Effects) > 0 { // one more lane in the same height
		tall, usual = 22, 18.4
	}
	l.segmentLane(next("segments", tall))
	if len(s.Move.Effects) > 0 {
		l.effectLane(next("effects", usual))
	}
	l.answerLane(next("answer", usual))
	l.spanLane(next("combo", usual), "combo", s.Move.Combo, ui.Accent)
	l.spanLane(next("switch", usual), "switch", s.Move.Switch, ui.Spirit)
	l.spanLane(next("buffer", usual), "buffer", s.Move.Buffer, ui.Muted)
	u.Fill(ui.Rect{X: all.x(s.Playhead()) - 0.75, Y: all.Y - 2, W: 1.5, H: all.H + 2}, ui.White)
}

func (l *Lab) ruler(n lane) {
	const room = 28 // points for a number
	step := 5 * math.Ceil(n.ticks/5/min(max(n.W/room, 1), 16))
	for tick := 0.0; tick < n.ticks; tick += step {
		l.ui.Fill(ui.Rect{X: n.x(tick), Y: n.Y, W: 1, H: n.H}, ui.Raised)
		l.ui.Text(ui.Rect{X: n.x(tick) + 4, Y: n.Y, W: 40, H: 11}, fmt.Sprint(tick), ui.Small.In(ui.Faint))
	}
}

var barStyle = ui.Style{Face: font.Bold, Size: 11, Colour: ui.Ink, Align: ui.Centre}

// bar fills part of a lane, with the first of the labels that fits.
func (l *Lab) bar(r ui.Rect, colour ui.Colour, labels ...string) {
	u := &l.ui
	u.Fill(r, colour)
	for _, label := range labels {
		if u.Width(label, barStyle) < r.W-8 {
			u.Text(r, label, barStyle)
			return
		}
	}
}

// handle returns the tick that an edge is being dragged to.
func (l *Lab) handle(n lane, field string, tick float64) (to float64, dragged bool) {
	u := &l.ui
	grip, colour := ui.Rect{X: n.x(tick) - 6, Y: n.Y - 1, W: 12, H: n.H + 2}, ui.White
	u.Tip(grip, field)
	over := u.Over(grip)
	dragged = u.Dragged(grip, "edge of "+field)
	if dragged || over {
		colour = ui.Accent
	}
	u.Fill(grip.Inset(3, 0), ui.Ink)
	u.Fill(grip.Inset(4, 0), colour)
	return max(math.Round((u.Input().Cursor.X-n.X)/n.W*n.ticks), 0), dragged
}

func thousandths(n float64) float64 { return math.Round(n*1000) / 1000 }

func (l *Lab) segmentLane(n lane) {
	s := l.moves.preview
	segments := [...]struct {
		field, name string
		colour      ui.Colour
	}{{"windup", "wind-up", windupColour}, {"swing", "swing: hitbox", swingColour}, {"recovery", "recovery", 0x6f95e8ff}}
	if s.Move.Aim != data.AtEnemy {
		segments[1].name = "swing"
	}
	var edges [len(segments) + 1]float64
	for i, ticks := range s.Ticks() {
		edges[i+1] = edges[i] + float64(ticks)
		count := strconv.Itoa(ticks)
		l.bar(n.span(edges[i], edges[i+1]), segments[i].colour, segments[i].name+" "+count, segments[i].field+" "+count, count)
	}
	if own := float64(s.Unfloored()); own < edges[1] {
		l.bar(n.span(own, edges[1]), 0x9fd8bcff, "fairness floor", "floor")
	}
	for i, segment := range segments {
		if to, dragged := l.handle(n, segment.field+".time", edges[i+1]); dragged {
			l.setField(segment.field+".time", thousandths(float64(s.TimeFor(i, max(int(to-edges[i]), 1)))))
		}
	}
}

// effectLane flags each timed effect at its beat, with a handle to move it. A
// further hitbox has the swing's colour. The others are named in the room that is left.
func (l *Lab) effectLane(n lane) {
	u, s := &l.ui, l.moves.preview
	timed, others := s.Effects()
	before, after := n.Rect, ui.Rect{} // the flags
	for i, e := range timed {
		colour, label := ui.Spirit, e.Name
		if e.Hitbox != "" {
			colour, label = swingColour, e.Name+": hitbox"
		}
		flag, limit := n.span(s.TickAt(e.Beat), n.ticks), n.Right()
		if i+1 < len(timed) {
			limit = n.x(s.TickAt(timed[i+1].Beat))
		}
		flag.W = min(u.Width(label, barStyle)+20, limit-flag.X)
		l.bar(flag, colour, label, e.Name)
		before.W = min(before.W, flag.X-n.X)
		after = ui.Rect{X: flag.Right(), Y: n.Y, W: n.Right() - flag.Right(), H: n.H}
	}
	if after.W > before.W {
		l.untimedEffects(after.Inset(6, 0), others)
	} else {
		l.untimedEffects(before.Inset(6, 0), others)
	}
	for _, e := range timed {
		if to, dragged := l.handle(n, "effect."+e.Name+".beat", s.TickAt(e.Beat)); dragged {
			l.setInRange("effect."+e.Name, "beat", thousandths(s.BeatAt(to)))
		}
	}
}

// untimedEffects reads like "ignite on hit". With too little room it counts them,
// and the tip has the rest.
func (l *Lab) untimedEffects(r ui.Rect, effects []*data.Effect) {
	var phrases []string
	for _, e := range effects {
		phrases = append(phrases, fmt.Sprintf("%s on %s", e.Name, e.On))
	}
	text := strings.Join(phrases, ", ")
	if l.ui.Width(text, ui.Small) > r.W {
		l.ui.Tip(r, text)
		text = fmt.Sprintf("+%d", len(effects))
	}
	l.ui.Text(r, text, ui.Small)
}

// answerLane is the window in which a blow can be parried or evaded. A move can
// widen its own, and cannot narrow it.
func (l *Lab) answerLane(n lane) {
	s := l.moves.preview
	opens, impact := s.Window()
	for _, w := range s.Further {
		l.windowBar(n, w)
	}
	if impact == 0 {
		if len(s.Further) == 0 {
			l.ui.Text(n.Inset(6, 0), "only for an enemy's blow", ui.Small.In(ui.Faint))
		}
		return
	}
	main := preview.Window{Opens: opens, Impact: impact, Answer: frame.AnswerParry}
	if s.Move.Unparriable {
		main.Answer = frame.AnswerEvade
	}
	l.windowBar(n, main)
	if to, dragged := l.handle(n, "window", float64(opens)); dragged {
		window := float64(impact) - to
		if window <= float64(l.tuning.Defence.ParryWindow.Ticks()) {
			window = 0
		}
		l.setField("window", thousandths(window/data.TickRate))
	}
}

var answerColours = map[frame.Answer]ui.Colour{frame.AnswerParry: ui.Parry, frame.AnswerEvade: ui.Evade}

func (l *Lab) windowBar(n lane, w preview.Window) {
	ticks := strconv.Itoa(w.Impact - w.Opens)
	l.bar(n.span(float64(w.Opens), float64(w.Impact)), answerColours[w.Answer], fmt.Sprintf("%s window %s", w.Answer, ticks), ticks)
}

func (l *Lab) spanLane(n lane, field string, span data.Span, colour ui.Colour) {
	s := l.moves.preview
	from, to := s.TickAt(span.From), s.TickAt(span.To)
	l.bar(n.span(from, to), colour.Fade(0.8), fmt.Sprintf("%.0f to %.0f", from, to))
	// The far edge comes first, so that a window of no length can be pulled open.
	if tick, dragged := l.handle(n, field+".to", to); dragged && (span.From < 3 || tick >= from) {
		l.setField(field+".to", max(thousandths(s.BeatAt(tick)), span.From))
	} else if dragged {
		l.setField(field+".from", thousandths(s.BeatAt(tick)))
	}
	if tick, dragged := l.handle(n, field+".from", from); dragged {
		l.setField(field+".from", min(thousandths(s.BeatAt(tick)), span.To))
	}
}

// hitboxPlan shows the hitbox from above, with a handle for its reach and one for its arc.
// A move that is no blow has only the reach of its aim.
func (l *Lab) hitboxPlan(r ui.Rect) {
	u, m := &l.ui, &l.moves
	move, body := m.preview.Move, l.tuning.Kind(m.preview.Kind).Radius
	title, sizes, arc := "hitbox", fmt.Sprintf("reach %g u · arc %g°", move.Reach, move.Arc), move.Arc
	if move.Aim != data.AtEnemy {
		title, sizes, arc = "aim: "+string(move.Aim), fmt.Sprintf("reach %g u", move.Reach), 360
	}
	u.Fill(r, ui.Well.Fade(0.6))
	u.Text(r.Inset(6, 0).Meet(ui.Rect{X: r.X, Y: r.Y, W: r.W, H: 18}), title, ui.Small)
	foot := r.Inset(6, 0)
	u.Text(foot.CutBottom(18), sizes, ui.Small.In(ui.Soft).To(ui.Centre))
	if !u.Dragging() {
		m.units = (body + move.Reach) * 1.4
	}
	centre, scale := r.Centre(), r.H/2/m.units
	radius := min((body+move.Reach)*scale, r.H/2)
	at := func(degrees, radius float64) geom.Vec { return centre.Add(geom.Heading(degrees).Scale(radius)) }

	const steps = 40
	edge := at(-arc/2, radius)
	if arc < 360 {
		u.Line(centre, edge, 1.5, swingColour)
		u.Line(centre, at(arc/2, radius), 1.5, swingColour)
	}
	for i := 1; i <= steps; i++ {
		next := at(arc*(float64(i)/steps-0.5), radius)
		u.Line(edge, next, 1.5, swingColour)
		edge = next
	}
	u.Icon(ui.Disc, centre, body*scale, windupColour)

	to := u.Input().Cursor.Sub(centre)
	if l.knob(at(0, radius), "reach") {
		l.setField("reach", math.Round(to.X/scale-body))
	}
	if move.Aim == data.AtEnemy && l.knob(at(-arc/2, radius*0.75), "arc") {
		l.setField("arc", math.Round(math.Abs(math.Atan2(to.Y, to.X))*180/math.Pi/2.5)*5)
	}
}

func (l *Lab) knob(at geom.Vec, field string) (dragged bool) {
	u, grip := &l.ui, ui.Around(at, 9)
	u.Tip(grip, field)
	u.Icon(ui.Disc, at, 5, ui.White)
	return u.Dragged(grip, "edge of "+field)
}
