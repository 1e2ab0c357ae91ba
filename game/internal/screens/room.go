package screens

import (
	"slices"

	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/online"
	"outnumbered/input"
)

// In a room the game changes under the pages: fights begin that nobody here has asked
// for, those that are asked for come late, and the lead passes from machine to machine.

// room is what the pages remember of one.
type room struct {
	peer     *online.Peer // that the present fight began with, or nil
	inviting bool         // this machine has asked for a new room, and not for a friend's
	asked    bool         // a page has chosen a fight, which has yet to begin
	away     bool         // the players are in another window
}

const hostLeads = "The host leads the way"

// hostsPages offer little but what comes next. The pages that they open close with them.
var hostsPages = []string{missionPage, arenasPage, campaignsPage, pickPackPage}

// inRoom reports whether the fight is shared with others, and so waits for no page.
func (s *Screens) inRoom() bool {
	peer := s.game.Peer()
	return peer != nil && peer.State() != online.Alone
}

func (s *Screens) reconnecting() bool {
	return s.inRoom() && s.game.Peer().State() == online.Reconnecting
}

// leads reports whether this machine can choose what comes next. A host who is cut
// off cannot, and must not give up a mission for one that then never begins.
func (s *Screens) leads() bool { return !s.inRoom() || s.game.Leads() && !s.reconnecting() }

// whyLed is for a machine that does not lead.
func (s *Screens) whyLed() string {
	if s.reconnecting() {
		return "Reconnecting…"
	}
	return hostLeads
}

// ifLeading returns entries that are not for a guest.
func (s *Screens) ifLeading(entries ...entry) []entry {
	if !s.leads() {
		return nil
	}
	return entries
}

// guestsWays is what a result offers in place of the ways on. Leaving is never the first.
func (s *Screens) guestsWays(first entry) []entry {
	s.aside = s.whyLed()
	return []entry{first, {togetherLabel, s.openTogether}, {aloneLabel, s.game.GoAlone}}
}

// outlasting returns the pages that stay open now that another fight has begun.
func (s *Screens) outlasting() []*page {
	peer, place := s.game.Peer(), s.game.Place()
	entered, invitation := peer != nil && peer != s.room.peer, s.find(togetherPage)
	switch {
	case entered && s.room.inviting && invitation >= 0:
		return s.pages[invitation:]
	case entered || s.room.asked || place != s.place:
		return nil
	case place == flow.Title:
		return s.pages
	case s.room.peer == nil || place == flow.Mission && s.find(PausePage) < 0:
		return nil
	}
	return s.pages
}

// followRoom opens and closes the pages that the room's state calls for.
func (s *Screens) followRoom() {
	g := s.game
	if !s.inRoom() || s.reconnecting() || g.Peer().Settled() { // any fight that was coming has come
		s.room.asked = false
	}
	if i := s.find(hostsPages...); i >= 0 && !s.leads() {
		if s.pages = s.pages[:i]; i > 0 {
			s.beWary()
		}
		g.Tell(s.whyLed())
	}
	if c := g.Company(); c != nil && c.State == online.Connecting && s.find(togetherPage) < 0 {
		s.openTogether() // for a link or a command line that names a room
	}
	if s.seats.Pressed(^input.Intent(0)) || s.ui.Input().Click {
		s.room.away = false
	}
	if s.room.away && len(s.pages) == 0 && s.inRoom() && !g.AtEase() {
		s.open(PausePage, s.pause)
	}
}

// LookAway is for players who have gone to another window. It pauses, but on a shared
// rooftop not before a fight begins, since they have most likely gone to send the link.
func (s *Screens) LookAway() {
	if s.room.away = true; !s.inRoom() || !s.game.AtEase() {
		s.Pause()
	}
}

// steady returns the place of the highlight among a page's labels. If they have changed it stays
// on the same one, and if that may be another machine's doing the page is wary.
func (s *Screens) steady(entries []entry, focus int) int {
	page, labels := s.top(), labelsOf(entries)
	was := page.labels
	if page.labels = labels; was == nil || slices.Equal(was, labels) {
		return focus
	}
	if s.game.Company() != nil {
		s.beWary()
	}
	return max(slices.Index(labels, was[min(max(focus, 0), len(was)-1)]), 0)
}
