package sentence

import (
	"math"
	"slices"
	"strings"

	"outnumbered/data"
)

// deed is one thing that an effect does. A phrase that is whomever stands for its audience.
type deed []Phrase

var whomever = Phrase{Key: "to"}

// deeds names the audience once, and after that by a pronoun.
func (w *writer) deeds() {
	deeds := slices.Concat(w.harms(), w.gifts(), w.makings())
	named := false
	if len(deeds) > 0 && w.needsFinding() {
		deeds = slices.Insert(deeds, 0, deed{{Text: " find"}, whomever})
	}
	deeds = append(deeds, w.ownDeeds()...)
	if len(deeds) == 0 {
		deeds = []deed{{{Text: " do nothing to"}, whomever}}
	}
	for i, d := range deeds {
		if i == 0 {
			d[0].Text = strings.TrimPrefix(d[0].Text, " ")
		} else if i < len(deeds)-1 {
			w.join(",")
		} else {
			w.join(" and")
		}
		for _, p := range d {
			switch {
			case p != whomever:
				w.said = append(w.said, p)
			case named:
				w.join(" " + w.pronoun())
			default:
				w.whom()
				named = true
			}
		}
	}
}

func (w *writer) harms() (deeds []deed) {
	if w.Hurt > 0 || w.Share > 0 {
		d, by := deed{{Text: " hurt"}, whomever}, " by "
		if w.Hurt > 0 {
			d, by = append(d, Phrase{by + number(w.Hurt), "hurt"}), " plus "
		}
		if w.Share > 0 {
			d = append(d, Phrase{by + percent(w.Share) + " of the blow", "share"})
		}
		deeds = append(deeds, d)
	}
	if w.Poise > 0 {
		deeds = append(deeds, deed{{" take " + number(w.Poise) + " poise", "poise"}, {Text: " from"}, whomever})
	}
	lasting := Phrase{" for " + seconds(w.Stun), "stun"}
	switch {
	case w.Floors && w.Stun > 0:
		deeds = append(deeds, deed{{" floor", "floors"}, whomever, lasting})
	case w.Floors:
		deeds = append(deeds, deed{{" floor", "floors"}, whomever})
	case w.Stun > 0:
		deeds = append(deeds, deed{{Text: " stagger"}, whomever, lasting})
	}
	if w.Push != 0 {
		verb, way := " push", " away"
		if w.Push < 0 {
			verb, way = " pull", " closer"
		}
		if w.box && w.Push < 0 {
			way = " back along the zone"
		} else if w.box {
			way = " along it"
		}
		deeds = append(deeds, deed{{Text: verb}, whomever, {" " + number(math.Abs(w.Push)) + " units" + way, "push"}})
	}
	return deeds
}

func (w *writer) gifts() (deeds []deed) {
	if w.Raise > 0 {
		deeds = append(deeds, deed{{Text: " raise"}, whomever, {" from the dead with " + percent(w.Raise) + " health", "raise"}})
	}
	if w.Heal > 0 {
		deeds = append(deeds, deed{{Text: " heal"}, whomever, {" by " + number(w.Heal), "heal"}})
	}
	if w.Clears != "" {
		deeds = append(deeds, deed{{Text: " rid"}, whomever, {" of " + w.Clears, "clears"}})
	}
	if w.Status != "" {
		d := deed{{Text: " give"}, whomever}
		if w.Stacks > 1 {
			d = append(d, Phrase{" " + number(float64(w.Stacks)) + " stacks of", "stacks"})
		}
		deeds = append(deeds, append(d, Phrase{" " + w.Status, "status"}))
	}
	meter := func(key string, n float64, amount string) {
		if n > 0 {
			deeds = append(deeds, deed{{Text: " give"}, whomever, {" " + amount, key}})
		} else if n < 0 {
			deeds = append(deeds, deed{{Text: " take"}, {" " + amount, key}, {Text: " from"}, whomever})
		}
	}
	meter("spirit", w.Spirit, counted(math.Abs(w.Spirit), "bar", "bars")+" of spirit")
	meter("stamina", w.Stamina, percent(math.Abs(w.Stamina))+" stamina")
	return deeds
}

func (w *writer) makings() (deeds []deed) {
	if w.Haunt {
		deeds = append(deeds, deed{{" hide in", "haunt"}, whomever, {Text: " while that lasts"}})
	}
	if shoot := (Phrase{" shoot " + w.Shot, "shot"}); w.Shot != "" && w.audience() == data.ToSelf {
		deeds = append(deeds, deed{shoot, {" straight ahead", "to"}})
	} else if w.Shot != "" {
		deeds = append(deeds, deed{shoot, {Text: " at"}, whomever})
	}
	if w.Zone != "" && w.To != "" {
		deeds = append(deeds, deed{{" lay the zone " + w.Zone, "zone"}, {Text: " under"}, whomever})
	}
	if len(w.Then) > 0 {
		deeds = append(deeds, deed{{" set off " + series(w.Then, "and"), "then"}, {Text: " for"}, whomever})
	}
	return deeds
}

// ownDeeds are those that need no audience.
func (w *writer) ownDeeds() (deeds []deed) {
	if w.Zone != "" && w.To == "" {
		place := " on " + w.spot()
		if w.follows() {
			place = " under " + w.other()
		} else if w.Delay > 0 && w.aim != data.AtGround && !w.inZone() {
			place = " " + w.spot()
		} else if w.spot() == w.owner() {
			place = " under " + w.owner()
		}
		deeds = append(deeds, deed{{" lay the zone " + w.Zone, "zone"}, {place, "to"}})
	}
	if len(w.Summon) > 0 {
		kinds := series(w.Summon, "and")
		if len(w.Summon) > 1 {
			kinds += " in turn"
		}
		d := w.batch(" summon", Phrase{" " + kinds, "summon"}, "alive")
		deeds = append(deeds, w.tie(d))
	}
	if w.Prop != "" {
		deeds = append(deeds, w.batch(" drop", Phrase{" " + w.Prop, "prop"}, "lying about"))
	}
	if w.Rouse > 0 {
		deeds = append(deeds, w.tie(deed{{" rouse " + counted(float64(w.Rouse), "onlooker", "onlookers"), "rouse"}}))
	}
	if w.Hitbox != "" {
		deeds = append(deeds, deed{{Text: " strike a further blow"}, {" like " + w.Hitbox, "hitbox"}})
	}
	if w.Dash != 0 {
		deeds = append(deeds, deed{{" dash " + number(math.Abs(w.Dash)) + " units", "dash"}, {Text: w.dashWay()}})
	}
	if w.Move != "" {
		deeds = append(deeds, deed{{Text: " start the move"}, {" " + w.Move, "move"}})
	}
	if w.Ends && (w.inZone() || w.table == "status") {
		deeds = append(deeds, deed{{" use up the " + w.table, "ends"}})
	} else if w.Ends {
		deeds = append(deeds, deed{{" use up the zone or status", "ends"}})
	}
	return deeds
}

// batch is summons or props, which fan out in front of their owner.
func (w *writer) batch(verb string, what Phrase, limited string) deed {
	d := deed{{Text: verb}, what}
	if w.Count > 1 {
		d = append(d, Phrase{Text: ","}, Phrase{" " + number(float64(w.Count)) + " at a time", "count"}, Phrase{Text: ","})
	}
	d = append(d, Phrase{" " + number(w.Within) + " units away", "within"})
	if w.Arc < 360 {
		d = append(d, Phrase{" in the " + number(w.Arc) + "° ahead", "arc"})
	}
	return append(d, Phrase{" (up to " + number(float64(w.Cap)) + " " + limited + ")", "cap"})
}

func (w *writer) tie(d deed) deed {
	if w.Tied {
		return append(d, Phrase{" to stand or fall with " + w.owner(), "tied"})
	}
	return d
}

func (w *writer) dashWay() string {
	switch lone := w.other() == "nobody"; {
	case lone && w.Dash < 0:
		return " back"
	case lone:
		return " ahead"
	case w.Dash < 0:
		return " away from " + w.other()
	}
	return " toward " + w.other()
}
