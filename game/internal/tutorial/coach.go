// Package tutorial teaches the game by having it played.
//
//	coach := tutorial.NewCoach(scenario.Map) // of the scenario named by Scenario
//	for !coach.Done() {
//		f.Step(fight.Input{Commands: commands, Actions: actions})
//		actions = coach.Observe(seen)
//	}
//
// A [Coach] reads frames and replies with actions, so the tutorial is a fight
// like any other, which can be recorded. A [Guide] goes on after it, with a line
// about each thing that is met. What they say names buttons as {attack}, {parry} and
// so on, for the screen to fill in.
package tutorial

import (
	"slices"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// Scenario names the roof that the lessons are given on.
const Scenario = "tutorial"

// applause is how many ticks a passed lesson stays up.
const applause = 3 * data.TickRate / 2

// How fast time runs for the first cue of a sort. Its window all but waits for
// a player who has yet to find the button.
const (
	warningPace = 0.35
	windowPace  = 0.06
)

// Coach takes the players through the lessons.
type Coach struct {
	entrances []geom.Vec
	middle    geom.Vec

	lesson int
	count  int
	passed int // ticks since the goal was reached
	inside bool

	clearing bool      // the roof of the first lesson's cast, which it opens with
	cue      frame.Cue // the one being slowed for, or zero
	footwork footwork
	layout   layout
}

// NewCoach returns a coach at the first lesson.
func NewCoach(m *data.Map) *Coach {
	return &Coach{entrances: arena.New(m).Approaches(), middle: arena.Cell{X: m.Width / 2, Y: m.Height / 2}.Centre()}
}

// Number returns which lesson has a title, counting from 1. One that is no longer
// known counts as the first.
func Number(title string) int {
	return 1 + max(slices.IndexFunc(lessons, func(l lesson) bool { return l.title == title }), 0)
}

// Resume has a new coach begin at the lesson of a title.
func (c *Coach) Resume(title string) {
	c.lesson = Number(title) - 1
	c.clearing = c.lesson > 0
}

// Done reports whether the last lesson is behind the players.
func (c *Coach) Done() bool { return c.lesson == len(lessons) }

// Pass lets the players off the lesson that they are on.
func (c *Coach) Pass() {
	if !c.Done() {
		c.count = lessons[c.lesson].goal
	}
}

// Observe takes in a tick, and returns what is to be done on the next.
func (c *Coach) Observe(f *frame.Frame) []fight.Action {
	if c.Done() {
		return nil
	}
	if c.clearing {
		c.clearing = false
		return dismiss(f)
	}
	l := lessons[c.lesson]
	c.count = min(c.count+c.deeds(f, l), l.goal)
	c.inside = slices.ContainsFunc(f.Players, func(p frame.Player) bool { return p.Possession > 0 })
	c.watchCues(f, l)
	if c.count < l.goal && l.shot != nil {
		return c.layout.keep(f, l.shot, c.middle)
	} else if c.count < l.goal {
		return c.summon(f, l)
	}
	c.passed++
	if c.passed >= applause {
		c.lesson, c.count, c.passed, c.layout = c.lesson+1, 0, 0, layout{}
	}
	switch {
	case l.shot == nil:
		return dismiss(f)
	case c.passed > 0: // the shot is seen out
		return nil
	}
	return append(dismiss(f), fight.Action{Type: fight.Thaw})
}

// deeds returns how many times the players have done what a lesson asks, on this tick.
func (c *Coach) deeds(f *frame.Frame, l lesson) (n int) {
	switch {
	case l.ground:
		return c.footwork.escapes(f)
	case l.shot != nil:
		return c.layout.hits(f, l.shot)
	}
	for _, p := range f.Players {
		for _, e := range f.Events {
			if e.By == p.Body && l.counts(e, p) {
				n++
			}
		}
	}
	return n
}

func (c *Coach) watchCues(f *frame.Frame, l lesson) {
	c.cue = frame.Cue{}
	if len(f.Cues) > 0 && f.Cues[0].Answer == l.answer && c.count == 0 {
		c.cue = f.Cues[0]
	}
}

func undriven(body frame.Fighter) bool { return body.Player == 0 && body.Alive() }

func (c *Coach) summon(f *frame.Frame, l lesson) (spawns []fight.Action) {
	if len(c.entrances) == 0 || slices.ContainsFunc(f.Fighters, undriven) {
		return nil
	}
	for i, kind := range l.cast {
		spawns = append(spawns, fight.Action{Type: fight.Spawn, Kind: kind, At: c.entrances[(c.lesson+i)%len(c.entrances)]})
	}
	return spawns
}

func dismiss(f *frame.Frame) (removals []fight.Action) {
	for _, body := range f.Fighters {
		if undriven(body) {
			removals = append(removals, fight.Action{Type: fight.Remove, ID: body.ID})
		}
	}
	for _, prop := range f.Props {
		removals = append(removals, fight.Action{Type: fight.Remove, ID: prop.ID})
	}
	return removals
}

// Pace returns how fast time should run, 1 being full speed. A lesson about a
// cue or a mark slows for it until one has been answered.
func (c *Coach) Pace() float64 {
	switch {
	case c.cue.Open:
		return windowPace
	case c.cue.Answer != "" || c.firstMark():
		return warningPace
	}
	return 1
}

func (c *Coach) firstMark() bool {
	return !c.Done() && lessons[c.lesson].ground && c.count == 0 && c.footwork.onMark()
}

// Card is the lesson that the players are on.
type Card struct {
	Number, Of  int
	Title, Text string
	Button      string // that it is about
	Count, Goal int
}

// Card returns what to show now. Once a lesson is passed it has no text.
func (c *Coach) Card() Card {
	if c.Done() {
		return Card{}
	}
	l := lessons[c.lesson]
	card := Card{Number: c.lesson + 1, Of: len(lessons), Title: l.title, Text: l.text, Button: l.button, Count: c.count, Goal: l.goal}
	switch {
	case c.count == l.goal:
		card.Text = ""
	case c.cue.Open:
		card.Text = cueLines[c.cue.Answer][1]
	case c.cue.Answer != "":
		card.Text = cueLines[c.cue.Answer][0]
	case c.firstMark():
		card.Text = markLine
	case c.inside && l.inside != "":
		card.Text = l.inside
	}
	return card
}
