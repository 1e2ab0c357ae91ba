package hud

import (
	"strconv"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/indicator"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// boss is the one whose bar is shown, in its own body or hidden in another.
type boss struct {
	frame.Ghost
	body     frame.ID
	arriving bool
}

// bossOf returns the first boss that is alive, or the zero boss.
func bossOf(f *frame.Frame, t *data.Tuning) (first boss) {
	for i := range f.Fighters {
		var found boss
		switch b := &f.Fighters[i]; {
		case b.Ghost.ID != 0 && rig.IsBoss(&frame.Fighter{Kind: b.Ghost.Kind, Stage: b.Ghost.Stage}, t):
			found = boss{Ghost: b.Ghost, body: b.ID}
		case b.Alive() && rig.IsBoss(b, t):
			found = boss{frame.Ghost{ID: b.ID, Kind: b.Kind, HP: b.HP, MaxHP: b.MaxHP, Stage: b.Stage}, b.ID, indicator.Arriving(b, t)}
		default:
			continue
		}
		if first.ID == 0 || found.ID < first.ID {
			first = found
		}
	}
	return first
}

func (b boss) hidden() bool { return b.body != b.ID }

// bossBar is what the HUD knows of the boss.
type bossBar struct {
	boss
	card   data.Card
	stages []*data.Stage // none if the tuning does not know its kind
	health scene.Gauge
	tuning *data.Tuning // that the card and the stages are from
}

// observe takes in a tick, and returns any news of the boss.
func (bar *bossBar) observe(f *frame.Frame, t *data.Tuning) (news message) {
	was, now := bar.boss, bossOf(f, t)
	if body := f.Fighter(was.ID); body != nil && (body.State == frame.Dead || body.State == frame.Falling) {
		news = newMessage(f.Tick, strings.ToUpper(bar.card.Title)+" FALLS", "", paint.White)
		news.low, news.about = true, was.ID
	}
	if now.ID != was.ID {
		*bar = bossBar{}
	}
	if bar.boss = now; now.ID == 0 {
		return news
	}
	if bar.tuning != t {
		bar.tuning, bar.card, bar.stages = t, t.Card("enemy."+now.Kind), stagesOf(t, now.Kind)
	}
	bar.health.Observe(now.HP / now.MaxHP)
	if stage := bar.stage(); stage != nil && !now.arriving && (was.ID == now.ID && was.arriving || staged(f, now.ID)) {
		card := t.Card("stage." + stage.Name)
		news = newMessage(f.Tick, "PHASE "+strconv.Itoa(now.Stage)+" · "+strings.ToUpper(card.Title), card.Text, paint.White)
		news.low, news.about = true, now.ID
	}
	return news
}

func staged(f *frame.Frame, id frame.ID) bool {
	for i := range f.Events {
		if e := &f.Events[i]; e.Type == frame.Stage && e.By == id {
			return true
		}
	}
	return false
}

func stagesOf(t *data.Tuning, name string) (stages []*data.Stage) {
	if kind := t.Kind(name); kind != nil {
		for _, name := range kind.Stages {
			stages = append(stages, t.Stage(name))
		}
	}
	return stages
}

// stage returns the present one, or nil.
func (bar *bossBar) stage() *data.Stage {
	if i := bar.Stage - 1; i >= 0 && i < len(bar.stages) {
		return bar.stages[i]
	}
	return nil
}

// state says what stands between the players and the boss, at length and in a word.
func (bar *bossBar) state(body *scene.Actor) (long, short string, c paint.Colour) {
	switch stage := bar.stage(); {
	case bar.hidden():
		return "HIDING IN A BODY", "HIDING", indicator.HauntColour
	case body.Warded:
		return "WARDED BY ITS SUMMONS", "WARDED", lightOf(body)
	case body.Plated:
		return "PLATED AGAINST BLADES", "PLATED", paint.Steel.Dim(0.85)
	case stage != nil && !bar.arriving && (stage.Ward && len(stage.Summons) > 0 || stage.Plating > 0):
		return "EXPOSED", "EXPOSED", paint.White
	}
	return "", "", paint.White
}

func lightOf(a *scene.Actor) paint.Colour {
	figure := a.Animator.Figure(1)
	return figure.Light()
}

// placeBossBar puts the bar at the foot of the screen, since a boss is tall and
// its head needs the top. It is as wide as it can be and still stay low.
func (p page) placeBossBar(bar *bossBar) paint.Box {
	const height = 50
	if bar.ID == 0 {
		return nowhere
	}
	var want paint.Box
	for _, width := range [...]float64{p.sized(440, 320), p.sized(400, 320), 280, 210} {
		want = boxAt((p.width-width)/2, p.height-p.margin-height, width, height)
		if box := p.findAside(want); box.Lo.Y > want.Lo.Y-height {
			return p.take(box)
		}
	}
	// With no room at the foot, the top is better than the middle. On an upright
	// phone, a place above the meters is as good as in the middle.
	if box := p.findAside(want); box != nowhere && (!p.Touch || p.UnderThumbs()) {
		return p.take(box)
	}
	return p.insist(boxAt(want.Lo.X, p.margin, want.Size().X, height))
}

func (p page) bossBar(bar *bossBar, box paint.Box) {
	const thick, rivetPitch = 12, 22
	body := p.Actor(bar.body)
	if box == nowhere || body == nil {
		return
	}
	x, y, width := box.Lo.X, box.Lo.Y+28, box.Size().X
	name, size, small, phase := strings.ToUpper(bar.card.Title), p.sized(21, 17), display(smallPrint), ""
	if bar.Stage > 0 && len(bar.stages) != 1 {
		phase = "PHASE " + strconv.Itoa(bar.Stage)
	}
	status, short, colour := bar.state(body)
	if display(size).Width(name)+small.Width(phase+status)+3*gap > width {
		status = short
	}
	room := width - p.write(status, x+width, y-15, smallPrint, paint.Right, colour) - gap
	size = shrunk(name, size, room-1)
	used := p.write(display(size).Elide(name, room), x, y-17, size, paint.Left, paint.White) + gap
	if used+small.Width(phase) <= room {
		p.write(phase, x+used, y-15, smallPrint, paint.Left, paint.Muted.Dim(1.2))
	}
	health := bar.health
	if bar.arriving {
		health = share(health.Share * space.Smooth(space.Ramp(0.05, 0.7, body.Progress)))
	}
	p.meter(x, y, width, thick, health, colour)
	for along := rivetPitch / 2.0; body.Plated && !bar.hidden() && along < width*health.Share-4; along += rivetPitch {
		p.Disc(p.at(x+along-1, y+thick/2), 2*p.point, paint.Trough)
	}
	for i, stage := range bar.stages {
		if stage.Below > 0 && stage.Below < 1 {
			p.stageMark(x+width*stage.Below, y, thick, i < bar.Stage)
		}
	}
	if body.Strain > 0 { // a host's too, since breaking that drives the boss out
		p.meter(x-5, y+18, width, 4, share(body.Strain), paint.Steel)
	}
}

// stageMark crosses the bar where a stage begins, and dims once that is reached.
func (p page) stageMark(x, y, height float64, reached bool) {
	colour := paint.White
	if reached {
		colour = paint.Muted.Dim(0.6)
	}
	p.plate(x-3, y-4, 8, height+8, paint.Ink)
	p.plate(x-0.5, y-3, 2.5, height+6, colour)
}
