package lab

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/ui"
)

type crowdPanel struct {
	scroll  ui.Scroll
	pointed frame.ID // whose card the mouse is over
}

func seconds(ticks int) string { return fmt.Sprintf("%.1f s", float64(ticks)/data.TickRate) }

func (l *Lab) crowdPanel(r ui.Rect) {
	u, f := &l.ui, l.session.Fight().Frame()
	known := l.session.Fight().Inspection()
	if known == nil {
		u.Paragraph(&r, "Today's rules play this recording differently, so only what it shows is known.", ui.Prose.In(ui.Warm))
		known = seenIn(f)
	}
	l.crowd.pointed = 0
	u.List(r, "crowd", &l.crowd.scroll, func(page *ui.Rect) {
		for i := range f.Fighters {
			body := &f.Fighters[i]
			hunted := slices.ContainsFunc(known.Calendar, func(b frame.Booking) bool { return b.On == body.ID })
			if body.Alive() && (body.Friendly || hunted) {
				l.calendar(page.CutTop(74), body, known.Calendar)
			}
		}
		for _, mind := range known.Minds {
			if body := f.Fighter(mind.ID); body != nil && body.Alive() && body.Player == 0 {
				l.mindCard(page.CutTop(74), body, mind)
			}
		}
	})
}

// seenIn makes what it can of an inspection from a frame alone.
func seenIn(f *frame.Frame) *frame.Inspection {
	var seen frame.Inspection
	for _, body := range f.Fighters {
		seen.Minds = append(seen.Minds, frame.Mind{ID: body.ID, State: string(body.State)})
	}
	for _, c := range f.Cues {
		seen.Calendar = append(seen.Calendar, frame.Booking{By: c.By, On: c.On, Answer: c.Answer, ImpactIn: c.ImpactIn, Window: c.Window, Live: true})
	}
	return &seen
}

// calendar shows the impacts booked on a target, which slide left toward now.
func (l *Lab) calendar(r ui.Rect, target *frame.Fighter, bookings []frame.Booking) {
	const past, future = 20, 90 // ticks
	u, f := &l.ui, l.session.Fight().Frame()
	if !u.Shows(r) {
		return
	}
	title, out := r.CutTop(22), 0
	u.Text(title, fmt.Sprintf("Impacts on #%d %s", target.ID, target.Kind), ui.Heading)
	for _, body := range f.Fighters {
		if body.Token && body.Target == target.ID {
			out++
		}
	}
	if i := slices.IndexFunc(f.Rings, func(ring frame.Ring) bool { return ring.On == target.ID }); i >= 0 {
		u.Text(title, fmt.Sprintf("%d of %d tokens out", out, f.Rings[i].Tokens), ui.Small.To(ui.Right))
	}
	track, labels := r.CutTop(26), r.CutTop(16)
	u.Fill(track, ui.Well)
	x := func(ticks int) float64 { return track.Along(min(max(float64(ticks+past)/(past+future), 0), 1)) }
	for _, b := range bookings {
		if b.On != target.ID {
			continue
		}
		colour := ui.Faint
		if b.Live {
			colour = map[frame.Answer]ui.Colour{frame.AnswerParry: ui.Parry, frame.AnswerEvade: ui.Evade}[b.Answer]
		}
		window := ui.Rect{X: x(b.ImpactIn - b.Window), Y: track.Y + 4, W: x(b.ImpactIn) - x(b.ImpactIn-b.Window), H: track.H - 8}
		u.Fill(window, colour.Fade(0.35))
		u.Fill(ui.Rect{X: window.Right() - 2, Y: track.Y + 2, W: 2, H: track.H - 4}, colour)
		u.Tip(window, fmt.Sprintf("#%d %s lands in %d ticks", b.By, b.Move, b.ImpactIn))
		u.Text(window.Inset(4, 0), fmt.Sprintf("#%d", b.By), ui.Small.In(ui.White).To(ui.Right))
	}
	u.Fill(ui.Rect{X: x(0), Y: track.Y, W: 1.5, H: track.H}, ui.White)
	for ticks, label := range map[int]string{0: "now", 30: "0.5 s", 60: "1 s"} {
		u.Text(ui.Rect{X: x(ticks) - 20, Y: labels.Y, W: 40, H: labels.H}, label, ui.Small.In(ui.Faint).To(ui.Centre))
	}
}

func (l *Lab) mindCard(r ui.Rect, body *frame.Fighter, mind frame.Mind) {
	u := &l.ui
	if !u.Shows(r) {
		return
	}
	u.Fill(r.CutTop(1), ui.Well)
	if u.Over(r) {
		l.crowd.pointed = body.ID
		u.Fill(r.Inset(-4, 0), ui.Well.Fade(0.7))
	}
	r.CutTop(4)
	title, name := r.CutTop(17), ui.Heading
	if body.Token {
		name = name.In(ui.Accent)
	}
	title.CutLeft(u.Text(title, fmt.Sprintf("#%d %s", body.ID, body.Kind), name) + 8)
	state := mind.State
	if mind.Timer > 0 && mind.Lease == 0 {
		state += " " + seconds(mind.Timer)
	}
	u.Text(title, state, ui.Code.In(ui.White).To(ui.Right))
	u.Text(r.CutTop(16), cmp.Or(mind.Why, body.Action, "—"), ui.Prose.In(ui.Soft))
	u.Text(r.CutTop(15), holdings(body, mind), ui.Small)

	scores := r.CutTop(15)
	for _, fit := range mind.Fitness {
		style := ui.Small.In(ui.Faint)
		if fit.Role == body.Role {
			style = style.In(ui.Accent)
		}
		scores.CutLeft(u.Text(scores, fmt.Sprintf("%s %.2f", fit.Role, fit.Score), style) + 10)
	}
}

// holdings reads like "attacker · on #1 · slot 3 · token, lease 2.1 s".
func holdings(body *frame.Fighter, mind frame.Mind) string {
	parts := []string{cmp.Or(body.Role, "no role"), "no target", "no slot", "no token"}
	if body.Target != 0 {
		parts[1] = fmt.Sprintf("on #%d", body.Target)
	}
	if body.Slot != 0 {
		parts[2] = fmt.Sprintf("slot %d", body.Slot)
	}
	if mind.Lease > 0 {
		parts[3] = "token, lease " + seconds(mind.Lease)
	} else if body.Token {
		parts[3] = "token"
	}
	return strings.Join(parts, " · ")
}

func (l *Lab) pointAtCrowd() {
	if body := l.session.Fight().Frame().Fighter(l.crowd.pointed); body != nil {
		l.circle(body.Pos(), body.Radius+6, ui.Accent)
	}
}

// circle rings a place on the ground.
func (l *Lab) circle(at geom.Vec, radius float64, colour ui.Colour) {
	const step = 10 // degrees
	point := func(degrees float64) geom.Vec {
		return l.ui.Points(l.game.View().ToScreen(at.Add(geom.Heading(degrees).Scale(radius))))
	}
	for degrees := 0.0; degrees < 360; degrees += step {
		l.ui.Line(point(degrees), point(degrees+step), 2, colour)
	}
}
