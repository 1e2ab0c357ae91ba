package app

import (
	"slices"
	"time"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/socket"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/transfer"
	"outnumbered/game/internal/vet"
	"outnumbered/render"
)

// Room is one to join as the game starts.
type Room struct {
	Relay  string // its address, or "" for the settings'
	Code   string // as it was typed, or "" for none
	Create bool   // make it if it is not there
}

func networkFor(v *viewer, o Options) flow.Network {
	n := flow.Network{Session: v.session, Dialer: o.dialer, Relay: o.Room.Relay, Machine: thisMachine()}
	if n.Dialer == nil {
		n.Dialer = socket.Dialer
	}
	n.Vet = func(folder data.Folder) error {
		_, err := vet.Folder(folder)
		return err
	}
	n.Keep = func(recording []byte) (string, error) { return transfer.Give("outnumbered-desync", ".rec", recording) }
	return n
}

// stepTogether shows the ticks that are due of a shared fight. Nothing on this machine
// stops it or slows it, unless the others are gone.
func (l *loop) stepTogether(peer *online.Peer, elapsed time.Duration) {
	v := l.viewer
	v.session.Pacer = timeline.Pacer{}
	if peer.Fight() == nil || peer.Fight() != v.session.Live() {
		return
	}
	for range l.sharedPacer.Due(elapsed, peer.Pace()) {
		if peer.Step(l.ownPlayers) {
			v.present(peer.Frame(), peer.Corrections())
		} else if peer.Fight().Ended() {
			v.linger()
		}
	}
}

// ownPlayers is the pilot of this machine's heroes in a shared fight. It leaves them to the
// understudy while the players cannot see the fight, if there is anything to be kept from.
func (l *loop) ownPlayers(f *frame.Frame) []combat.Command {
	own := l.game.Peer().Own()
	var commands []combat.Command
	if !l.viewer.lab.Previewing() {
		commands = l.players(flow.Only(f, own))
	}
	harmful := func(z frame.Zone) bool { return z.Harms }
	if commands == nil && (l.game.AtEase() || f.Over != "") && !slices.ContainsFunc(f.Zones, harmful) {
		return make([]combat.Command, len(own))
	}
	if len(commands) == 0 {
		return nil
	}
	if command, ok := l.viewer.session.BotCommand(f, own[0]); ok {
		commands[0] = command
	}
	return commands
}

// followRoom keeps the page's address on a room for as long as that would outlast a reload.
func (l *loop) followRoom() {
	code := ""
	if peer := l.game.Peer(); peer != nil && len(peer.Members()) > 1 && l.rehearsal == nil {
		code = peer.Code()
	}
	if code != l.shownRoom {
		l.shownRoom = code
		showRoom(code)
	}
}

// ownHeroes returns the players at this screen, or nil if all of them are.
func (l *loop) ownHeroes() []int {
	switch peer := l.game.Peer(); {
	case peer == nil || !l.viewer.session.Shared():
		return nil
	case len(peer.Own()) == 0:
		return []int{fight.MaxPlayers + 1} // which no frame has
	default:
		return peer.Own()
	}
}

var linkSigns = map[online.Link]render.Link{online.Good: render.LinkGood, online.Poor: render.LinkPoor, online.Away: render.LinkAway}

func (l *loop) links() (links []render.Link) {
	if peer := l.game.Peer(); peer != nil {
		for player := range peer.Seats() {
			links = append(links, linkSigns[peer.LinkOf(player+1)])
		}
	}
	return links
}
