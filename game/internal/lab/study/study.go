// Package study takes one move out of the fight, to be looked at and edited.
//
//	s := study.New("thug.jab", tuning)
//	s.Step() // once a tick: the move loops on a dummy
//	view.Observe(s.Frame(), tuning)
//
// The move is timed by the rules themselves, so what shows is what a fight does.
package study

import (
	"slices"
	"strings"

	"outnumbered/combat"
	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// Floor is the ground on which a move is shown.
var Floor, _ = data.ParseMap(strings.Repeat(strings.Repeat(".", 21)+"\n", 15))

var ground = arena.New(Floor)

// In ticks.
const leadIn, followOn = 24, 36

// Study is one move, looping.
type Study struct {
	*combat.Rehearsal
	Move     *data.Move
	Kind     string // who performs it
	Approach bool   // the variant that closes a distance

	tuning  *data.Tuning
	frame   frame.Frame
	beat    float64
	endedAt int // 0 until the move is over
}

// New returns a study of a move that the tuning has, in the variant that it is
// most often seen in.
func New(move string, t *data.Tuning) *Study {
	kind, opens := performer(move, t)
	s := &Study{Move: t.Move(move), Kind: kind, Approach: opens, tuning: t}
	s.restart()
	return s
}

// performer returns a kind that has the move, and whether it opens a string with it.
func performer(move string, t *data.Tuning) (kind string, opens bool) {
	for _, name := range append([]string{t.Move(move).Group()}, t.KindNames()...) {
		if k := t.Kind(name); k != nil && name != data.HeroKind && slices.Contains(repertoire(k, t), move) {
			return name, slices.Contains(k.Attacks, move) || move == k.Punish
		}
	}
	return data.HeroKind, false
}

func repertoire(k *data.Kind, t *data.Tuning) []string {
	moves := slices.DeleteFunc(slices.Concat(k.Attacks, k.Shots, []string{k.Punish, k.Summon}), func(name string) bool { return name == "" })
	for i := 0; i < len(moves); i++ {
		for _, next := range t.Move(moves[i]).Next {
			if !slices.Contains(moves, next) {
				moves = append(moves, next)
			}
		}
	}
	return moves
}

func rehearse(t *data.Tuning, kind, move string, approach bool) *combat.Rehearsal {
	return combat.Rehearse(ground, t, kind, move, arena.Cell{X: Floor.Width / 2, Y: Floor.Height / 2}.Centre(), approach)
}

func (s *Study) restart() {
	s.Rehearsal, s.beat, s.endedAt = rehearse(s.tuning, s.Kind, s.Move.Name, s.Approach), 0, 0
	s.Show(&s.frame)
}

// Retune goes on from the same tick of the loop with other values, or another variant.
func (s *Study) Retune(t *data.Tuning, approach bool) {
	s.tuning, s.Move, s.Approach = t, t.Move(s.Move.Name), approach
	s.Kind, _ = performer(s.Move.Name, t)
	s.Seek(s.frame.Tick)
}

// Seek goes to a tick of the loop.
func (s *Study) Seek(tick int) {
	s.restart()
	for range tick {
		s.Step()
	}
}

// Step advances the loop by one tick.
func (s *Study) Step() {
	if s.endedAt > 0 && s.frame.Tick >= s.endedAt+followOn {
		s.restart()
		return
	}
	s.Rehearsal.Step()
	if s.frame.Tick+1 == leadIn {
		s.Begin()
	}
	performer := s.Show(&s.frame)
	switch {
	case s.frame.Tick < leadIn || s.endedAt > 0:
	case performer != nil && performer.Action == s.Move.Name:
		s.beat = float64(slices.Index([]frame.Phase{frame.Windup, frame.Swing, frame.Recovery}, performer.Phase)) + performer.Progress
	default:
		s.beat, s.endedAt = 3, s.frame.Tick
	}
}

// Frame returns the tick that the loop stands at.
func (s *Study) Frame() *frame.Frame { return &s.frame }

// Tuning returns the values that the move is played with.
func (s *Study) Tuning() *data.Tuning { return s.tuning }

// Length returns how many ticks the move takes, hitstop aside.
func (s *Study) Length() int { return s.Ticks()[0] + s.Ticks()[1] + s.Ticks()[2] }

// Playhead returns how far into the move the loop is, in ticks.
func (s *Study) Playhead() float64 { return s.TickAt(s.beat) }

// TickAt returns the time in the move, in ticks, at which it comes to a beat.
func (s *Study) TickAt(beat float64) float64 {
	early, late := 0.0, float64(s.Length())
	for range 30 {
		if middle := (early + late) / 2; s.BeatAt(middle) < beat {
			early = middle
		} else {
			late = middle
		}
	}
	return late
}
