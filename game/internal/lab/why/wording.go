package why

import (
	"cmp"
	"fmt"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/timeline"
)

// wording is the parts of a cause that depend on who will read it.
type wording struct {
	time   func(ticks int) string
	early  string
	cut    func(from, to int) string         // of a window, in ticks
	other  func(id, besides frame.ID) string // names a second attacker
	source func(finding) string              // names an earlier hit
}

var forDesigners = wording{
	time:   ticks,
	early:  "before the window opened",
	cut:    func(from, to int) string { return fmt.Sprintf("it from %d ticks to %d", from, to) },
	other:  func(id, _ frame.ID) string { return fmt.Sprintf("#%d", id) },
	source: func(f finding) string { return f.what },
}

func forPlayers(who cast) wording {
	return wording{
		time:  seconds,
		early: "too early",
		cut: func(from, to int) string {
			return fmt.Sprintf("the window from %s to %s", seconds(from), seconds(to))
		},
		other:  who.other,
		source: func(f finding) string { return midSentence(f.subject) },
	}
}

func ticks(n int) string {
	if n == 1 {
		return "1 tick"
	}
	return fmt.Sprintf("%d ticks", n)
}

func seconds(ticks int) string { return fmt.Sprintf("%.2f s", float64(ticks)/data.TickRate) }

// cast is the fighters about a hit, whom a player knows by kind and not by ID.
type cast map[frame.ID]frame.Fighter

func (c cast) meet(f *frame.Frame) {
	for _, body := range f.Fighters {
		c[body.ID] = body
	}
	for _, prop := range f.Props {
		c[prop.ID] = frame.Fighter{Kind: prop.Kind}
	}
}

// name returns such as "an elite thug", or a boss's own name.
func (c cast) name(id frame.ID) string {
	body := c[id]
	kind := cmp.Or(spaced(body.Kind), "enemy")
	if body.Stage > 0 {
		return capitalised(kind)
	}
	if body.Elite {
		kind = "elite " + kind
	}
	if strings.ContainsAny(kind[:1], "aeiou") {
		return "an " + kind
	}
	return "a " + kind
}

func (c cast) other(id, besides frame.ID) string {
	name := c.name(id)
	if _, kind, _ := strings.Cut(name, " "); name == c.name(besides) && c[id].Stage == 0 {
		return "another " + kind
	}
	return name
}

// owned returns such as "An elite thug's jab". A move is named for the kind that
// first had it, so the owner comes from the frame. With no enemy or prop to name,
// it is such as "The spikes".
func (c cast) owned(by frame.ID, name string) string {
	name = spaced(name[strings.LastIndex(name, ".")+1:])
	if owner, met := c[by]; !met || owner.Player != 0 {
		return "The " + name
	}
	return capitalised(c.name(by)) + "'s " + name
}

func possessive(owner frame.ID) string {
	if owner == 0 {
		return "the map's"
	}
	return fmt.Sprintf("#%d's", owner)
}

func victimOf(f *frame.Frame, hit timeline.Mark) string {
	if body := f.Fighter(hit.On); body != nil && len(f.Players) > 1 {
		return fmt.Sprintf("player %d", body.Player)
	}
	return "you"
}

func spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }

// midSentence lowers an article, and leaves a boss's name as it is.
func midSentence(subject string) string {
	if first, rest, _ := strings.Cut(subject, " "); first == "A" || first == "An" || first == "The" {
		return strings.ToLower(first) + " " + rest
	}
	return subject
}

func capitalised(text string) string {
	letters := []rune(text)
	return strings.ToUpper(string(letters[:1])) + string(letters[1:])
}
