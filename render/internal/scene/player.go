package scene

import (
	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
)

// players is how each is known. No four hues differ for every eye, so a colour
// always comes with the tag, or with the outline of the player's look.
var players = [...]struct {
	tag, down string
	colour    paint.Colour
}{{"P1", "P1 DOWN", paint.Hero}, {"P2", "P2 DOWN", paint.Hex(0xff9de2)}, {"P3", "P3 DOWN", paint.Hex(0x4ade72)}, {"P4", "P4 DOWN", paint.Hex(0x6f8fff)}}

// indexOf is safe for any number, since a recording may hold one.
func indexOf(player int) int { return min(max(player, 1), len(players)) - 1 }

// PlayerColour returns the colour of all that is one player's own.
func PlayerColour(player int) paint.Colour { return players[indexOf(player)].colour }

// PlayerTag returns a player's short name, such as "P2".
func PlayerTag(player int) string { return players[indexOf(player)].tag }

// DownTag returns the words for a player who has fallen.
func DownTag(player int) string { return players[indexOf(player)].down }

// Prompts names the button for each action on the device in hand, such as "K".
// An action with no name gets no prompt.
type Prompts struct{ Move, Attack, Parry, Evade, Switch, Possess, Ultimate string }

// PromptsOf returns the buttons of a player at this screen.
func (s *Scene) PromptsOf(player int) Prompts {
	if s.Own.Device(player) > 0 && s.Partner != (Prompts{}) {
		return s.Partner
	}
	return s.Prompts
}

// OwnCount returns how many of the fight's players are at this screen.
func (s *Scene) OwnCount() (count int) {
	for i := range s.Frame.Players {
		if !s.Own.Remote(s.Frame.Players[i].Player) {
			count++
		}
	}
	return count
}

// Fallen reports whether a player's body lies waiting for a partner to revive it.
func (s *Scene) Fallen(body *Actor) bool {
	return body.State == frame.Dead && len(s.Frame.Players) > 1 && s.Frame.Over != frame.Loss
}

// Link is the state of a player's connection.
type Link int

// The states of a link.
const (
	LinkGood Link = iota
	LinkPoor
	LinkAway
)

// LinkOf returns that of a player, counted from 1.
func (s *Scene) LinkOf(player int) Link {
	if player < 1 || player > len(s.Links) {
		return LinkGood
	}
	return s.Links[player-1]
}

// Icon returns the sign of a link that is not good.
func (l Link) Icon() Icon {
	if l == LinkAway {
		return iconModel
	}
	return iconSignal
}
