package render

import (
	"slices"
	"strconv"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/rig/rehearse"
)

const captionBreak = "\t"

// group is a few related poses, each the last tick of a script.
type group struct {
	label   string // one for all, or one each with captionBreak between
	scripts []rehearse.Script
}

// model is a kind standing for a sheet, turned a little toward the eye.
type model struct {
	rehearse.Script
	tuning *data.Tuning
}

func newModel(kind string, tuning *data.Tuning) model {
	script := rehearse.Start(kind, tuning)
	script[0].Face = geom.Heading(18)
	return model{script, tuning}
}

// lineUp returns a group of each kind.
func lineUp(tuning *data.Tuning) []group {
	var groups []group
	for _, kind := range tuning.KindNames() {
		s := newModel(kind, tuning)
		captions, scripts := []string{strings.ToUpper(kind), "run"}, []rehearse.Script{s.facing(70), s.going(0, 135, 29)}
		if moves := s.moves(); len(moves) > 0 {
			captions, scripts = append(captions, "wind-up", "swing"), append(scripts, s.strike(moves[0])[:2]...)
		}
		for _, variant := range s.variants() {
			captions, scripts = append(captions, variant.label), append(scripts, variant.scripts...)
		}
		groups = append(groups, group{strings.Join(captions, captionBreak), scripts})
	}
	return groups
}

// everyPose returns groups of all that a kind does.
func everyPose(kind string, tuning *data.Tuning) []group {
	s := newModel(kind, tuning)
	groups := []group{
		{"idle", []rehearse.Script{s.facing(25), s.facing(90), s.facing(180), s.facing(290)}},
		{"run", []rehearse.Script{s.going(0, 135, 29), s.going(0, 135, 36), s.going(0, 135, 42)}},
		{"walk, strafe", []rehearse.Script{s.going(0, 35, 40), s.going(90, 35, 48)}},
	}
	for _, move := range s.moves() {
		groups = append(groups, group{move.Name, s.strike(move)})
	}
	return slices.Concat(groups, s.states(), s.spectacles(), s.variants(), s.crowd())
}

// spectacles returns a boss's entrance and its death, at the pace of a fight.
func (s model) spectacles() []group {
	kind := s.tuning.Kind(s.Last().Kind)
	if kind == nil || !kind.Boss {
		return nil
	}
	entrance := s.State(frame.Entering, geom.Vec{}, max(kind.Entrance, s.tuning.Body.Enter).Ticks())
	death := s.State(frame.Dead, s.Last().Face.Neg(), s.tuning.Body.Linger.Ticks())
	return []group{
		{"entrance", momentsOf(entrance, 0.25, 0.32, 0.45, 0.6, 0.72, 0.88)},
		{"death", momentsOf(death, 0.08, 0.22, 0.36, 0.5, 0.62, 0.79)},
	}
}

// crowd returns how enemies of the kind differ from each other, and rise again.
func (s model) crowd() []group {
	if rig.IsUnique(&s.Script[0], s.tuning) {
		return nil
	}
	var others, watching, asleep []rehearse.Script
	for id := frame.ID(2); id <= 5; id++ {
		others = append(others, s.With(func(f *frame.Fighter) { f.ID, f.Face = id, geom.Heading(60) })[len(s.Script):])
		watching = append(watching, others[len(others)-1].State(frame.Watching, geom.Vec{}, 40))
	}
	for _, other := range others[:2] {
		asleep = append(asleep, other.With(func(f *frame.Fighter) { f.Asleep, f.Unaware = true, true })[1:])
	}
	waking := asleep[0].With(func(f *frame.Fighter) { f.Asleep, f.Unaware = false, false })
	dead := s.State(frame.Dead, s.Last().Face.Neg(), 70)
	rising := dead.With(func(f *frame.Fighter) { f.Raised = true }).State(frame.Floored, geom.Vec{}, 40)
	return []group{
		{"others of its kind", others},
		{"watching", watching},
		{"asleep, waking", append(asleep, waking.Travel(geom.Vec{}, 7), waking.Travel(geom.Vec{}, 17))},
		{"raised", []rehearse.Script{rising[:len(dead)+9], rising[:len(dead)+26], rising.Travel(geom.Vec{}, 20)}},
	}
}

func (s model) states() []group {
	taunts := s.State(frame.Taunting, geom.Vec{}, 60)
	again := func(script rehearse.Script) rehearse.Script { return script.State(frame.Taunting, geom.Vec{}, 60) }
	return []group{
		{"taunts", []rehearse.Script{taunts[:30], again(taunts)[:90], again(again(taunts))[:150]}},
		{"unaware", []rehearse.Script{s.With(func(f *frame.Fighter) { f.Unaware = true }).Travel(geom.Vec{}, 40)}},
		{"guard", s.during(frame.Guarding, 0, 0.5)},
		{"aim", s.during(frame.Aiming, 0, 0.5)},
		{"evade", slices.Concat(s.during(frame.Evading, 0, 0.4), s.during(frame.Evading, 180, 0.4), s.during(frame.Evading, 90, 0.4))},
		{"dodge", s.during(frame.Dodging, 90, 0.3)},
		{"sidestep", s.during(frame.Missing, 90, 0.5)},
		{"stagger", slices.Concat(s.during(frame.Staggered, 180, 0.15), s.during(frame.Staggered, 0, 0.15), s.during(frame.Staggered, 90, 0.15))},
		{"floored", s.during(frame.Floored, 180, 0.1, 0.45, 0.7, 0.85)},
		{"dazed", s.during(frame.Dazed, 0, 0.3)},
		{"held", s.during(frame.Held, 0, 0.5)},
		{"enter", s.during(frame.Entering, 0, 0.5)},
		{"leave", s.during(frame.Leaving, 0, 0.45)},
		{"fall", s.during(frame.Falling, 180, 0.2)},
		{"winded", []rehearse.Script{s.With(func(f *frame.Fighter) { f.Winded = true }).Travel(geom.Vec{}, 40)}},
		{"dead", slices.Concat(s.during(frame.Dead, 180, 0.2, 0.79), s.during(frame.Dead, 0, 0.79))},
	}
}

// variants returns the other looks that the kind can have.
func (s model) variants() []group {
	variant := func(label string, change func(*frame.Fighter)) group {
		return group{label, []rehearse.Script{s.With(change).Travel(geom.Vec{}, 40)}}
	}
	switch kind := s.tuning.Kind(s.Last().Kind); {
	case kind != nil && kind.Boss:
		var stages []group
		for i := 1; i < len(kind.Stages); i++ {
			stages = append(stages, variant("stage "+strconv.Itoa(i+1), func(f *frame.Fighter) {
				f.Stage, f.Look = i+1, s.tuning.Stage(kind.Stages[i]).Look
			}))
		}
		return stages
	case rig.IsUnique(&s.Script[0], s.tuning):
		var players []group
		for player := 2; player <= 4; player++ {
			players = append(players, variant("player "+strconv.Itoa(player), func(f *frame.Fighter) { f.Player = player }))
		}
		return players
	}
	return []group{
		variant("elite", func(f *frame.Fighter) { f.Elite = true }),
		variant("ally", func(f *frame.Fighter) { f.Friendly = true }),
		variant("summoned", func(f *frame.Fighter) { f.Summoned = true }),
		variant("possessed", func(f *frame.Fighter) { f.Friendly, f.Player = true, 1 }),
	}
}

func (s model) facing(degrees float64) rehearse.Script {
	return s.With(func(f *frame.Fighter) { f.Face = geom.Heading(degrees) })[len(s.Script):]
}

// going returns some ticks of travel at a bearing from the way the model faces.
func (s model) going(bearing, speed float64, ticks int) rehearse.Script {
	return s.Travel(s.Last().Face.Rotate(geom.Heading(bearing)).Scale(speed), ticks)
}

// during returns moments of a state in which the model is pushed at a bearing.
func (s model) during(state frame.State, bearing float64, moments ...float64) []rehearse.Script {
	speed := 1.0 // enough to give the push a direction
	if state == frame.Evading {
		speed = 230
	}
	return momentsOf(s.State(state, s.Last().Face.Rotate(geom.Heading(bearing)).Scale(speed), 70), moments...)
}

// momentsOf cuts a state short at each of some shares of it.
func momentsOf(whole rehearse.Script, moments ...float64) []rehearse.Script {
	var scripts []rehearse.Script
	for _, progress := range moments {
		scripts = append(scripts, whole.Until("", progress))
	}
	return scripts
}

// strike returns a move's anticipation, its blow and its follow-through.
func (s model) strike(move *data.Move) []rehearse.Script {
	armed := s.With(func(f *frame.Fighter) {
		for _, weapon := range s.tuning.Kind(f.Kind).Arms() {
			if slices.Contains(s.reachable(opensWith(weapon)), move) {
				f.Weapon = weapon.Name
			}
		}
	})
	whole := armed[len(s.Script):].Move(move)
	return []rehearse.Script{whole.Until(frame.Windup, 0.85), whole.Until(frame.Swing, 0), whole.Until(frame.Recovery, 0.1)}
}

// moves returns every move that the kind has.
func (s model) moves() []*data.Move {
	kind := s.tuning.Kind(s.Last().Kind)
	if kind == nil {
		return nil
	}
	names := slices.Concat(kind.Shots, kind.Attacks, kind.Support, []string{kind.Punish, kind.Summon})
	for _, name := range kind.Stages {
		stage := s.tuning.Stage(name)
		names = slices.Concat(names, stage.Shots, stage.Attacks, stage.Support, []string{stage.Punish})
	}
	if len(kind.Weapons) > 0 {
		for _, weapon := range kind.Arms() {
			names = append(names, opensWith(weapon)...)
		}
		names = append(names, s.tuning.Defence.Counter, s.tuning.Defence.Riposte, s.tuning.Payoff.Takedown)
	}
	for _, name := range s.tuning.MoveNames() { // such as those that its strings are made from
		if strings.HasPrefix(name, kind.Name+".") {
			names = append(names, name)
		}
	}
	return s.reachable(names)
}

func opensWith(w *data.Weapon) []string {
	return append(slices.Clone(w.First), w.AfterEvade, w.Heavy, w.Charged, w.Ultimate)
}

// reachable returns some moves and all that can follow them, each once.
func (s model) reachable(names []string) []*data.Move {
	var moves []*data.Move
	for len(names) > 0 {
		move := s.tuning.Move(names[0])
		names = names[1:]
		if move != nil && !slices.Contains(moves, move) {
			moves = append(moves, move)
			names = slices.Concat(move.Next, []string{move.AfterPause}, names)
		}
	}
	return moves
}
