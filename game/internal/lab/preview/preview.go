// Package preview takes one move out of the fight, to be looked at and edited.
//
//	p := preview.New("thug.jab", tuning)
//	p.Step() // once a tick: the move loops on a dummy
//	view.Observe(p.Frame(), tuning)
//
// The move is timed by the rules themselves, so what shows is what a fight does.
package preview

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

// Preview is one move, looping.
type Preview struct {
	*combat.Rehearsal
	Move     *data.Move
	Kind     string // who performs it
	Approach bool   // the variant that closes a distance

	tuning  *data.Tuning
	frame   frame.Frame
	beat    float64
	endedAt int // 0 until the move is over
}

// New returns a preview of a move that the tuning has, in the variant that it is
// most often seen in.
func New(move string, t *data.Tuning) *Preview {
	kind, opens := performer(move, t)
	p := &Preview{Move: t.Move(move), Kind: kind, Approach: opens, tuning: t}
	p.restart()
	return p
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

func (p *Preview) restart() {
	p.Rehearsal, p.beat, p.endedAt = rehearse(p.tuning, p.Kind, p.Move.Name, p.Approach), 0, 0
	p.Show(&p.frame)
}

// Retune goes on from the same tick of the loop with other values, or another variant.
func (p *Preview) Retune(t *data.Tuning, approach bool) {
	p.tuning, p.Move, p.Approach = t, t.Move(p.Move.Name), approach
	p.Kind, _ = performer(p.Move.Name, t)
	p.Seek(p.frame.Tick)
}

// Seek goes to a tick of the loop.
func (p *Preview) Seek(tick int) {
	p.restart()
	for range tick {
		p.Step()
	}
}

// Step advances the loop by one tick.
func (p *Preview) Step() {
	if p.endedAt > 0 && p.frame.Tick >= p.endedAt+followOn {
		p.restart()
		return
	}
	p.Rehearsal.Step()
	if p.frame.Tick+1 == leadIn {
		p.Begin()
	}
	performer := p.Show(&p.frame)
	switch {
	case p.frame.Tick < leadIn || p.endedAt > 0:
	case performer != nil && performer.Action == p.Move.Name:
		p.beat = float64(slices.Index([]frame.Phase{frame.Windup, frame.Swing, frame.Recovery}, performer.Phase)) + performer.Progress
	default:
		p.beat, p.endedAt = 3, p.frame.Tick
	}
}

// Frame returns the tick that the loop stands at.
func (p *Preview) Frame() *frame.Frame { return &p.frame }

// Tuning returns the values that the move is played with.
func (p *Preview) Tuning() *data.Tuning { return p.tuning }

// Length returns how many ticks the move takes, hitstop aside.
func (p *Preview) Length() int { return p.Ticks()[0] + p.Ticks()[1] + p.Ticks()[2] }

// Playhead returns how far into the move the loop is, in ticks.
func (p *Preview) Playhead() float64 { return p.TickAt(p.beat) }

// TickAt returns the time in the move, in ticks, at which it comes to a beat.
func (p *Preview) TickAt(beat float64) float64 {
	early, late := 0.0, float64(p.Length())
	for range 30 {
		if middle := (early + late) / 2; p.BeatAt(middle) < beat {
			early = middle
		} else {
			late = middle
		}
	}
	return late
}
