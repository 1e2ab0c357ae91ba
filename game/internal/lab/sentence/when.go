package sentence

import (
	"cmp"
	"slices"
	"strings"

	"outnumbered/data"
)

// trigger is how one is worded. It has a noun, or else a whole phrase.
type trigger struct {
	article, noun string
	phrase        string
	other         string
}

var triggers = map[data.Trigger]trigger{
	data.OnStart:    {phrase: "at the start", other: "the target"},
	data.OnEvery:    {phrase: "every so often", other: "the target"},
	data.OnTouch:    {phrase: "on a touch", other: "nobody"},
	data.OnEnd:      {phrase: "at the end", other: "the target"},
	data.OnAttack:   {phrase: "on beginning a move", other: "the target"},
	data.OnSwing:    {article: "a", noun: "swing", other: "the target"},
	data.OnHit:      {article: "a", noun: "hit", other: "the victim"},
	data.OnKill:     {article: "a", noun: "kill", other: "the victim"},
	data.OnHurt:     {phrase: "on being hurt", other: "the attacker"},
	data.OnDeath:    {phrase: "on dying", other: "the killer"},
	data.OnParry:    {article: "a", noun: "parry", other: "the attacker"},
	data.OnParried:  {phrase: "on being parried", other: "the defender"},
	data.OnEvade:    {article: "an", noun: "evade", other: "the attacker"},
	data.OnBreak:    {article: "a", noun: "poise break", other: "the victim"},
	data.OnTakedown: {article: "a", noun: "takedown", other: "the victim"},
	data.OnCrash:    {phrase: "on crashing into something", other: "the body that it met"},
	data.OnFall:     {phrase: "on falling off the roof", other: "whoever knocked it off"},
	data.OnSwitch:   {article: "a", noun: "change of weapon", other: "nobody"},
	data.OnPossess:  {phrase: "on being possessed", other: "the hero"},
	data.OnRelease:  {phrase: "on leaving a host", other: "the host"},
}

var starts = map[string]string{
	"enemy": "on arriving", "prop": "on arriving", "heat": "on arriving", "upgrade": "on arriving", "build": "on arriving",
	"stage": "as the stage begins", "status": "as the status begins", "zone": "as the zone acts",
}

// blows are the manners that follow "with".
var blows = map[data.Manner]string{
	data.WithLight: "a light blow", data.WithHeavy: "a heavy blow", data.WithCounter: "a counter", data.WithTakedown: "a takedown",
	data.WithSwitch: "a switch strike", data.WithCharge: "a charged blow", data.WithPause: "the blow after a pause",
	data.WithDash: "a dash attack", data.WithUltimate: "the ultimate", data.WithCrash: "the crash of a thrown body",
}

var otherManners = map[data.Manner]string{data.WithAnswer: "that escapes a blow", data.WithHost: "as a host"}

// Trigger words a trigger by itself.
func Trigger(on data.Trigger) string {
	if t := triggers[on]; t.noun != "" {
		return "on " + t.article + " " + t.noun
	}
	return triggers[on].phrase
}

func (w *writer) when() {
	switch t := triggers[w.On]; {
	case w.follows():
		w.join("after " + w.name)
	case t.noun != "":
		w.event(t)
	case w.On == data.OnEvery:
		w.say("on", "every")
		w.say("every", " %s", seconds(w.Every))
	case w.On == data.OnTouch && w.Ends:
		w.say("on", "%s", t.phrase)
	case w.On == data.OnTouch:
		w.say("on", "%s", t.phrase)
		w.join(", and again")
		w.say("every", " every %s", seconds(w.Every))
	case w.On == data.OnStart && w.table == "move":
		w.beat()
	case w.On == data.OnStart:
		w.say("on", "%s", cmp.Or(starts[w.table], t.phrase))
	case w.On == data.OnEnd && (w.inZone() || w.table == "status"):
		w.say("on", "as the %s ends", w.table)
	default:
		w.say("on", "%s", cmp.Or(t.phrase, "never"))
	}
	w.manners()
}

// isEvent reports whether the trigger's own words take in perfect and nth.
func (w *writer) isEvent() bool { return !w.follows() && triggers[w.On].noun != "" }

func (w *writer) event(t trigger) {
	switch {
	case w.Nth > 1:
		w.join("on")
		w.say("nth", " every %s", ordinal(w.Nth))
	case w.Perfect:
		w.join("on a")
	default:
		w.join("on " + t.article)
	}
	if w.Perfect {
		w.say("perfect", " perfect")
	}
	w.say("on", " %s", t.noun)
}

func (w *writer) beat() {
	if name, ok := map[float64]string{0: "begins", 1: "swings", 2: "recovers", 3: "ends"}[w.Beat]; ok {
		w.say("on", "as the move")
		w.say("beat", " %s", name)
		return
	}
	w.say("beat", "at beat %s", number(w.Beat))
	w.say("on", " of the move")
}

func (w *writer) manners() {
	var with, ways []string
	for _, m := range w.With {
		if blow, ok := blows[m]; ok && !slices.Contains(with, blow) {
			with = append(with, blow)
		} else if way, ok := otherManners[m]; ok && !slices.Contains(ways, way) {
			ways = append(ways, way)
		}
	}
	if len(with) > 0 {
		ways = slices.Insert(ways, 0, "with "+strings.Replace(series(with, "or"), "light blow or a heavy", "light or heavy", 1))
	}
	if len(ways) > 0 {
		w.say("with", " %s", series(ways, "or"))
	}
}

func (w *writer) conditions() {
	lead := ", if"
	provided := func(key, format string, args ...any) {
		w.join(lead)
		w.say(key, format, args...)
		lead = " and"
	}
	if w.Perfect && !w.isEvent() {
		provided("perfect", " it was perfect")
	}
	if w.While != "" {
		provided("while", " %s has %s", w.owner(), w.While)
	}
	if w.Below < 1 {
		provided("below", " %s is at %s health or less", w.owner(), percent(w.Below))
	}
	if w.Has != "" {
		provided("has", " %s has %s", w.other(), w.Has)
	}
	often := func(key, format string, args ...any) {
		w.join(",")
		w.say(key, format, args...)
	}
	if w.Nth > 1 && !w.isEvent() {
		often("nth", " every %s time", ordinal(w.Nth))
	}
	if w.Chance < 1 {
		often("chance", " %s of the time", percent(w.Chance))
	}
	if w.Cooldown > 0 {
		often("cooldown", " at most once in %s", seconds(w.Cooldown))
	}
}

func (w *writer) owner() string {
	switch {
	case w.table == "status":
		return "the bearer"
	case w.table == "prop":
		return "the prop"
	case w.table == "upgrade", w.table == "build", w.side == upgradeSide:
		return "the player"
	}
	return "the owner"
}

func (w *writer) other() string {
	switch timed := w.On == data.OnStart || w.On == data.OnEvery || w.On == data.OnEnd; {
	case w.follows():
		return "the same body"
	case w.inZone():
		return "nobody"
	case w.table == "status" && timed:
		return "whoever gave it"
	case w.aim == data.AtAlly && w.On == data.OnStart:
		return "the ally"
	}
	return cmp.Or(triggers[w.On].other, "nobody")
}
