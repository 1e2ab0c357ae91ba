// Package preview takes one move out of the fight, to be looked at and edited.
//
//	p := preview.New("thug.jab", tuning)
//	p.Step() // once a tick: the move loops on a dummy
//	view.Observe(p.Frame(), tuning)
//
// The move is timed by the rules themselves, so what shows is what a fight does.
package preview

import (
	"cmp"
	"math"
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

// In ticks: the pauses about the move, and the most that the loop waits for a zone to act.
const leadIn, followOn, longestFuse = 24, 36, 5 * data.TickRate

// Preview is one move, looping.
type Preview struct {
	*combat.Rehearsal
	Move     *data.Move
	Kind     string   // who performs it
	Approach bool     // the variant that closes a distance
	Further  []Window // of its further hitboxes, if it is an enemy's

	tuning  *data.Tuning
	frame   frame.Frame
	beat    float64
	endedAt int // 0 until the move is over; then when its last zone acts, if that is later
}

// New returns a preview of a move that the tuning has, in the variant that it is
// most often seen in.
func New(move string, t *data.Tuning) *Preview {
	kind, opens := performer(move, t)
	p := &Preview{Move: t.Move(move), Kind: kind, Approach: opens, tuning: t}
	p.findFurther()
	p.restart()
	return p
}

// performer returns a kind that has the move, and whether it opens a string with it.
func performer(move string, t *data.Tuning) (kind string, opens bool) {
	for _, name := range append([]string{t.Move(move).Group()}, t.KindNames()...) {
		if k := t.Kind(name); k != nil && name != data.HeroKind && slices.Contains(repertoire(k, t), move) {
			return name, slices.ContainsFunc(movesets(k, t), func(set data.Moveset) bool {
				return slices.Contains(set.Attacks, move) || move == set.Punish
			})
		}
	}
	return data.HeroKind, false
}

// movesets returns a kind's own moves, and those that its stages and roles swap in.
func movesets(k *data.Kind, t *data.Tuning) []data.Moveset {
	sets := []data.Moveset{{Attacks: k.Attacks, Shots: k.Shots, Support: k.Support, Punish: k.Punish}}
	for _, stage := range k.Stages {
		sets = append(sets, t.Stage(stage).Moveset)
	}
	for _, role := range k.Roles {
		sets = append(sets, t.Role(role).Moveset)
	}
	return sets
}

// repertoire returns every move that a kind may make, by choice or by an effect.
func repertoire(k *data.Kind, t *data.Tuning) (moves []string) {
	add := func(names ...string) {
		for _, name := range names {
			if name != "" && !slices.Contains(moves, name) {
				moves = append(moves, name)
			}
		}
	}
	addStarted := func(effects []string) {
		for _, name := range effects {
			add(t.Effect(name).Move)
		}
	}
	for _, set := range movesets(k, t) {
		add(slices.Concat(set.Attacks, set.Shots, set.Support, []string{set.Punish})...)
	}
	add(k.Summon)
	addStarted(k.Effects)
	for _, stage := range k.Stages {
		addStarted(t.Stage(stage).Effects)
	}
	for i := 0; i < len(moves); i++ {
		add(t.Move(moves[i]).Next...)
		addStarted(t.Move(moves[i]).Effects)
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
	tick := p.frame.Tick
	p.findFurther()
	p.Seek(tick)
}

// Window is the ticks of a move between which a blow can be answered.
type Window struct {
	Opens, Impact int
	Answer        frame.Answer
}

// findFurther plays the move once, and notes the cue that each further hitbox had.
func (p *Preview) findFurther() {
	p.Further = nil
	timed, _ := p.Effects()
	if !slices.ContainsFunc(timed, func(e *data.Effect) bool { return e.Hitbox != "" }) {
		return
	}
	further := func(e frame.Event) bool { return e.Type == frame.Swung && e.Effect != "" }
	p.restart()
	for beat := 0.0; p.endedAt == 0 && p.beat >= beat; { // an effect may start the move again
		beat = p.beat
		cues := slices.Clone(p.frame.Cues)
		p.Step()
		if len(cues) > 0 && cues[0].ImpactIn == 1 && slices.ContainsFunc(p.frame.Events, further) {
			impact := int(math.Round(p.Playhead()))
			p.Further = append(p.Further, Window{max(impact-cues[0].Window, 0), impact, cues[0].Answer})
		}
	}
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
		for _, zone := range p.frame.Zones {
			p.endedAt = max(p.endedAt, p.frame.Tick+min(zone.StartsIn, longestFuse))
		}
	}
}

// Frame returns the tick that the loop stands at.
func (p *Preview) Frame() *frame.Frame { return &p.frame }

// Tuning returns the values that the move is played with.
func (p *Preview) Tuning() *data.Tuning { return p.tuning }

// Length returns how many ticks the move takes, hitstop aside.
func (p *Preview) Length() int { return p.Ticks()[0] + p.Ticks()[1] + p.Ticks()[2] }

// Effects returns the move's effects that fire at a beat, the earliest first, and
// the others.
func (p *Preview) Effects() (timed, others []*data.Effect) {
	for _, name := range p.Move.Effects {
		if e := p.tuning.Effect(name); e.On == data.OnStart {
			timed = append(timed, e)
		} else {
			others = append(others, e)
		}
	}
	slices.SortStableFunc(timed, func(a, b *data.Effect) int { return cmp.Compare(a.Beat, b.Beat) })
	return timed, others
}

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
