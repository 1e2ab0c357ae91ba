package app

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/audio"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/screens"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

// skip is how many ticks left and right go in a recording.
const skip = 5 * data.TickRate

// loop is the game as players have it: a viewer, devices, time, sound and screens.
type loop struct {
	viewer  *viewer
	game    *flow.Game
	screens *screens.Screens
	store   save.Store

	seats    input.Seats
	pointer  ui.Reader
	fingers  fingers
	speaker  speaker
	eventLog eventLog
	window   windowState
	governor governor

	sharedPacer timeline.Pacer // which the lab cannot reach
	rehearsal   *rehearsal     // nil unless the lab has added lag
	shownRoom   string         // in the page's address

	screen  image.Point
	clock   clock
	elapsed time.Duration // from the update before to the last
	begun   bool
	waiting bool            // the fight, as of the last update
	stop    <-chan struct{} // closed when the system asks the program to end
}

func newLoop(o Options) (*loop, error) {
	v := newViewer(o)
	saved, trouble := save.Open(o.Store)
	game, err := flow.New(flow.Parts{Session: v.session, Folder: v.folder, Save: saved, Unread: trouble, Reseed: o.Reseed, LastHit: v.lab.LastHit, Now: time.Now, Network: networkFor(v, o)})
	if err != nil {
		return nil, err
	}
	if !reopensFullscreen {
		game.Settings().Fullscreen = false
	}
	l := &loop{viewer: v, game: game, store: o.Store, speaker: newSpeaker(o.Sounds), eventLog: eventLog{out: o.Events}, screen: image.Pt(1280, 720)}
	l.fingers.buzz = func(d time.Duration) { ebiten.Vibrate(&ebiten.VibrateOptions{Duration: d, Magnitude: 1}) }
	if o.Pack.Dir != "" { // before the screens are made, or they would fade it in
		game.PlayPack(o.Pack)
	} else if o.Title {
		game.ToTitle()
	}
	if o.Room.Code != "" {
		game.Join(o.Room.Code, o.Room.Create)
	}
	v.lab.PlayPacksIn(l)
	if o.Drafts {
		v.lab.KeepDrafts(o.Store)
	}
	l.screens = screens.New(game, &l.seats, v.lab)
	v.played, v.own = l.announce, l.ownHeroes
	l.announce()
	return l, nil
}

// Update runs once a draw. It is all that touches the system; the rest is in update.
func (l *loop) Update() error {
	if !l.begun {
		l.begun = true
		audio.Play(l.speaker.mixer)
	}
	if files := ebiten.DroppedFiles(); files != nil {
		l.drop(files)
	}
	if ebiten.IsWindowBeingClosed() {
		l.viewer.lab.AskToQuit()
	}
	if full, change := l.followWindow(ebiten.IsFocused(), ebiten.IsFullscreen()); change {
		l.setFullscreen(full)
	}
	l.elapsed, l.fingers.reading = l.clock.elapsed(), l.fingers.screen.Read()
	l.update(input.Read(), l.pointer.Read(), l.elapsed)
	if l.game.AtEase() || l.screens.Holding() { // a question would hide a fight's cues
		save.AskToPersist()
	}
	select {
	case <-l.stop:
		return ebiten.Termination
	default:
	}
	if l.viewer.lab.MayQuit() {
		return ebiten.Termination
	}
	return nil
}

// update offers the devices to the lab, then to the screens, and last to the heroes.
func (l *loop) update(devices input.Reading, widgets ui.Input, elapsed time.Duration) {
	lab, display := l.viewer.lab, l.display() // as it was drawn, whatever device is now picked up
	l.feel(&devices, &widgets, elapsed)
	wasOpen := lab.IsOpen()
	lab.Update(widgets, display, elapsed)
	if lab.IsOpen() && !wasOpen { // by a key of its own
		l.screens.Dismiss()
	}
	if lab.HasMouse() {
		devices.Mouse = input.Switches[ebiten.MouseButton]{}
		widgets = ui.Input{Cursor: widgets.Cursor}
	}
	if lab.HasKeys() {
		devices.Keys.Down = nil
		devices.Keys.Pressed = slices.DeleteFunc(devices.Keys.Pressed, func(key ebiten.Key) bool { return key != ebiten.KeyF1 })
	}
	l.seats.Update(devices)
	l.game.SetPlayers(l.seats.Count())
	l.rehearse(elapsed)
	l.game.Exchange(elapsed)
	l.followRoom()
	l.obey()

	hadPage := l.screens.Page() != ""
	if lab.IsOpen() {
		l.game.Disqualify()
	} else {
		l.screens.Update(widgets, display, elapsed)
		if sound := l.screens.Sound(); sound != "" {
			l.speaker.mixer.Sound(sound)
		}
	}
	if l.screens.WantsToQuit() {
		lab.AskToQuit()
	}
	if file, picked := l.screens.WantsPack(); picked {
		lab.OfferPack(file)
	}
	if l.screens.WantsLab() {
		l.toggleLab()
	}
	l.dropPresses(hadPage)
	l.speaker.follow(l.game, l.viewer.media.Sounds, l.silent())
	l.eventLog.screen(l.game, l.screens.Page())
	if l.held() {
		return
	}
	if l.governor.observe(elapsed); l.game.Peer() != nil {
		l.stepTogether(l.game.Peer(), elapsed)
	} else {
		l.step(elapsed)
	}
}

// step plays the ticks that are due.
func (l *loop) step(elapsed time.Duration) {
	v := l.viewer
	wasPaused, fight := v.session.Paused(), l.game.Fights()
	for range v.session.Due(elapsed, v.view.Pace()*l.game.Pace()) {
		if !l.game.Step(l.players) {
			v.linger()
		}
		if v.session.Paused() && !wasPaused || l.game.Fights() != fight {
			break
		}
	}
}

// held reports whether something else has the screen, and the fight waits for it.
func (l *loop) held() bool {
	if peer := l.game.Peer(); peer != nil && peer.State() != online.Alone {
		return false
	}
	return l.viewer.lab.Previewing() || l.screens.Holding()
}

// silent reports whether sound should wait too. The music plays on under a page,
// unless the player has gone to another window.
func (l *loop) silent() bool {
	return l.viewer.session.Paused() || l.viewer.lab.Previewing() || l.screens.Page() != "" && l.window.left
}

// dropPresses forgets those that a page took, or that no tick could.
func (l *loop) dropPresses(hadPage bool) {
	v := l.viewer
	waited := l.waiting
	l.waiting = l.held() || v.session.Paused()
	stepping := v.session.Paused() && v.lab.IsOpen() && !l.held() // a designer may press, and then step
	if (l.waiting || waited) && !stepping || v.session.InPast() || hadPage && !v.lab.IsOpen() {
		l.seats.Drop()
	}
}

// obey carries out the presses that are meant for neither a hero nor a page.
func (l *loop) obey() {
	b, lab, page := l.viewer.session, l.viewer.lab, l.screens.Page()
	if l.seats.Pressed(input.Fullscreen) {
		l.game.Settings().Fullscreen = !l.window.full
	}
	if l.seats.Pressed(input.Lab) && page != screens.SettingsPage {
		l.toggleLab()
	}
	switch {
	case lab.Previewing():
	case l.seats.Lost():
		l.pause()
	case lab.IsOpen() && l.seats.Pressed(input.Pause):
		b.Pause(!b.Paused())
	case !lab.IsOpen() && page != "":
	case l.seats.Pressed(input.Retry) && (l.ranOut() || lab.IsOpen() && l.game.Place() == flow.Single && l.game.Result() != nil):
		lab.Confirm(l.game.Retry)
		l.seats.Drop()
	case b.Watching() && l.seats.Pressed(input.Left):
		b.Seek(b.Tick() - skip)
	case b.Watching() && b.InPast() && l.seats.Pressed(input.Right):
		b.Seek(min(b.Tick()+skip, b.Fight().End()) - 1) // the last of them is played, so that its events are heard
	}
}

// toggleLab keeps a paused fight paused, in the lab's own way.
func (l *loop) toggleLab() {
	paused := l.screens.Holding()
	l.screens.Dismiss()
	l.viewer.lab.Toggle()
	if paused {
		l.viewer.session.Pause(true)
	}
}

func (l *loop) pause() {
	if l.viewer.lab.IsOpen() {
		l.viewer.session.Pause(true)
	} else {
		l.screens.Pause()
	}
}

// ranOut reports whether a recording has ended with its fight undecided.
func (l *loop) ranOut() bool {
	b := l.viewer.session
	return b.Watching() && l.viewer.shown.Over == "" && !b.InPast()
}

// players is the pilot who holds the devices, unless a page does.
func (l *loop) players(f *frame.Frame) []combat.Command {
	if l.screens.Page() != "" && !l.viewer.lab.IsOpen() {
		return nil
	}
	return l.seats.Commands(f, l.viewer.view.ToWorld)
}

// announce tells the ears, the hands and any script of the tick just shown.
func (l *loop) announce() {
	v := l.viewer
	if l.game.Place() == flow.Title {
		return
	}
	if !v.session.Paused() || v.shown.Tick == 0 {
		l.speaker.mixer.SetOwn(l.ownHeroes()...)
		l.speaker.mixer.Observe(&v.shown, v.session.Fight().Tuning())
	}
	if !v.session.Watching() && !v.session.InPast() {
		for player := range l.seats.Count() {
			l.seats.Player(player + 1).Rumble(v.view.Rumble() * l.game.Settings().Rumble)
		}
		l.buzzOnParry(&v.shown)
	}
	l.eventLog.tick(v.session.Fight(), &v.shown)
}
