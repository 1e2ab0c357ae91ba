// Package screens is all that the game shows over a fight: the title, the pause
// menu, the rooftop's lists and the results.
//
//	s := screens.New(game, seats, lab)
//	s.Update(pointer, display, elapsed)
//	if !s.Holding() { /* step the fight */ }
//	view.Draw(s.Scene(screen), alpha, s.Decorate(options))
//	s.Draw(screen, art)
//
// A page is a function that lays itself out and acts on what is chosen, by
// calling the [flow.Game]. Only Draw needs a display.
package screens

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/audio"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/transfer"
	"outnumbered/game/internal/ui"
	"outnumbered/game/internal/ui/menu"
	"outnumbered/input"
	"outnumbered/render"
)

// page is one screenful, and where its highlight is.
type page struct {
	name  string
	show  func()
	menu  menu.Menu
	focus int // among buttons that are side by side
	age   time.Duration
	wait  time.Duration // for calm, before it takes a press
	part  string        // of a page that has several
	types bool          // letters are text there, and not menu keys

	labels []string // of its entries, as they last were

	scroll ui.Scroll   // of its sheet
	offer  *flow.Offer // that it shows, if any
}

// Screens is a stack of pages, of which the top one shows.
type Screens struct {
	game    *flow.Game
	ui      ui.UI
	display ui.Display
	seats   *input.Seats
	actor   int // the player who last pressed anything, from 1
	nav     input.Nav
	pages   []*page
	fight   int // that the pages were opened over, by the game's count
	lab     Lab
	room    room

	fade     time.Duration // of the dark that a new place comes out of
	place    flow.Place
	ended    *save.Log // the last won mission whose ending has been told
	toasts   []toast
	sound    audio.MenuSound // for the last update, or ""
	quitting bool
	toLab    bool
	preview  time.Duration // for how much longer the touch controls show over the settings
	inDoor   bool          // a player stands in the way out to a mission
	cursor   geom.Vec
	pointed  bool          // the mouse has just moved
	backing  time.Duration // for how much longer a press of Back is one of a run of them
	clicks   strayClicks
	portrait portrait
	picked   <-chan transfer.File // a save to import

	pickedPack <-chan transfer.File

	// Of the screenful being made.
	spare   ui.Rect           // what is left of the footer
	aside   string            // to stand there while there is no news
	covered []image.Rectangle // what is drawn over a fight in play
}

// Lab may have work to ask about first. It calls what it is given at once, later or never.
type Lab interface {
	Confirm(leave func())     // before the fight is left
	PutWorkAway(leave func()) // before the data is changed
}

// New returns the screens of a game.
func New(game *flow.Game, seats *input.Seats, lab Lab) *Screens {
	seats.Bind(game.Settings().Bindings)
	return &Screens{game: game, seats: seats, lab: lab, actor: 1, fight: game.Fights(), place: game.Place()}
}

// Update takes in the mouse and the seats' last reading.
func (s *Screens) Update(pointer ui.Input, display ui.Display, elapsed time.Duration) {
	s.nav = s.seats.Nav(elapsed)
	if top := s.top(); top != nil && top.types {
		s.nav = withoutTyping(s.nav, s.seats.Reading().Keys)
	}
	s.noteActor()
	s.cursor, s.pointed = pointer.Cursor, pointer.Cursor != s.cursor
	s.display, s.ui.Zoom, s.ui.Upright = display, s.game.Settings().TextSize, true
	s.ui.Begin(s.clicks.filter(pointer, s.showing(), display.Density, elapsed), display)
	s.awaitCalm(pointer, elapsed)
	s.follow()
	s.takePicked()
	s.gatherNews()
	if s.room.asked {
		s.nav = input.Nav{}
		s.ui.Deafen(true)
	}
	s.sound, s.spare, s.aside, s.covered, s.portrait.kind = "", s.footer(), "", nil, nil
	s.preview -= elapsed
	if top := s.top(); top != nil {
		s.sound = soundOf(s.nav, s.ui.Input().Click && !s.wary())
		top.age, s.aside = top.age+elapsed, s.packNote()
		top.show()
	} else {
		s.play()
	}
	s.backing -= elapsed
	if s.nav.Back {
		s.backing = calm
	}
	s.showNews(elapsed)
	s.showFade(elapsed)
	s.ui.End()
}

func (s *Screens) noteActor() {
	const anything = ^input.Intent(0)
	s.actor = min(s.actor, s.seats.Count())
	for player := 1; player <= s.seats.Count(); player++ {
		if s.seats.Player(player).Pressed(anything) {
			s.actor = player
		}
	}
}

// follow opens the pages that the game calls for by itself.
func (s *Screens) follow() {
	g := s.game
	if g.Fights() != s.fight || g.Place() != s.place {
		if g.Place() != s.place || g.Place() == flow.Mission {
			s.fade = fadeTime
		}
		s.pages = s.outlasting()
		s.fight, s.place = g.Fights(), g.Place()
		s.room.peer, s.room.asked = g.Peer(), false
		s.room.inviting = s.room.inviting && g.Peer() == nil
	}
	if len(s.pages) > 0 && s.pages[0].name == resultPage && g.Result() == nil {
		s.pages = nil
	}
	s.pages = slices.DeleteFunc(s.pages, func(p *page) bool { return p.offer != nil && p.offer != g.Offer() })
	if lines := g.Prelude(); len(lines) > 0 {
		s.tellPrelude(lines)
	}
	if g.WantsContents() {
		s.openCampaigns()
	}
	switch prize, r := g.Prize(), g.Result(); {
	case len(s.pages) > 0:
	case g.Place() == flow.Title:
		s.open(titlePage, s.title)
	case r != nil && r.Mission != nil && r.Mission.Outcome == frame.Win && r.Mission != s.ended:
		s.ended = r.Mission
		s.tell(data.AtEnding, nothing)
	case prize != nil:
		s.open("prize", func() { s.prize(*prize) })
		s.beWary()
	case g.Offer() != nil:
		s.openOffer()
	case r != nil:
		s.open(resultPage, s.result)
		s.beWary()
	}
	s.followRoom()
	if _, unknown := s.seats.Stranger(); unknown && s.Page() != SettingsPage {
		s.openSettings() // which has the pad laid out
	}
}

func (s *Screens) top() *page {
	if len(s.pages) == 0 {
		return nil
	}
	return s.pages[len(s.pages)-1]
}

// find returns the place of the lowest open page with one of some names, or -1.
func (s *Screens) find(names ...string) int {
	return slices.IndexFunc(s.pages, func(p *page) bool { return slices.Contains(names, p.name) })
}

func (s *Screens) open(name string, show func()) {
	s.game.Refresh()
	s.pages = append(s.pages, &page{name: name, show: show})
	s.seats.Rest()
}

func (s *Screens) close() { s.pages = s.pages[:max(len(s.pages)-1, 0)] }

// leave closes every page, and goes somewhere. In a room that takes a round trip, for
// which the pages stay as they are and take no press.
func (s *Screens) leave(to func()) func() { return s.leaveBy(s.lab.Confirm, to) }

// changePack is leave for a way into a pack or out of one.
func (s *Screens) changePack(to func()) func() { return s.leaveBy(s.lab.PutWorkAway, to) }

func (s *Screens) leaveBy(confirm func(func()), to func()) func() {
	return func() {
		confirm(func() {
			fights := s.game.Fights()
			if to(); s.inRoom() && s.game.Fights() == fights {
				s.room.asked = true
			} else {
				s.pages = nil
			}
		})
	}
}

// Page returns the name of the page that shows, or "" in play. While one shows,
// the devices are its own.
func (s *Screens) Page() string {
	if top := s.top(); top != nil {
		return top.name
	}
	return ""
}

// Holding reports whether the fight must wait, if it is this machine's own. It goes
// on behind the title and a result.
func (s *Screens) Holding() bool {
	return len(s.pages) > 0 && s.game.Place() != flow.Title && s.pages[0].name != resultPage
}

// Dismiss closes the pages that hold the fight.
func (s *Screens) Dismiss() {
	if s.Holding() {
		s.pages = nil
	}
}

// Sound returns the one that answers what was done in the last update, or "".
func (s *Screens) Sound() audio.MenuSound { return s.sound }

func soundOf(nav input.Nav, clicked bool) audio.MenuSound {
	switch {
	case nav.Back || nav.Pause:
		return audio.MenuBack
	case nav.Confirm || clicked:
		return audio.MenuChoose
	case nav.Up || nav.Down || nav.Left || nav.Right:
		return audio.MenuMove
	}
	return ""
}

// WantsToQuit reports, once, that the player has asked to.
func (s *Screens) WantsToQuit() (asked bool) {
	asked, s.quitting = s.quitting, false
	return asked
}

// WantsLab reports, once, that the player has asked for it.
func (s *Screens) WantsLab() (asked bool) {
	asked, s.toLab = s.toLab, false
	return asked
}

// Covers reports whether a finger that lands on a pixel is on a page or a button.
func (s *Screens) Covers(pixel geom.Vec) bool { return s.top() != nil || s.ui.Covers(pixel) }

// Scene returns the part of the screen to draw the fight on. Behind the title
// that is off to one side, so that the hero is clear of the menu.
func (s *Screens) Scene(screen *ebiten.Image) *ebiten.Image {
	if s.game.Place() != flow.Title {
		return screen
	}
	return screen.SubImage(s.ui.Bounds(s.titleScene())).(*ebiten.Image)
}

// Draw paints the last update's screenful.
func (s *Screens) Draw(screen *ebiten.Image, art *render.Art) {
	s.ui.Draw(screen)
	s.portrait.draw(screen, art, s.tuning())
}

// Widgets returns the last screenful, in which a test can read and click.
func (s *Screens) Widgets() *ui.UI { return &s.ui }
