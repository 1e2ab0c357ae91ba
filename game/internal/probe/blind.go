package probe

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"outnumbered/combat"
)

const (
	generation = 100 // loops that are tried together
	parents    = 16  // the best loops so far, from which others are bred
	mostSteps  = 8
	longestGap = 90 // ticks
)

// triedLoop is a loop, and how it did in one fight.
type triedLoop struct {
	loop
	Tally
}

// tryLoops plays the obvious loops, then random ones, and for the second half of
// its tries, changes to the best so far.
func (s *Search) tryLoops() []triedLoop {
	b := breeder{rand.New(rand.NewPCG(s.setup.Seed, loopOffset)), s.chargeTicks()}
	obvious, known := obviousLoops(b.charge), map[string]bool{}
	var tried, best []triedLoop
	size := min(generation, max(s.options.Tries/4, 1))
	for round := uint64(0); len(tried) < s.options.Tries; round++ {
		var loops []loop
		var plays []strategy
		for len(loops) < min(size, s.options.Tries-len(tried)) {
			var l loop
			switch {
			case len(obvious) > 0 && 4*len(tried) < 3*s.options.Tries:
				l, obvious = obvious[0], obvious[1:]
			case 2*len(tried) < s.options.Tries:
				l = b.random()
			default:
				l = b.mutate(best[b.IntN(len(best))].loop)
			}
			for known[l.String()] {
				l = b.mutate(l)
			}
			known[l.String()] = true
			loops, plays = append(loops, l), append(plays, l.strategy())
		}
		// Each round has its own seed, or the loops would be bred to suit one fight.
		for i, t := range s.rate(plays, []uint64{s.setup.Seed + loopOffset + round}, trial{s.limit, patience, false}) {
			tried, best = append(tried, triedLoop{loops[i], t}), append(best, triedLoop{loops[i], t})
		}
		strong := bestLoops(best, byHeadway, parents)
		safe := slices.DeleteFunc(bestLoops(best, bySafety, parents/4), func(l triedLoop) bool {
			return slices.ContainsFunc(strong, func(o triedLoop) bool { return o.String() == l.String() })
		})
		best = slices.Concat(strong, safe)
	}
	return tried
}

func bestLoops(tried []triedLoop, rank func(Finding) float64, n int) []triedLoop {
	sorted := slices.SortedStableFunc(slices.Values(tried), func(a, b triedLoop) int {
		return cmp.Compare(rank(Finding{Tally: b.Tally}), rank(Finding{Tally: a.Tally}))
	})
	return sorted[:min(n, len(sorted))]
}

func (s *Search) shortlistLength() int { return min(s.options.Tries, max(s.options.Tries/80, 4), 200) }

func (s *Search) shortlist(tried []triedLoop, f family) (plays []strategy) {
	for _, l := range bestLoops(tried, f.rank, s.shortlistLength()) {
		plays = append(plays, l.strategy())
	}
	return plays
}

// chargeTicks returns how long attack must be held for a full charge.
func (s *Search) chargeTicks() int {
	c := s.setup.Tuning.Player(1).Charge
	return c.Tap.Ticks() + c.Time.Ticks() + 2
}

// obviousLoops are what a person would try, the likeliest first.
func obviousLoops(charge int) []loop {
	loops := []loop{
		mustLoop("evade/10"),
		mustLoop("attack/8 ultimate/8 evade/8 evade/8"),
		mustLoop("possess/10%s", strings.Repeat(" attack/10", 7)),
		mustLoop("parry/60 evade/60"),
		mustLoop("attack/8"),
		mustLoop("attack*%d/%d evade/15", charge, charge+15),
		mustLoop("attack*%d/%d", charge, charge+20),
		mustLoop("attack/15 attack/15 attack/15 parry/17 attack/15 attack/15 attack/15 evade/17"),
		mustLoop("attack/15 attack/15 ultimate/15 parry/20"),
		mustLoop("attack/15 attack/15 ultimate/15 evade/20"),
	}
	for _, gap := range []int{10, 20, 6, 15, 30, 4, 62} {
		for _, pattern := range []string{
			"evade/%d", "parry/%d", "attack/%d", "attack/%d evade/%[1]d", "attack/%d parry/%[1]d", "parry/%d evade/%[1]d",
			"attack/%d switch/%[1]d", "attack/%d ultimate/%[1]d", "attack/%d switch/%[1]d evade/%[1]d", "attack/%d attack/%[1]d evade/%[1]d",
			"attack/%d parry/%[1]d attack/%[1]d evade/%[1]d", "attack/%d ultimate/%[1]d evade/%[1]d evade/%[1]d",
			"possess/%d attack/%[1]d attack/%[1]d attack/%[1]d", "possess/%d attack/%[1]d evade/%[1]d",
		} {
			loops = append(loops, mustLoop(pattern, gap))
		}
	}
	still := slices.Clone(loops)
	for _, with := range []stick{{circling, 240}, {fixed, 225}} {
		for _, l := range still {
			loops = append(loops, loop{l.steps, with})
		}
	}
	return loops
}

// breeder makes up loops.
type breeder struct {
	*rand.Rand
	charge int // ticks
}

func (b breeder) random() (l loop) {
	for range 1 + b.IntN(6) {
		l.steps = append(l.steps, b.step())
	}
	l.stick = b.stick()
	return l
}

func (b breeder) button() combat.Buttons {
	weighted := [...]combat.Buttons{
		combat.Attack, combat.Attack, combat.Attack, combat.Attack, combat.Evade, combat.Evade,
		combat.Parry, combat.Parry, combat.Switch, combat.Ultimate, combat.Possess,
	}
	return weighted[b.IntN(len(weighted))]
}

func (b breeder) step() step {
	s := step{buttons: b.button(), hold: 1}
	switch b.IntN(10) {
	case 0:
		s.buttons |= b.button()
	case 1:
		s.buttons, s.hold = combat.Attack, b.charge
	}
	s.ticks = s.hold + 1 + b.IntN([...]int{10, 20, 30, longestGap}[b.IntN(4)])
	return s
}

func (b breeder) stick() stick {
	switch b.IntN(4) {
	case 0:
		return stick{fixed, 45 * b.IntN(8)}
	case 1:
		return stick{circling, 30 * (1 + b.IntN(20))}
	}
	return stick{}
}

func (b breeder) mutate(l loop) loop {
	l.steps = slices.Clone(l.steps)
	i := b.IntN(len(l.steps))
	switch change := b.IntN(8); {
	case change == 0:
		l.stick = b.stick()
	case change == 1:
		l.steps[i] = b.step()
	case change == 2:
		l.steps[i].buttons = b.button()
	case change == 3 && len(l.steps) > 1:
		l.steps = slices.Delete(l.steps, i, i+1)
	case change == 4 && len(l.steps) < mostSteps:
		l.steps = slices.Insert(l.steps, i, b.step())
	case change == 5 && len(l.steps) < mostSteps:
		l.steps = slices.Insert(l.steps, b.IntN(len(l.steps)), l.steps[i])
	default:
		l.steps[i].ticks = max(l.steps[i].ticks+b.IntN(13)-6, l.steps[i].hold+1)
	}
	return l
}
