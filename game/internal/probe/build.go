package probe

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/fight"
)

const (
	loopsPerBuild  = 8
	buildsPerRound = 12 // that are tried on one seed
	buildOffset    = 3 << 20
)

// build is upgrades in order of name, each once for every rank.
type build []string

func (b build) String() string { return strings.Join(b, ",") }

func (b build) over(t *data.Tuning) (*data.Tuning, error) {
	return t.With("the probe", data.Values{"build.upgrades": data.Typed(b.String())})
}

// checkUpgrades makes sure that a player can hold them all.
func checkUpgrades(t *data.Tuning) error {
	var all build
	for _, u := range t.Upgrades() {
		all = append(all, u.Name)
	}
	_, err := all.over(t)
	return err
}

// builtLoop is a loop that is played with a build.
type builtLoop struct {
	build build
	loop  loop
	Tally // of one fight
}

func (b builtLoop) strategy() strategy {
	s := b.loop.strategy()
	s.words, s.build = s.words+" with "+b.build.String(), b.build
	return s
}

// setupFor returns the fight that a strategy plays on a seed.
func (s *Search) setupFor(how strategy, seed uint64) fight.Setup {
	setup := s.setup
	setup.Seed = seed
	if how.build != nil { // [New] has tried every upgrade
		setup.Tuning, _ = how.build.over(setup.Tuning)
	}
	return setup
}

// holdsUpgrades reports whether any player sets out with one.
func holdsUpgrades(setup fight.Setup) bool {
	for player := 1; player <= max(setup.Players, 1); player++ {
		if len(setup.Tuning.Player(player).Build.Held()) > 0 {
			return true
		}
	}
	return false
}

// tryBuilds plays each family whole, each pair of families and random builds, and
// for the second half of its tries, changes to the best builds and their loops.
func (s *Search) tryBuilds() (tried []builtLoop) {
	b := newBuilder(s.setup, s.chargeTicks())
	obvious, total := b.obvious(), s.options.Builds
	size := min(buildsPerRound, max(total/4, 1))
	for made, round := 0, uint64(0); made < total; round++ {
		best := bestBuilt(tried, parents)
		var batch []builtLoop
		for end := min(made+size, total); made < end; made++ {
			switch {
			case len(obvious) > 0 && 4*made < 3*total:
				batch, obvious = append(batch, b.fresh(obvious[0])...), obvious[1:]
			case 2*made < total:
				batch = append(batch, b.fresh(b.randomBuild())...)
			default:
				batch = append(batch, b.offspring(best[b.IntN(len(best))])...)
			}
		}
		for i, t := range s.rate(strategiesOf(batch), []uint64{s.setup.Seed + buildOffset + round}, trial{s.limit, patience, false}) {
			batch[i].Tally = t
		}
		tried = append(tried, batch...)
	}
	return tried
}

func bestBuilt(tried []builtLoop, n int) []builtLoop {
	sorted := slices.SortedStableFunc(slices.Values(tried), func(a, b builtLoop) int {
		return cmp.Compare(byHeadway(Finding{Tally: b.Tally}), byHeadway(Finding{Tally: a.Tally}))
	})
	return sorted[:min(n, len(sorted))]
}

func strategiesOf(loops []builtLoop) (plays []strategy) {
	for _, l := range loops {
		plays = append(plays, l.strategy())
	}
	return plays
}

func (s *Search) buildShortlistLength() int { return min(max(s.options.Builds/10, 4), 200) }

// builder makes up builds. It keeps to each upgrade's ranks and to the picks of one
// mission, but not to what an upgrade needs before it is offered: a player can have no more.
type builder struct {
	breeder
	tuning *data.Tuning
	given  build // the first player's own, which every build keeps
	picks  int
}

func newBuilder(setup fight.Setup, charge int) builder {
	t := setup.Tuning
	return builder{
		breeder: breeder{rand.New(rand.NewPCG(setup.Seed, buildOffset)), charge}, tuning: t,
		given: t.Player(1).Build.Upgrades, picks: len(data.Districts())*t.Mission.Rooms - 1,
	}
}

// within returns the upgrades that have no family but these.
func (b builder) within(families ...*data.Family) []*data.Upgrade {
	stranger := func(name string) bool {
		return !slices.ContainsFunc(families, func(f *data.Family) bool { return f.Name == name })
	}
	return slices.DeleteFunc(b.tuning.Upgrades(), func(u *data.Upgrade) bool { return slices.ContainsFunc(u.Families, stranger) })
}

// fill adds upgrades from a pool in random order, each once before any again, until
// the picks or the ranks run out.
func (b builder) fill(held build, pool []*data.Upgrade) build {
	held = slices.Clone(held)
	for before := -1; len(held) > before; {
		before = len(held)
		for _, i := range b.Perm(len(pool)) {
			rank := len(slices.DeleteFunc(slices.Clone(held), func(name string) bool { return name != pool[i].Name }))
			if len(held) < b.picks && rank < pool[i].Ranks {
				held = append(held, pool[i].Name)
			}
		}
	}
	slices.Sort(held)
	return held
}

// obvious returns each family whole, and then each pair of them.
func (b builder) obvious() (builds []build) {
	families := b.tuning.Families()
	for _, f := range families {
		builds = append(builds, b.fill(b.given, b.within(f)))
	}
	for i, f := range families {
		for _, other := range families[:i] {
			builds = append(builds, b.fill(b.given, b.within(other, f)))
		}
	}
	return builds
}

// randomBuild draws on as many families as a mission shows.
func (b builder) randomBuild() build {
	families := b.tuning.Families()
	b.Shuffle(len(families), func(i, j int) { families[i], families[j] = families[j], families[i] })
	return b.fill(b.given, b.within(families[:min(b.tuning.Mission.Families, len(families))]...))
}

// fresh pairs a build with loops that between them press every button, since each
// family feeds on its own.
func (b builder) fresh(held build) (loops []builtLoop) {
	for _, l := range [loopsPerBuild]loop{
		mustLoop("attack/8"),
		mustLoop("attack/8 ultimate/8 evade/8 evade/8"),
		mustLoop("attack/15 attack/15 ultimate/15 parry/20"),
		mustLoop("attack/10 switch/10 attack/10 ultimate/10 circle:240"),
		mustLoop("possess/10%s", strings.Repeat(" attack/10", 7)),
		mustLoop("attack*%d/%d evade/15", b.charge, b.charge+15),
		mustLoop("attack/15 attack/15 attack/15 parry/17 attack/15 attack/15 attack/15 evade/17"),
		b.random(),
	} {
		loops = append(loops, builtLoop{build: held, loop: l})
	}
	return loops
}

// offspring swaps up to three picks, and plays the result with the parent's loop and changes to it.
func (b builder) offspring(parent builtLoop) (loops []builtLoop) {
	held := slices.Clone(parent.build)
	for range min(1+b.IntN(3), len(held)) {
		if i := b.IntN(len(held)); !slices.Contains(b.given, held[i]) {
			held = slices.Delete(held, i, i+1)
		}
	}
	loops = []builtLoop{{build: b.fill(held, b.tuning.Upgrades()), loop: parent.loop}}
	for len(loops) < loopsPerBuild {
		loops = append(loops, builtLoop{build: loops[0].build, loop: b.mutate(parent.loop)})
	}
	return loops
}
