package sentence

import (
	"strconv"

	"outnumbered/data"
)

// audience is whom the effect acts on, as the rules have it: the crowd's ground
// that harms enemies harms all, and an upgrade spares the players.
func (w *writer) audience() data.Audience {
	switch to := w.Audience(w.follows(), w.inZone(), w.aim); {
	case w.Harms() && to == data.ToEnemies && w.inZone() && w.side == crowdSide:
		return data.ToAll
	case w.Harms() && to == data.ToAll && w.side == upgradeSide:
		return data.ToEnemies
	default:
		return to
	}
}

func (w *writer) searches() bool { return w.audience() != data.ToSelf && w.audience() != data.ToOther }

// onZone reports whether it finds those on its zone, and not those about a point.
func (w *writer) onZone() bool { return w.inZone() && w.Around != data.ToOther }

// needsFinding reports whether its audience takes too many words to stand inside a deed.
func (w *writer) needsFinding() bool {
	return w.searches() && (!w.onZone() || w.Pick != "" || w.Only != "")
}

func (w *writer) pronoun() string {
	if w.searches() && (w.Pick == "" || w.Count > 1) || !w.searches() && w.audience() == data.ToSelf && w.owner() == "the player" {
		return "them"
	}
	return "it"
}

var audiences = map[data.Audience]struct{ all, one, many string }{
	data.ToAllies:  {"allies", "ally", "allies"},
	data.ToEnemies: {"enemies", "enemy", "enemies"},
	data.ToAll:     {"everyone", "fighter", "fighters"},
}

// whom names the audience in full.
func (w *writer) whom() {
	switch to := w.audience(); to {
	case data.ToSelf:
		w.say("to", " %s", w.owner())
	case data.ToOther:
		w.say("to", " %s", w.other())
	default:
		w.picked(to)
		if w.Only != "" {
			w.say("only", " with %s", w.Only)
		}
		w.where()
	}
}

func (w *writer) picked(to data.Audience) {
	nouns, count := audiences[to], strconv.Itoa(w.Count)
	switch {
	case w.Pick == "":
		w.say("to", " %s", nouns.all)
		return
	case w.Count == 1:
		w.say("pick", "%s", map[data.Pick]string{data.PickNearest: " the nearest", data.PickChain: " the nearest", data.PickWeakest: " the weakest", data.PickRandom: " a random"}[w.Pick])
		w.say("to", " %s", nouns.one)
		return
	case w.Pick == data.PickChain:
		w.say("pick", " a chain of")
		w.say("count", " %s", count)
	case w.Pick == data.PickRandom:
		w.say("count", " %s", count)
		w.say("pick", " random")
	default:
		w.join(" the")
		w.say("count", " %s", count)
		w.say("pick", " %s", w.Pick)
	}
	w.say("to", " %s", nouns.many)
}

func (w *writer) where() {
	chained := w.Pick == data.PickChain && w.Count > 1
	if w.onZone() {
		w.join(" on the zone")
		if chained {
			w.say("within", " or beyond in jumps of %s units", number(w.Within))
		}
		return
	}
	centre := w.spot()
	if w.Around == data.ToOther {
		centre = w.other()
	}
	if chained {
		w.say("within", " in jumps of up to %s units", number(w.Within))
		w.say("around", " from %s", centre)
	} else {
		w.say("within", " within %s units", number(w.Within))
		w.say("around", " of %s", centre)
	}
	if w.Arc < 360 {
		w.say("arc", " in the %s° ahead", number(w.Arc))
	}
}

// spot is where the effect comes from.
func (w *writer) spot() string {
	switch {
	case w.inZone():
		return "the zone's centre"
	case w.aim == data.AtGround:
		return "the ground aimed at"
	case w.Delay > 0:
		return "where " + w.owner() + " stood"
	}
	return w.owner()
}
