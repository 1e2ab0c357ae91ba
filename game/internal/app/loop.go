package app

import (
	"encoding/json"
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/audio"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/timeline"
	"outnumbered/input"
	"outnumbered/render"
)

// In ticks.
const (
	retryDelay = 40                // a fight's last frantic presses must not skip its result
	skip       = 5 * data.TickRate // how far left and right go in a recording
)

// loop is the game as a player has it: a scene, devices, time and sound.
type loop struct {
	options  Options
	scene    *scene
	controls input.Controls
	pacer    timeline.Pacer
	mixer    *audio.Mixer

	clock   clock
	begun   bool
	focused bool
}

func newLoop(o Options) *loop {
	l := &loop{options: o, scene: newScene(o.Fight, o.Art, o.Lab), mixer: audio.NewMixer(o.Sounds)}
	l.mixer.SetMusic(audio.FightMusic)
	return l
}

// Update runs once a draw. It is all that touches the system; the rest is in update.
func (l *loop) Update() error {
	if !l.begun {
		l.begun = true
		audio.Play(l.mixer)
		l.announce()
	}
	l.focus(ebiten.IsFocused())
	l.update(input.Read(), l.clock.elapsed())
	if l.controls.Pressed(input.Fullscreen) {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	return nil
}

// focus pauses for a player who turns to another window. A designer with the lab
// open has gone to an editor, and wants to see the fight go on.
func (l *loop) focus(focused bool) {
	if l.focused && !focused && !l.scene.lab {
		l.pause(true)
	}
	l.focused = focused
}

func (l *loop) update(devices input.Reading, elapsed time.Duration) {
	l.controls.Update(devices)
	l.obey()
	for range l.pacer.Due(elapsed, l.scene.view.Pace()) {
		if l.scene.advance(l.player) {
			l.announce()
		}
	}
}

// obey carries out the presses that are meant for the game and not for the hero.
func (l *loop) obey() {
	c, watching := &l.controls, l.scene.live() == nil
	if c.Pressed(input.Lab) {
		l.scene.lab = !l.scene.lab
	}
	switch {
	case c.Unplugged():
		l.pause(true)
	case c.Pressed(input.Pause):
		l.pause(!l.pacer.Paused())
	case c.Pressed(input.Retry) && (l.scene.since >= retryDelay || l.ranOut()):
		l.retry()
	case watching && c.Pressed(input.Left):
		l.seek(l.scene.fight.Frame().Tick - skip)
	case watching && c.Pressed(input.Right):
		l.seek(l.scene.fight.Frame().Tick + skip)
	}
}

// pause never stops a fight that is over, whose result needs the screen.
func (l *loop) pause(paused bool) {
	paused = paused && l.scene.shown.Over == ""
	l.pacer.Pause(paused)
	l.mixer.Pause(paused)
	l.controls.Drop()
}

func (l *loop) retry() {
	l.pause(false)
	live := l.scene.live()
	if live == nil {
		l.seek(0)
		return
	}
	setup := live.Setup()
	setup.Tuning = live.Tuning()
	if l.options.Reseed {
		setup.Seed = RandomSeed()
	}
	l.scene.fight = timeline.NewLive(setup)
	l.seek(0)
}

func (l *loop) seek(tick int) {
	l.scene.fight.Seek(tick)
	l.scene.follow()
	l.announce()
}

// ranOut reports whether a recording has ended with its fight undecided.
func (l *loop) ranOut() bool {
	s := l.scene
	return s.live() == nil && s.shown.Over == "" && s.shown.Tick == s.fight.End()
}

// player is the pilot who holds the devices.
func (l *loop) player(f *frame.Frame) combat.Command {
	var toCursor geom.Vec
	if body := f.Fighter(f.Players[0].Body); body != nil {
		toCursor = l.scene.view.ToWorld(l.controls.Cursor()).Sub(body.Pos())
	}
	return l.controls.Take(toCursor)
}

// eventLine is what Options.Events gets.
type eventLine struct {
	Seed   uint64        `json:"seed"`
	Tick   int           `json:"tick"`
	Events []frame.Event `json:"events,omitempty"`
}

// announce tells the ears, the hands and any script of the tick just shown.
func (l *loop) announce() {
	s := l.scene
	l.mixer.Observe(&s.shown, s.fight.Tuning())
	if s.live() != nil {
		l.controls.Rumble(s.view.Rumble())
	}
	if out := l.options.Events; out != nil && (s.shown.Tick == 0 || len(s.shown.Events) > 0) {
		// A script that has stopped listening is no reason to stop the game.
		_ = json.NewEncoder(out).Encode(eventLine{s.fight.Seed(), s.shown.Tick, s.shown.Events})
	}
}

func (l *loop) Draw(screen *ebiten.Image) {
	alpha := l.pacer.Alpha()
	if l.ranOut() {
		alpha = 1
	}
	l.scene.draw(screen, alpha, l.captions())
}

func (l *loop) captions() render.Options {
	s, o := l.scene, render.Options{Prompts: promptsOf(&l.controls)}
	if s.live() == nil {
		o.Prompts = render.Prompts{Retry: o.Prompts.Retry}
	}
	switch {
	case l.ranOut():
		o.Banner, o.Hint = "END OF THE RECORDING", o.Prompts.Retry+" plays it again"
	case l.pacer.Paused():
		o.Banner = "PAUSED"
		o.Hint = fmt.Sprintf("%s resumes · %s, seed %d, tick %d", l.controls.Prompt(input.Pause), s.fight.Scenario().Name, s.fight.Seed(), s.shown.Tick)
	case s.live() == nil && s.shown.Tick < skip && s.shown.Over == "":
		o.Hint = "A recording · left and right skip five seconds"
	}
	return o
}
