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
	scroll ui.Scroll

	// Whose card the mouse is over.
	pointed     frame.ID
	pointedZone int
	pointedGoal bool
}

func seconds(ticks int) string { return fmt.Sprintf("%.1f s", float64(ticks)/data.TickRate) }

func (l *Lab) crowdPanel(r ui.Rect) {
	u, f := &l.ui, l.session.Fight().Frame()
	known := l.session.Fight().Inspection()
	if known == nil {
		u.Paragraph(&r, "Today's rules play this recording differently, so only what it shows is known.", ui.Prose.In(ui.Warm))
		known = seenIn(f)
	}
	l.crowd.pointed, l.crowd.pointedZone, l.crowd.pointedGoal = 0, 0, false
	u.List(r, "crowd", &l.crowd.scroll, func(page *ui.Rect) {
		l.objectiveCard(page, &f.Objective)
		l.showHeat(page)
		for i := range f.Fighters {
			body := &f.Fighters[i]
			hunted := slices.ContainsFunc(known.Calendar, func(b frame.Booking) bool { return b.On == body.ID })
			if body.Alive() && (body.Friendly || hunted) {
				l.calendar(page.CutTop(74), body, known.Calendar)
			}
			if body.Player != 0 {
				l.showBuild(page, body.Player)
			}
			if facts := l.factsOf(body, known); body.Alive() && body.Player != 0 && len(facts) > 0 {
				l.showFacts(page, facts)
				page.CutTop(6)
			}
		}
		for _, mind := range known.Minds {
			if body := f.Fighter(mind.ID); body != nil && body.Alive() && body.Player == 0 {
				l.mindCard(page, body, mind, l.factsOf(body, known))
			}
		}
		for i := range f.Fighters {
			if body := &f.Fighters[i]; body.State == frame.Watching {
				l.onlookerCard(page, body)
			}
		}
		for i := range f.Zones {
			l.zoneCard(page, &f.Zones[i])
		}
		for i := range f.Props {
			if f.Props[i].State.Alive() {
				l.propCard(page, &f.Props[i], known)
			}
		}
	})
}

// seenIn makes what it can of an inspection from a frame alone.
func seenIn(f *frame.Frame) *frame.Inspection {
	var seen frame.Inspection
	name := func(id frame.ID, statuses frame.Statuses) {
		for _, status := range statuses.Names() {
			seen.Statuses = append(seen.Statuses, frame.Status{On: id, Name: status})
		}
	}
	for _, body := range f.Fighters {
		if body.State != frame.Watching {
			seen.Minds = append(seen.Minds, frame.Mind{ID: body.ID, State: string(body.State)})
		}
		name(body.ID, body.Statuses)
	}
	for _, prop := range f.Props {
		name(prop.ID, prop.Statuses)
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
			colour = answerColours[b.Answer]
		}
		window := ui.Rect{X: x(b.ImpactIn - b.Window), Y: track.Y + 4, W: x(b.ImpactIn) - x(b.ImpactIn-b.Window), H: track.H - 8}
		u.Fill(window, colour.Fade(0.35))
		u.Fill(ui.Rect{X: window.Right() - 2, Y: track.Y + 2, W: 2, H: track.H - 4}, colour)
		u.Tip(window, fmt.Sprintf("#%d %s lands in %d ticks", b.By, b.Move, b.ImpactIn))
		if by, room := fmt.Sprintf("#%d", b.By), window.Inset(4, 0); u.Width(by, ui.Small) <= room.W {
			u.Text(room, by, ui.Small.In(ui.White).To(ui.Right))
		}
	}
	u.Fill(ui.Rect{X: x(0), Y: track.Y, W: 1.5, H: track.H}, ui.White)
	for ticks, label := range map[int]string{0: "now", 30: "0.5 s", 60: "1 s"} {
		u.Text(ui.Rect{X: x(ticks) - 20, Y: labels.Y, W: 40, H: labels.H}, label, ui.Small.In(ui.Faint).To(ui.Centre))
	}
}

func (l *Lab) mindCard(page *ui.Rect, body *frame.Fighter, mind frame.Mind, facts []fact) {
	u, title := &l.ui, paragraph{fmt.Sprintf("#%d %s", body.ID, body.Kind), ui.Heading}
	if body.Token {
		title.style.Colour = ui.Accent
	}
	state := mind.State
	if mind.Timer > 0 && mind.Lease == 0 {
		state += " " + seconds(mind.Timer)
	}
	r, pointed := l.card(page, 16+2*cardLine+factsHeight(facts), title, state)
	if pointed {
		l.crowd.pointed = body.ID
	}
	if !u.Shows(r) {
		return
	}
	u.Text(r.CutTop(16), cmp.Or(mind.Why, body.Action, "—"), ui.Prose.In(ui.Soft))
	l.showFacts(&r, facts)
	u.Text(r.CutTop(cardLine), holdings(body, mind), ui.Small)

	scores := r.CutTop(cardLine)
	bestFirst := func(a, b frame.Fitness) int { return cmp.Compare(b.Score, a.Score) } // since not all may fit
	for _, fit := range slices.SortedStableFunc(slices.Values(mind.Fitness), bestFirst) {
		style := ui.Small.In(ui.Faint)
		if fit.Role == body.Role {
			style = style.In(ui.Accent)
		}
		text := fmt.Sprintf("%s %.2f", fit.Role, fit.Score)
		if u.Width(text, style) > scores.W {
			break
		}
		scores.CutLeft(u.Text(scores, text, style) + 10)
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
	l.ring(l.crowd.pointed, ui.Accent)
	if l.crowd.pointedGoal {
		l.showObjective(ui.Accent)
	}
	for _, z := range l.session.Fight().Frame().Zones {
		if z.ID == l.crowd.pointedZone {
			l.circle(z.Pos(), z.Radius+3, ui.Accent)
		}
	}
}

// ring circles a fighter or a prop, if it is in the fight.
func (l *Lab) ring(id frame.ID, colour ui.Colour) {
	const gap = 6
	f := l.session.Fight().Frame()
	if body := f.Fighter(id); body != nil {
		l.circle(body.Pos(), body.Radius+gap, colour)
	} else if prop := f.Prop(id); prop != nil {
		l.circle(prop.Pos(), prop.Radius+gap, colour)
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
