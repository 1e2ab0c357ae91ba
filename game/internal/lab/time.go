package lab

import (
	"fmt"
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
)

var speeds = []float64{timeline.MinSpeed, 0.25, 0.5, 1, 2, timeline.MaxSpeed}

func (l *Lab) timeDock(r ui.Rect) {
	defer l.ui.Clip(r.Inset(-margin, -margin))()
	l.hitLine(&r)
	ownRow := r.CutBottom(l.scrubRowHeight())
	row := r.CutBottom(l.ui.Target(transportHeight))
	l.frameMeter(r)
	if l.session.Shared() {
		l.sharedClock(row)
		return
	}

	l.transport(row.CutLeft(l.transportWidth()).Inset(0, (row.H-l.ui.Target(24))/2))
	state := "live"
	switch b := l.session; {
	case b.Paused():
		state = "paused"
	case b.InPast():
		state = "replay"
	case b.Fight().Frame().Over != "" || b.Watching():
		state = "over"
	}
	clock := fmt.Sprintf("tick %d · %s", l.session.Tick(), state)
	l.ui.Text(row.CutLeft(max(160, l.ui.Width(clock, ui.Code)+16)).Inset(8, 0), clock, ui.Code.In(ui.White))
	if ownRow.H > 0 {
		row = ownRow
	}
	l.scrubBar(row.Inset(6, 0))
}

// scrubRowHeight is 0 unless the scrub bar has a row to itself, as on an upright
// tablet, where a finger's buttons leave it no room.
func (l *Lab) scrubRowHeight() float64 {
	if screen := l.ui.Screen(); !l.ui.Touch() || screen.W > screen.H {
		return 0
	}
	return l.ui.Target(transportHeight)
}

const transportHeight = 34

// transportWidth is that of three keys, and of the speed between two more.
func (l *Lab) transportWidth() float64 { return 3*l.ui.Target(26) + 2*l.ui.Target(18) + 58 }

// pacer is the clock of what the scene shows: the fight, or a move being previewed.
func (l *Lab) pacer() *timeline.Pacer {
	if l.Previewing() {
		return &l.moves.pacer
	}
	return &l.session.Pacer
}

func (l *Lab) transport(r ui.Rect) {
	u, pacer := &l.ui, l.pacer()
	keys := r.CutLeft(3*u.Target(26)+6).Columns(3, 3)
	if u.IconButton(keys[0], ui.StepBack, "A tick back  ,") {
		l.stepBack()
	}
	icon, name := ui.Pause, "Pause  P"
	if pacer.Paused() {
		icon, name = ui.Play, "Play  P"
	}
	if u.IconButton(keys[1], icon, name) {
		l.togglePause()
	}
	if u.IconButton(keys[2], ui.StepOn, "A tick on  .") {
		l.stepOn()
	}
	r.CutLeft(8)
	slower, faster := r.CutLeft(u.Target(18)), r.CutRight(u.Target(18))
	u.Tip(slower, "Slower  [")
	u.Tip(faster, "Faster  ]")
	if u.Button(slower, "−", ui.Plain) {
		l.shiftSpeed(-1)
	}
	if u.Button(faster, "+", ui.Plain) {
		l.shiftSpeed(1)
	}
	u.Fill(r, ui.Well)
	u.Text(r, fmt.Sprintf("%g×", pacer.Speed()), ui.Code.In(ui.White).To(ui.Centre))
}

func (l *Lab) togglePause() { l.pacer().Pause(!l.pacer().Paused()) }

func (l *Lab) shiftSpeed(by int) {
	i, _ := slices.BinarySearch(speeds, l.pacer().Speed())
	l.pacer().SetSpeed(speeds[min(max(i+by, 0), len(speeds)-1)])
}

func (l *Lab) stride() int {
	if l.ui.Input().Shift {
		return 10
	}
	return 1
}

func (l *Lab) stepOn() {
	for range l.stride() {
		l.pacer().Step()
	}
}

func (l *Lab) stepBack() {
	l.pacer().Pause(true)
	if l.tab == movesTab && l.Previewing() {
		l.moves.preview.Seek(l.moves.preview.Frame().Tick - l.stride())
		l.moves.observe()
	} else if !l.Previewing() {
		l.session.Seek(l.session.Tick() - l.stride())
	}
}

// seek is a jump by hand, which leaves the hit that was being tried again.
func (l *Lab) seek(tick int) {
	l.session.Pause(true)
	l.hits.trial = nil
	if tick != l.session.Tick() {
		l.session.Seek(tick)
	}
}

func (l *Lab) takeControls() {
	l.hits.trial = nil
	l.session.Retune(l.overrides.Tuning())
	if l.try(l.session.TakeControls()) {
		l.session.HandTo("")
		l.session.Pause(false)
	}
}

var markColours = map[frame.EventType]ui.Colour{frame.Hit: ui.Evade, frame.Parry: ui.Parry, frame.Dodge: ui.Muted, frame.Evade: ui.Muted}

// scrubBar has this fight's marks above it, and the ghost's below.
func (l *Lab) scrubBar(r ui.Rect) {
	const grip = 4 // how near to a mark a click goes to it
	u, fight := &l.ui, l.session.Fight()
	r = r.Inset(0, (r.H-transportHeight)/2)
	end := float64(max(fight.End(), 1))
	x := func(tick int) float64 { return r.Along(min(float64(tick)/end, 1)) }
	if ghost, _ := l.session.Ghost(); ghost != nil {
		for _, m := range ghost.Marks() {
			u.Fill(ui.Rect{X: x(m.Tick) - 1, Y: r.Bottom() - 9, W: 2, H: 6}, markColours[m.Type].Fade(0.55))
		}
	}
	above, cursor := ui.Rect{X: r.X - grip, Y: r.Y, W: r.W + 2*grip, H: 12}, u.Input().Cursor
	if u.Touch() { // a finger has the whole height for the bar
		above = ui.Rect{}
	}
	var pointed *timeline.Mark
	for _, m := range fight.Marks() {
		u.Fill(ui.Rect{X: x(m.Tick) - 1.25, Y: r.Y + 3, W: 2.5, H: 8}, markColours[m.Type])
		if off := math.Abs(x(m.Tick) - cursor.X); u.Over(above) && off < grip && (pointed == nil || off < math.Abs(x(pointed.Tick)-cursor.X)) {
			pointed = &m
		}
	}
	if pointed != nil {
		u.Icon(ui.Down, geom.V(x(pointed.Tick), r.Y), 4, ui.White)
		u.Tip(above, l.describe(*pointed))
		if u.Clicked(above, "mark") {
			l.seek(pointed.Tick)
		}
	}
	track := u.Reach(ui.Rect{X: r.X, Y: r.Y + 12, W: r.W, H: 14})
	if share, dragged := u.Slider(track, "scrub", float64(l.session.Tick())/end, ui.Accent); dragged {
		l.seek(int(math.Round(share * end)))
	}
}
