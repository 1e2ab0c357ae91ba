// Package fight is a whole fight with no screen: the rules, the brains and the waves.
//
//	f := fight.New(fight.Setup{Scenario: scenario, Tuning: tuning, Seed: 1})
//	var seen frame.Frame
//	for f.Frame(&seen); seen.Over == ""; f.Frame(&seen) {
//		f.Step(fight.Input{Commands: []combat.Command{player.Command(&seen)}})
//	}
//
// A fight is a pure function of its [Setup] and its inputs, on every platform.
package fight

import (
	"slices"

	"outnumbered/ai"
	"outnumbered/combat"
	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/data"
)

// Setup is all that a fight starts from.
type Setup struct {
	Scenario *data.Scenario // valid for the tuning, as data.Load makes sure
	Tuning   *data.Tuning
	Seed     uint64
	Players  int            // 0 means 1
	Carry    []combat.Carry // what the first players bring from another fight, even if they join late
	Sealed   bool           // the entrances stay barred until the fight is won
}

// MaxPlayers is how many may play in one fight.
const MaxPlayers = 4

// Input is all that comes from outside on one tick.
type Input struct {
	Commands []combat.Command // one for each player
	Tuning   *data.Tuning     // new values from this tick on, or nil
	Actions  []Action
}

// Fight is a fight under way.
type Fight struct {
	world     *combat.World
	crowd     *ai.Crowd
	waves     schedule
	objective objective
	away      []combat.Carry // of the players who have left, so that joining again brings the same health
	frozen    bool
}

// New returns a fight at tick 0.
func New(s Setup) *Fight {
	w := combat.NewWorld(arena.New(s.Scenario.Map), s.Tuning, s.Seed)
	x, y := s.Scenario.Start()
	for i := range min(max(s.Players, 1), MaxPlayers) {
		if hero := w.Join(arena.Cell{X: x, Y: y}.Centre()); i < len(s.Carry) {
			w.Restore(hero, s.Carry[i])
		}
	}
	f := &Fight{world: w, crowd: ai.NewCrowd(w), waves: placeFirstWave(w, s.Scenario)}
	for i := min(len(s.Carry), MaxPlayers) - 1; i >= len(w.Bodies()); i-- {
		f.away = append(f.away, s.Carry[i])
	}
	f.objective = newObjective(w, s.Scenario)
	if s.Sealed && (f.waves.total > 0 || f.objective.Open()) {
		w.Seal()
	}
	f.crowd.Think(w)
	return f
}

// Step advances the fight by one tick. It may go on after the fight is over.
func (f *Fight) Step(in Input) {
	if in.Tuning != nil {
		f.world.Retune(in.Tuning)
	}
	f.world.Step(in.Commands)
	for _, a := range in.Actions {
		f.act(a)
	}
	f.waves.advance(f.world, f.objective.presses())
	f.pursue()
	if !f.frozen {
		f.crowd.Think(f.world)
	}
	f.judge()
}

func (f *Fight) judge() {
	switch {
	case !f.world.Standing():
		f.world.Finish(frame.Loss)
	case !f.objective.Open() && f.waves.beaten(f.world):
		f.world.Finish(frame.Win)
	}
}

// Tick returns how many steps have been taken.
func (f *Fight) Tick() int { return f.world.Tick() }

// Tuning returns the values in force.
func (f *Fight) Tuning() *data.Tuning { return f.world.Tuning() }

// Frame fills out with what can be seen now, reusing its memory.
func (f *Fight) Frame(out *frame.Frame) {
	f.world.Show(out)
	out.Wave, out.Waves, out.Objective = f.waves.begun, f.waves.total, f.objective.Objective
}

// Carry returns what each player would take into another fight.
func (f *Fight) Carry() []combat.Carry { return f.world.Carry() }

// Away returns the same of those who have left, or are yet to join, in the order of players.
func (f *Fight) Away() []combat.Carry {
	away := slices.Clone(f.away)
	slices.Reverse(away)
	return away
}

// Inspect fills out with what only a designer may see.
func (f *Fight) Inspect(out *frame.Inspection) { f.crowd.Inspect(f.world, out) }

// Clone returns a fight that goes on exactly as f would, and apart from it.
func (f *Fight) Clone() *Fight {
	clone := new(Fight)
	clone.CopyFrom(f)
	return clone
}

// CopyFrom makes f a clone of src. Once f has held as much, it allocates nothing,
// and f keeps its spatial index and its paths: a rollback can do it on every tick.
func (f *Fight) CopyFrom(src *Fight) {
	if f.world == nil {
		f.world, f.crowd = new(combat.World), ai.NewCrowd(src.world)
	}
	f.world.CopyFrom(src.world)
	f.crowd.CopyFrom(src.crowd)
	f.waves, f.objective, f.frozen = src.waves, src.objective, src.frozen
	f.away = append(f.away[:0], src.away...)
}
