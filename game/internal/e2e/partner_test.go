//go:build e2e

package e2e

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
)

func TestKeysAndAModelFightSideBySideInTheirOwnTattoos(t *testing.T) {
	const partner frame.ID = 2
	p, xdotool := openWindow(t, []string{game(t), "play", "--events", "--players", "2", "--tattoo", "1:monk", "--set", "assist.invincible=true"})
	opener := func(by frame.ID) string {
		if i := slices.IndexFunc(p.seen, func(e frame.Event) bool { return e.Type == frame.Attack && e.By == by }); i >= 0 {
			return p.seen[i].Move
		}
		return ""
	}
	p.until("an attack by each", xdotool("key j"), func(tick) bool { return opener(hero) != "" && opener(partner) != "" })
	if opener(hero) != "swords.rend" || opener(partner) == "swords.rend" {
		t.Errorf("the monk opens with %s, and the other with %s", opener(hero), opener(partner))
	}
}
