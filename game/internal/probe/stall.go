package probe

import (
	"fmt"
	"math"
	"slices"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// stallers are the models that stall. The expert's slips end a long stall, and the other makes none.
var stallers = []struct{ model, words string }{{expert, "expert"}, {flawless, "flawless expert"}}

// stall is a way to put off the end of each wave.
type stall struct {
	words   string
	left    int  // it starts once no more enemies than this are left
	evades  bool // it evades every blow, since a parry's counter would kill
	healers bool // it fights on, and spares only those who support the rest
	ticks   int  // in each wave
}

func stalls() []stall {
	all := []stall{{words: "only answers, for ever", left: math.MaxInt, ticks: math.MaxInt}}
	for _, seconds := range []int{10, 30, 60} {
		for _, s := range []stall{
			{words: "only answers for the first %d s of each wave", left: math.MaxInt},
			{words: "only answers each wave's last enemy for %d s", left: 1},
			{words: "only evades each wave's last enemy for %d s", left: 1, evades: true},
			{words: "spares those who support the rest for %d s a wave", left: math.MaxInt, healers: true},
		} {
			s.words, s.ticks = fmt.Sprintf(s.words, seconds), seconds*data.TickRate
			all = append(all, s)
		}
	}
	return all
}

func (s *Search) stallingPlays() (plays []strategy) {
	for who := range stallers {
		for _, how := range stalls() {
			plays = append(plays, s.stalling(who, how))
		}
	}
	return plays
}

func (s *Search) stalling(who int, how stall) strategy {
	return strategy{words: stallers[who].words + " " + how.words, staller: who, seat: func(setup fight.Setup, number int) player {
		return &staller{blinkered: blinkered{Bot: s.bot(stallers[who].model, setup, number)}, stall: how, tuning: setup.Tuning}
	}}
}

// stallingTrial leaves time to stall and still win. An endless fight has the same time for all.
func (s *Search) stallingTrial() trial {
	if s.setup.Scenario.Endless {
		return trial{limit: s.limit, patience: s.limit}
	}
	return trial{limit: 2 * s.limit, patience: shortestLimit}
}

// staller is a model that holds back for a time in each wave, and then plays to win.
type staller struct {
	blinkered
	stall
	tuning *data.Tuning

	wave, spent int // ticks of this wave's stall
	stalled     int // ticks in all
}

func (p *staller) Command(seen *frame.Frame) combat.Command {
	if seen.Wave != p.wave {
		p.wave, p.spent = seen.Wave, 0
	}
	left := 0
	for i := range seen.Fighters {
		left += count(hostile(&seen.Fighters[i]))
	}
	if p.spent >= p.ticks || left > p.left || !slices.ContainsFunc(seen.Fighters, func(o frame.Fighter) bool { return p.spares(&o) }) {
		return p.Bot.Command(seen)
	}
	p.spent++
	p.stalled++
	if p.healers {
		return p.ignoring(seen, p.spares)
	}
	c := p.walk(seen, geom.Vec{})
	if p.evades && c.Hold != 0 {
		c.Hold = combat.Evade
	}
	return c
}

func (p *staller) spares(o *frame.Fighter) bool {
	if !p.healers || !hostile(o) {
		return hostile(o)
	}
	kind := p.tuning.Kind(o.Kind)
	return kind != nil && len(kind.Support) > 0
}
