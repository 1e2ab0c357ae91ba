// Package party is who plays a fight that a command line or a link names: how many,
// in which tattoos, with which upgrades and at what heat.
//
//	p := party.Party{Players: 2, Tattoos: []party.Tattoo{{Name: "gale"}, {Player: 2, Name: "hawk"}}}
//	src, err := p.Equip(data.Sources{Scenario: "duel"})
package party

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"outnumbered/data"
	"outnumbered/game/fight"
)

// Party is the players of one fight. The zero value is one, with nothing.
type Party struct {
	Players  Size
	Tattoos  []Tattoo
	Upgrades []Upgrade // one that is listed again has a higher rank
	Heat     *Heat     // nil leaves it to the data
}

// Size is a number of players. As in [fight.Setup], 0 means 1.
type Size int

// UnmarshalText reads a number from 1 to [fight.MaxPlayers].
func (s *Size) UnmarshalText(text []byte) error {
	n, _ := strconv.Atoi(string(text)) // what is not a number is out of range
	if n < 1 || n > fight.MaxPlayers {
		return fmt.Errorf("must be a number from 1 to %d, not %.40q", fight.MaxPlayers, text)
	}
	*s = Size(n)
	return nil
}

// Tattoo is one that is worn.
type Tattoo struct {
	Player int // from 1, or 0 for everyone
	Name   string
}

// UnmarshalText reads NAME or PLAYER:NAME. A name may be a file's, such as C:\new.toml.
func (t *Tattoo) UnmarshalText(text []byte) (err error) {
	if t.Player, t.Name, err = cutPlayer(string(text)); err == nil && t.Name == "" {
		return fmt.Errorf("must be a tattoo's name, such as hawk, or 2:hawk for one player, not %.60q", text)
	}
	return err
}

// cutPlayer splits PLAYER:NAME. For a name alone the player is 0.
func cutPlayer(text string) (player int, name string, err error) {
	name = strings.TrimSpace(text)
	before, after, cut := strings.Cut(name, ":")
	player, notFirst := strconv.Atoi(strings.TrimSpace(before))
	_, notLast := strconv.Atoi(after)
	switch {
	case !cut:
	case notFirst == nil && (player < 1 || player > fight.MaxPlayers):
		return 0, "", fmt.Errorf("the player in %.60q must be from 1 to %d", text, fight.MaxPlayers)
	case notFirst == nil:
		return player, strings.TrimSpace(after), nil
	case notLast == nil:
		return 0, "", fmt.Errorf("the player comes first; did you mean %.60q?", after+":"+before)
	}
	return 0, name, nil
}

// String is the inverse of [Tattoo.UnmarshalText].
func (t Tattoo) String() string {
	if t.Player == 0 {
		return t.Name
	}
	return fmt.Sprintf("%d:%s", t.Player, t.Name)
}

// wear returns sources in which the party wears its tattoos.
func (p Party) wear(src data.Sources) (data.Sources, error) {
	src.Tattoos, src.Worn = nil, nil
	for _, t := range p.Tattoos {
		switch {
		case t.Player == 0:
			src.Tattoos = append(src.Tattoos, t.Name)
		case t.Player > max(int(p.Players), 1):
			return src, fmt.Errorf("the tattoo %.60q is for a player who is not in the fight; set players to %d", t, t.Player)
		default:
			src.Worn = append(src.Worn, make([][]string, max(t.Player-len(src.Worn), 0))...)
			src.Worn[t.Player-1] = append(src.Worn[t.Player-1], t.Name)
		}
	}
	return src, nil
}

// Tattoos returns those that are worn in some sources, as [Party.Equip] takes them.
func Tattoos(src data.Sources) (worn []Tattoo) {
	for player, names := range slices.Concat([][]string{src.Tattoos}, src.Worn) {
		for _, name := range names {
			worn = append(worn, Tattoo{player, name})
		}
	}
	return worn
}

// Inks returns the colours that each player wears in some sources. A tattoo that is
// not among the known ones, as a file's may be, has none.
func Inks(src data.Sources, known []data.Tattoo) [][]string {
	inks, worn := make([][]string, fight.MaxPlayers), Tattoos(src)
	for i := range inks {
		for _, t := range known {
			if slices.ContainsFunc(worn, func(w Tattoo) bool { return strings.EqualFold(w.Name, t.Name) && (w.Player == 0 || w.Player == i+1) }) {
				inks[i] = append(inks[i], t.Colour)
			}
		}
	}
	return inks
}
