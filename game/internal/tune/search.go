package tune

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"outnumbered/data"
	"outnumbered/game/internal/background"
	"outnumbered/game/internal/bots"
)

// A problem's seed n has the fights' seeds from n × seedsEach. The check has the
// second half of them, which is more than the search could ever reach.
const seedsEach = 1_000_000

// search is the state of one call of [Problem.Solve].
type search struct {
	*Problem
	worker   *background.Worker
	tell     func(Progress)
	progress Progress
	dice     *rand.Rand
	aims     []float64 // the arcsine of the root of each wish

	left     int    // fights for each wish
	nextSeed uint64 // no seed is used twice, except to compare the ends of a range
	ended    bool   // some fight has, before its time was up

	home    point
	live    []int // the axes that have an effect
	today   []Rate
	visits  []*visit
	refused []point
	refusal error // the first

	basis   *basis
	heights []float64 // scratch
}

// visit is all that has been played at one point.
type visit struct {
	at    point
	rates []Rate // by wish
}

// batch is some seeds, to be played by every model.
type batch struct {
	game
	first uint64
	seeds int
	rates []Rate    // that they add to
	ends  []outcome // once they are played
}

func newSearch(p *Problem, w *background.Worker, tell func(Progress)) *search {
	s := &search{Problem: p, worker: w, tell: tell, dice: rand.New(rand.NewPCG(p.seed, 0)), left: p.budget(), nextSeed: p.seed * seedsEach}
	s.progress.Left = p.Fights()
	for i, a := range p.axes {
		s.home[i], s.live = a.home, append(s.live, i)
	}
	for _, wish := range p.Wishes {
		s.aims = append(s.aims, math.Asin(math.Sqrt(wish.Percent/100)))
	}
	return s
}

// answer is where a search ends.
type answer struct {
	game
	at       point
	forecast []float64 // the rate that is expected of each wish
}

func (s *search) find() (answer, error) {
	if err := s.screen(); err != nil {
		return answer{}, err
	}
	if len(s.visits) == 0 {
		if _, ok := s.loadAt(s.home); !ok {
			return answer{}, s.allRefused()
		}
	}
	suits, err := s.measureToday()
	if err != nil {
		return answer{}, err
	}
	if suits || len(s.live) == 0 {
		forecast := make([]float64, len(s.Wishes))
		for i, r := range s.today {
			forecast[i] = r.Percent() / 100
		}
		if g, ok := s.loadAt(s.home); ok {
			return answer{g, s.home, forecast}, nil
		}
		return answer{}, s.allRefused()
	}
	s.progress.Stage, s.basis = Searching, newBasis(s.axes, s.live, s.dice)
	return s.narrow()
}

// screen plays each key's two ends on the same seeds, and drops the keys that never
// change how a fight ends. For most, the first pair is enough to keep them.
func (s *search) screen() error {
	const pairs = 8
	s.progress.Stage = Screening
	seeds, doubtful, compared := min(max(s.Runs/125, 1), 4), slices.Clone(s.live), map[int]int{}
	for range pairs {
		for _, i := range slices.Clone(doubtful) {
			low := s.anywhere()
			high := low
			low[i], high[i] = 0, len(s.axes[i].rungs)-1
			ends := s.batches([]point{low, high}, seeds)
			if len(ends) == 2 {
				ends[1].first = ends[0].first
				compared[i]++
			}
			if err := s.play(ends...); err != nil {
				return err
			}
			if len(ends) == 1 || len(ends) == 2 && !slices.Equal(ends[0].ends, ends[1].ends) {
				doubtful = slices.DeleteFunc(doubtful, func(j int) bool { return j == i })
			}
		}
	}
	s.live = slices.DeleteFunc(s.live, func(i int) bool { return slices.Contains(doubtful, i) && compared[i] >= pairs/2 })
	return nil
}

// measureToday plays today's values until they are seen to miss a wish, and reports
// whether they never were. The longer that takes the nearer the answer is, so those
// fights are not lost to the search.
func (s *search) measureToday() (suits bool, err error) {
	const (
		looks  = 5
		wobble = 2.6 // standard errors; more than the usual, since every look is a chance to be wrong
	)
	s.progress.Stage = Measuring
	values, inRange := make([]float64, len(s.axes)), true
	for i, a := range s.axes {
		values[i], inRange = a.today, inRange && a.today == a.rungs[a.home].value
	}
	today, err := s.load(values)
	if err != nil {
		return false, err
	}
	s.today = make([]Rate, len(s.Wishes))
	if inRange {
		defer func() { s.visit(s.home).add(s.today) }()
	}
	seeds := min(s.Runs*3/2, s.left*2/3) / looks
	for look := 1; look <= looks; look++ {
		// A first few show whether fights end at all, which the rest would be slow to.
		first := min(seeds, 10)
		for _, n := range []int{first, seeds - first} {
			if err := s.play(s.batch(today, n, s.today)); err != nil {
				return false, err
			}
			if !s.ended {
				return false, fmt.Errorf("no fight ended within %d seconds, with today's values or with others, so there is no win rate to tune", bots.Timeout/data.TickRate)
			}
		}
		for i, r := range s.today {
			wish := s.Wishes[i].Percent / 100
			clearly := math.Abs(r.Percent()/100-wish) > wobble*math.Sqrt(wish*(1-wish)/float64(r.Fights))
			if !inRange || clearly || look == looks && !r.Allows(s.Wishes[i].Percent) {
				return false, nil
			}
		}
	}
	return true, nil
}

// narrow spends the fights that are left. It starts anywhere. Then each point is the
// answer in one world that the fights so far allow (Thompson sampling), so the points
// draw together as fast as doubt fades. The last rounds play the best answer so far.
func (s *search) narrow() (answer, error) {
	const points = 6 // a round
	rounds := max(min(8+2*len(s.live), s.left/points), 1)
	for round := range rounds {
		next, err := s.propose(float64(round)/float64(rounds), points)
		if err != nil {
			return answer{}, err
		}
		if err := s.play(s.batches(next, s.left/(rounds-round)/len(next))...); err != nil {
			return answer{}, err
		}
	}
	for range 20 {
		p, forecast, err := s.best()
		if err != nil {
			return answer{}, err
		}
		if g, ok := s.loadAt(p); ok {
			return answer{g, p, forecast}, nil
		}
	}
	return answer{}, s.allRefused()
}

// propose returns the points to play next, when a share of the rounds is over.
func (s *search) propose(share float64, count int) (next []point, err error) {
	if share < 0.2 || len(s.visits) == 0 {
		for range 100 * count {
			if p := s.anywhere(); len(next) < count && !s.seemsRefused(p) {
				next = append(next, p)
			}
		}
		if len(next) == 0 {
			return nil, s.allRefused()
		}
		return next, nil
	}
	if share >= 0.75 {
		// If the wish seems out of reach, the fights go on to whatever might show otherwise.
		if p, forecast, err := s.best(); err != nil || !s.outOfReach(forecast) {
			return []point{p}, err
		}
	}
	models, err := s.fit()
	if err != nil {
		return nil, err
	}
	worlds := models.imagine(count/2, s.dice)
	for i := range worlds {
		p, err := s.choose(worlds[i:i+1], 200+40*len(s.live))
		if err != nil {
			return nil, err
		}
		next = append(next, p)
	}
	return next, nil
}

// best returns the answer that the fights so far give.
func (s *search) best() (p point, forecast []float64, err error) {
	models, err := s.fit()
	if err != nil {
		return p, nil, err
	}
	worlds := models.imagine(12, s.dice)
	if p, err = s.choose(worlds, 400*len(s.live)); err != nil {
		return p, nil, err
	}
	if s.outOfReach(s.forecast(models, p)) {
		p = s.settle(worlds, p)
	}
	return p, s.forecast(models, p), nil
}

func (s *search) fit() (models, error) {
	if len(s.visits) == 0 {
		return nil, s.allRefused()
	}
	var samples []sample
	for _, v := range s.visits {
		samples = append(samples, sample{s.basis.at(nil, v.at), v.rates})
	}
	return s.basis.fit(samples, s.worker.Yield)
}

func (s *search) allRefused() error {
	return fmt.Errorf("the search found no values in these ranges that can be played: %w", s.refusal)
}

// loadAt returns the game at a point, or notes that the loader refuses it.
func (s *search) loadAt(p point) (game, bool) {
	values := make([]float64, len(s.axes))
	for i, a := range s.axes {
		values[i] = a.rungs[p[i]].value
	}
	g, err := s.load(values)
	if err != nil {
		s.refused, s.refusal = append(s.refused, p), cmp.Or(s.refusal, err)
	}
	return g, err == nil
}

func (s *search) visit(p point) *visit {
	if i := slices.IndexFunc(s.visits, func(v *visit) bool { return v.at == p }); i >= 0 {
		return s.visits[i]
	}
	s.visits = append(s.visits, &visit{p, make([]Rate, len(s.Wishes))})
	return s.visits[len(s.visits)-1]
}

func (v *visit) add(rates []Rate) {
	for i, r := range rates {
		v.rates[i].Wins, v.rates[i].Fights = v.rates[i].Wins+r.Wins, v.rates[i].Fights+r.Fights
	}
}

// batches returns one for each of the points that the loader takes.
func (s *search) batches(points []point, seeds int) (batches []*batch) {
	for _, p := range points {
		if s.worker.Yield() != nil { // a load is slow; the fights will meet the same error
			break
		}
		if g, ok := s.loadAt(p); ok {
			batches = append(batches, s.batch(g, seeds, s.visit(p).rates))
		}
	}
	return batches
}

func (s *search) batch(g game, seeds int, rates []Rate) *batch {
	b := &batch{game: g, first: s.nextSeed, seeds: seeds, rates: rates}
	s.nextSeed, s.left = s.nextSeed+uint64(seeds), s.left-seeds
	return b
}

func (s *search) play(batches ...*batch) error {
	type job struct {
		*batch
		wish int
		seed uint64
	}
	var jobs []job
	for _, b := range batches {
		for n := range b.seeds * len(s.Wishes) {
			jobs = append(jobs, job{b, n % len(s.Wishes), b.first + uint64(n/len(s.Wishes))})
		}
	}
	if err := s.worker.Yield(); err != nil {
		return err
	}
	return background.Each(s.worker, len(jobs), func(i int) (outcome, error) {
		return jobs[i].play(jobs[i].wish, jobs[i].seed, s.worker.Yield)
	}, func(i int, o outcome) {
		j := jobs[i]
		j.ends, s.ended = append(j.ends, o), s.ended || o.over != ""
		j.rates[j.wish].add(o.over)
		s.progress.Played++
		s.progress.Left--
		s.tell(s.progress)
	})
}

// check plays the answer once, on seeds of its own. Nothing is chosen after it.
func (s *search) check(a answer) (*Report, error) {
	r := &Report{Values: a.edits, Tuning: a.tuning, Seed: s.seed*seedsEach + seedsEach/2, Runs: s.Runs, Fights: s.progress.Played + s.Runs*len(s.Wishes), refusal: s.refusal}
	s.progress.Stage, s.progress.Left = Checking, s.Runs*len(s.Wishes)
	fresh := &batch{game: a.game, first: r.Seed, seeds: s.Runs, rates: make([]Rate, len(s.Wishes))}
	if err := s.play(fresh); err != nil {
		return nil, err
	}
	for i, axis := range s.axes {
		r.Keys = append(r.Keys, Key{axis.Range, axis.today, axis.rungs[a.at[i]].value, !slices.Contains(s.live, i)})
	}
	for i, wish := range s.Wishes {
		r.Bots = append(r.Bots, Bot{wish, s.today[i], fresh.rates[i], 100 * a.forecast[i], s.off(i, a.forecast[i])})
	}
	r.Verdict = r.judge(s.outOfReach(a.forecast))
	return r, nil
}
