package tutorial

import (
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// lesson is one thing to do, so many times, against a cast that is replaced
// whenever it has all fallen.
type lesson struct {
	title  string
	button string
	text   string
	cast   []string
	goal   int
	answer frame.Answer // that it teaches, if any
	// counts is asked of each event that a player's body is the doer of.
	counts func(e frame.Event, p frame.Player) bool
	// inside replaces text while the player is in another body.
	inside string

	// ground makes it a lesson in walking off marks, and shot one in aiming. Each does its own counting.
	ground bool
	shot   *shot
}

var lessons = []lesson{
	{
		title: "Strike", button: "{attack}",
		text: "Move with {move}. Strike with {attack}: it goes to whoever has the brackets at their feet.",
		cast: []string{"dummy"}, goal: 6, counts: is(frame.Hit),
	},
	{
		title: "Parry", button: "{parry}",
		text: "A yellow diamond is a blow on its way. Press {parry} once the diamond fills.",
		cast: []string{"thug"}, goal: 3, answer: frame.AnswerParry, counts: is(frame.Parry),
	},
	{
		title: "Evade", button: "{evade}",
		text: "A red triangle cannot be parried. Press {evade} just before it lands.",
		cast: []string{"brute"}, goal: 2, answer: frame.AnswerEvade,
		counts: func(e frame.Event, _ frame.Player) bool { return e.Type == frame.Evade && e.On != 0 },
	},
	{
		title: "Steer", button: "{move}",
		text: "Steer with {move} or {aim} as you press {attack}. Strike a different enemy each time.",
		cast: []string{"thug", "thug", "thug"}, goal: 4,
		counts: func(e frame.Event, _ frame.Player) bool { return e.Type == frame.Attack && e.Detail == "steered" },
	},
	{
		title: "Chain and switch", button: "{switch}",
		text: "A fourth {attack} in a row is a heavy blow. Get one sooner: {attack}, {attack}, then {switch} at once.",
		cast: []string{"thug", "thug"}, goal: 2,
		counts: func(e frame.Event, _ frame.Player) bool { return e.Type == frame.Score && e.Detail == "switch strike" },
	},
	{
		title: "Charge", button: "{charge}",
		text: "Light blows bounce off a shield. {Hold} {charge} until it flashes, then {release}.",
		cast: []string{"shield"}, goal: 2,
		counts: func(e frame.Event, _ frame.Player) bool {
			return e.Type == frame.Hit && strings.HasSuffix(e.Move, ".charged")
		},
	},
	{
		title: "Possess", button: "{possess}",
		text:   "Blows with {attack} fill the violet meter. {Hold} {possess} to mark an enemy, then {release}.",
		inside: "This body is yours for a while. Turn it on its friends with {attack}.",
		cast:   []string{"thug", "thug", "thug"}, goal: 3,
		counts: func(e frame.Event, p frame.Player) bool { return e.Type == frame.Hit && p.Possession > 0 },
	},
	{
		title: "Step off", button: "{move}",
		text: "Marked ground is about to hurt, and no parry helps. Let the bomber throw, then walk off with {move}.",
		cast: []string{"bomber"}, goal: 2, ground: true,
	},
	{
		title: "Bowl", button: "{attack}",
		text: "Get behind the crate. Aim through it at the thugs with {move} or {aim}, and press {attack}.",
		goal: 2,
		shot: &shot{
			pieces: []piece{{"prop crate", geom.V(-64, 0)}, {"thug", geom.V(0, 0)}, {"thug", geom.V(32, 0)}, {"thug", geom.V(64, 0)}},
			lands: func(f *frame.Frame, e frame.Event) bool {
				return e.Type == frame.Crash && f.Prop(e.By) != nil && e.On != 0
			},
		},
	},
	{
		title: "Throw", button: "{attack}",
		text: "Hazards and walls hurt enemies too. Go round the thug with {move}, and knock him onto the rail with {attack}.",
		goal: 2,
		shot: &shot{
			pieces: []piece{{"thug", geom.V(0, -32)}}, hazard: "rail",
			lands: func(f *frame.Frame, e frame.Event) bool {
				return e.Type == frame.Hit && e.Zone != 0 && e.By != 0 && e.By != e.On
			},
		},
	},
	{
		title: "Outnumbered", button: "{ultimate}",
		text: "Every blow warns you first. Beat all five with {attack}. Two violet bars buy an ultimate: {ultimate}.",
		cast: []string{"thug", "thug", "thug", "thug", "thug"}, goal: 5, counts: is(frame.Death),
	},
}

func is(t frame.EventType) func(frame.Event, frame.Player) bool {
	return func(e frame.Event, _ frame.Player) bool { return e.Type == t }
}

// cueLines are said while time is slowed: before a cue's window opens, and in it.
var cueLines = map[frame.Answer][2]string{
	frame.AnswerParry: {"Wait for the diamond to fill…", "Now! Parry with {parry}"},
	frame.AnswerEvade: {"Red cannot be parried. Wait for it…", "Now! Evade with {evade}"},
}

const markLine = "Now! Walk off the mark with {move}"
