package app

import (
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/audio"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/ui"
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
	pointer  ui.Reader
	mixer    *audio.Mixer
	sounds   *audio.Bank  // that the mixer has
	told     *data.Tuning // as of the last line of events

	screen  image.Point
	clock   clock
	elapsed time.Duration // from the update before to the last
	begun   bool
	focused bool
	paused  bool            // as of the last update
	stop    <-chan struct{} // closed when the system asks the program to end
}

func newLoop(o Options) *loop {
	l := &loop{options: o, scene: newScene(o), mixer: audio.NewMixer(o.Sounds), sounds: o.Sounds, screen: image.Pt(1280, 720)}
	l.scene.played, l.told = l.announce, o.Fight.Tuning()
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
	if files := ebiten.DroppedFiles(); files != nil {
		l.scene.lab.Drop(files)
	}
	if ebiten.IsWindowBeingClosed() {
		l.scene.lab.AskToQuit()
	}
	l.focus(ebiten.IsFocused())
	l.elapsed = l.clock.elapsed()
	l.update(input.Read(), l.pointer.Read(), l.elapsed)
	if l.controls.Pressed(input.Fullscreen) {
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	select {
	case <-l.stop:
		return ebiten.Termination
	default:
	}
	if l.scene.lab.MayQuit() {
		return ebiten.Termination
	}
	return nil
}

// focus pauses for a player who turns to another window. A designer with the lab
// open has gone to an editor and wants to see the fight go on.
func (l *loop) focus(focused bool) {
	if l.focused && !focused && !l.scene.lab.IsOpen() {
		l.pause(true)
	}
	l.focused = focused
}

// update gives the lab the first look at the devices, and the hero what is left.
func (l *loop) update(devices input.Reading, widgets ui.Input, elapsed time.Duration) {
	s := l.scene
	s.lab.Update(widgets, l.screen.X, l.screen.Y, elapsed)
	if s.lab.HasMouse() {
		devices.Mouse = input.Switches[ebiten.MouseButton]{}
	}
	if s.lab.HasKeys() {
		devices.Keys.Down = nil
		devices.Keys.Pressed = slices.DeleteFunc(devices.Keys.Pressed, func(key ebiten.Key) bool { return key != ebiten.KeyF1 })
	}
	l.controls.Update(devices)
	l.obey()
	l.keepUp()
	if s.lab.Studying() {
		return
	}
	wasPaused := s.bench.Paused()
	for range s.bench.Due(elapsed, s.view.Pace()) {
		if s.advance(l.player); s.bench.Paused() && !wasPaused {
			break
		}
	}
}

// keepUp follows what the lab may have changed, and drops the presses made while
// no tick could take them.
func (l *loop) keepUp() {
	s := l.scene
	paused := s.bench.Paused() || s.lab.Studying()
	stepping := paused && s.lab.IsOpen() && !s.lab.Studying() // a designer may press, and then step
	if (paused || l.paused) && !stepping || s.bench.InPast() {
		l.controls.Drop()
	}
	if paused != l.paused {
		l.paused = paused
		l.mixer.Pause(paused)
	}
	if s.media.Sounds != l.sounds {
		l.sounds = s.media.Sounds
		l.mixer.SetBank(l.sounds)
	}
}

// obey carries out the presses that are meant for the game and not for the hero.
func (l *loop) obey() {
	c, b := &l.controls, l.scene.bench
	if c.Pressed(input.Lab) {
		l.scene.lab.Toggle()
	}
	switch {
	case l.scene.lab.Studying():
	case c.Unplugged():
		l.pause(true)
	case c.Pressed(input.Pause):
		l.pause(!b.Paused())
	case c.Pressed(input.Retry) && (l.scene.since >= retryDelay || l.ranOut()):
		l.retry()
	case b.Watching() && c.Pressed(input.Left):
		b.Seek(b.Tick() - skip)
	case b.Watching() && c.Pressed(input.Right):
		b.Seek(b.Tick() + skip - 1)
		l.scene.advance(l.player) // so that the last tick's events are heard
	}
}

// pause never stops a fight that is over, whose result needs the screen.
func (l *loop) pause(paused bool) { l.scene.bench.Pause(paused && l.scene.shown.Over == "") }

func (l *loop) retry() {
	l.pause(false)
	l.controls.Drop()
	switch b := l.scene.bench; {
	case b.Watching():
		b.Seek(0)
		l.announce()
	case l.options.Reseed:
		l.scene.lab.Retry(RandomSeed())
	default:
		l.scene.lab.Retry(b.Fight().Seed())
	}
}

// ranOut reports whether a recording has ended with its fight undecided.
func (l *loop) ranOut() bool {
	b := l.scene.bench
	return b.Watching() && l.scene.shown.Over == "" && !b.InPast()
}

// player is the pilot who holds the devices.
func (l *loop) player(f *frame.Frame) []combat.Command {
	var toCursor geom.Vec
	if body := f.Fighter(f.Players[0].Body); body != nil {
		toCursor = l.scene.view.ToWorld(l.controls.Cursor()).Sub(body.Pos())
	}
	return []combat.Command{l.controls.Take(toCursor)}
}

// eventLine is what Options.Events gets.
type eventLine struct {
	Seed   uint64        `json:"seed"`
	Tick   int           `json:"tick"`
	Events []frame.Event `json:"events,omitempty"`
	Edits  data.Values   `json:"edits,omitempty"`
}

// announce tells the ears, the hands and any script of the tick just shown.
func (l *loop) announce() {
	s, f := l.scene, l.scene.bench.Fight()
	if !l.paused || s.shown.Tick == 0 {
		l.mixer.Observe(&s.shown, f.Tuning())
	}
	if !s.bench.Watching() && !s.bench.InPast() {
		l.controls.Rumble(s.view.Rumble())
	}
	if l.options.Events == nil {
		return
	}
	line := eventLine{Seed: f.Seed(), Tick: s.shown.Tick, Events: s.shown.Events}
	if f.Tuning() != l.told {
		line.Edits, l.told = f.Tuning().Diff(l.told), f.Tuning()
	}
	if line.Tick == 0 || len(line.Events)+len(line.Edits) > 0 {
		// A script that has stopped listening is no reason to stop the game.
		_ = json.NewEncoder(l.options.Events).Encode(line)
	}
}

func (l *loop) Draw(screen *ebiten.Image) {
	began, alpha := time.Now(), l.scene.bench.Alpha()
	if l.screen = screen.Bounds().Size(); l.ranOut() {
		alpha = 1
	}
	l.scene.draw(screen, alpha, l.captions())
	l.scene.lab.NoteDraw(time.Since(began), l.elapsed)
}

func (l *loop) captions() render.Options {
	s, o := l.scene, render.Options{Prompts: promptsOf(&l.controls)}
	if s.bench.Watching() {
		o.Prompts = render.Prompts{Retry: o.Prompts.Retry}
	}
	switch {
	case l.ranOut():
		o.Banner, o.Hint = "END OF THE RECORDING", o.Prompts.Retry+" plays it again"
	case s.bench.Paused():
		o.Banner = "PAUSED"
		o.Hint = fmt.Sprintf("%s resumes · %s, seed %d, tick %d", l.controls.Prompt(input.Pause), s.bench.Fight().Scenario().Name, s.bench.Fight().Seed(), s.shown.Tick)
	case s.bench.Watching() && s.shown.Tick < skip && s.shown.Over == "":
		o.Hint = "A recording · left and right skip five seconds"
	}
	return o
}
