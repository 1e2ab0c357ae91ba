package tune

import (
	"errors"
	"math"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"outnumbered/game/internal/background"
)

func wantNote(t *testing.T, r *Report, words string) {
	t.Helper()
	if notes := strings.Join(r.Notes(), "\n"); !strings.Contains(notes, words) {
		t.Errorf("the notes lack %q:\n%s", words, notes)
	}
}

func TestTheAnswerIsNearTheWishAndNearerThanAGridsIs(t *testing.T) {
	for name, w := range worlds {
		trials, miss, grid := 6/len(w.keys), 0.0, 0.0
		for seed := range uint64(trials) {
			miss += w.worstMiss(valuesOf(w.solve(seed, Careful))) / float64(trials)
			grid += w.worstMiss(w.grid(seed, w.problem(seed, Careful).budget())) / float64(trials)
		}
		if miss > 4.5 || miss > grid {
			t.Errorf("%s: it misses by %.1f points on average, and a grid by %.1f", name, miss, grid)
		}
	}
}

func TestTheReportIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := worlds["two keys"].solve(1, Rough)
	runtime.GOMAXPROCS(7)
	if seven := worlds["two keys"].solve(1, Rough); !reflect.DeepEqual(one, seven) {
		t.Errorf("one core gives %+v\nand seven %+v", one, seven)
	}
}

func TestTheCheckIsPlayedOnceAndLastOnSeedsOfItsOwn(t *testing.T) {
	for _, wish := range []float64{27, 60, 100} { // as it is today, within reach, and out of it
		var lock sync.Mutex
		var seeds []uint64
		w := worlds["one key"]
		w.wishes, w.played = []float64{wish}, func(seed uint64) {
			lock.Lock()
			defer lock.Unlock()
			seeds = append(seeds, seed)
		}
		p, last := w.problem(3, Careful), Progress{}
		r := must(p.Solve(background.AllCores(), func(now Progress) { last = now }))
		search, check := seeds[:len(seeds)-Careful], slices.Compact(slices.Sorted(slices.Values(seeds[len(seeds)-Careful:])))
		if len(check) != Careful || check[0] != r.Seed || slices.Max(search) >= r.Seed || r.Bots[0].Checked.Fights != Careful {
			t.Errorf("wish %g: the search went up to seed %d, and the check had %d from %d", wish, slices.Max(search), len(check), check[0])
		}
		if len(seeds) != r.Fights || r.Fights > p.Fights() || last != (Progress{Checking, r.Fights, 0}) {
			t.Errorf("wish %g: it played %d of %d, and says %d and %+v", wish, len(seeds), p.Fights(), r.Fights, last)
		}
	}
}

func TestAWishThatOnlyTheSearchsSeedsMeetIsNotMet(t *testing.T) {
	p := worlds["one key"].problem(0, Careful)
	load := p.load
	p.load = func(values []float64) (game, error) {
		g, harder := must(load(values)), must(load([]float64{50}))
		return game{nil, g.edits, func(wish int, seed uint64, yield func() error) (outcome, error) {
			if seed >= seedsEach/2 {
				return harder.play(wish, seed, yield)
			}
			return g.play(wish, seed, yield)
		}}, nil
	}
	if r := must(p.Solve(background.AllCores(), func(Progress) {})); r.Verdict != Unconfirmed || r.Verdict.Met() {
		t.Errorf("it says: %s", r.Headline())
	}
}

func TestValuesThatAlreadyMeetTheWishStay(t *testing.T) {
	const trials = 20
	w, stayed := worlds["two keys"], 0
	w.wishes = []float64{27, 73}
	for seed := range uint64(trials) {
		if r := w.solve(seed, Careful); r.Verdict == AlreadyMet && len(r.Values) == 0 {
			stayed++
		} else if r.Verdict == AlreadyMet {
			t.Errorf("it is met already, and changes %v", r.Values)
		}
	}
	if stayed < trials*3/4 {
		t.Errorf("today's values are said to meet the wish in %d of %d searches", stayed, trials)
	}
}

func TestTheSmallestChangeIsChosenAndItIsRound(t *testing.T) {
	// Either key could meet the wish: the first with 20 more, and the second with 45.
	w := world{keys: []madeUp{health, health, idle}, wishes: []float64{73}, rate: func(_ int, v []float64) float64 {
		return percent(-1 + (v[0]-100)/10 + (v[1]-100)/22.5)
	}}
	exact := 0
	for seed := range uint64(6) {
		r := w.solve(seed, Careful)
		if slices.Equal(valuesOf(r), []float64{120, 100, 3}) {
			exact++
		}
		wantNote(t, r, "key2 changed none of the fights")
	}
	if exact < 4 {
		t.Errorf("only %d of 6 searches move the first key alone, to 120", exact)
	}
}

func TestOfTwoAnswersTheNearerIsChosen(t *testing.T) {
	w := world{keys: []madeUp{health}, wishes: []float64{60}, rate: func(_ int, v []float64) float64 {
		return percent(math.Abs(v[0]-108)/12 - 1.9) // 60 at 80, and at 136
	}}
	for seed := range uint64(5) {
		if v := valuesOf(w.solve(seed, Careful))[0]; v < 74 || v > 86 {
			t.Errorf("seed %d chose %g", seed, v)
		}
	}
}

func TestAWishOutOfReachGetsTheNearestAndNamesTheRangeAtItsEnd(t *testing.T) {
	w := world{keys: []madeUp{health, wait}, wishes: []float64{90}, rate: func(_ int, v []float64) float64 { return percent(-1 + 3.5*math.Log(v[0]/100)) }}
	tidy := 0
	for seed := range uint64(6) {
		r := w.solve(seed, Careful)
		if r.Verdict != OutOfReach || r.Keys[0].Value < 140 {
			t.Errorf("seed %d gives %v: %s", seed, valuesOf(r), r.Headline())
		}
		if slices.Equal(valuesOf(r), []float64{150, 1.25}) {
			tidy++
			wantNote(t, r, "key0 is at the high end of its range, 150.")
		}
	}
	if tidy < 4 {
		t.Errorf("only %d of 6 searches go to the end, and leave the key that is no help", tidy)
	}
}

func TestAFlatRateChangesNothing(t *testing.T) {
	for _, rate := range []float64{0, 100} {
		w := world{keys: []madeUp{health, count}, wishes: []float64{50}, rate: func(int, []float64) float64 { return rate }}
		r := w.solve(1, Careful)
		if r.Verdict != OutOfReach || len(r.Values) > 0 {
			t.Errorf("at %g%% it changes %v: %s", rate, r.Values, r.Headline())
		}
		wantNote(t, r, "No range is at its end")
	}
}

func TestWishesForAllOrNoneStopOnceTheyAreMet(t *testing.T) {
	for _, wish := range []float64{0, 100} {
		w := world{keys: []madeUp{health}, wishes: []float64{wish}, rate: func(_ int, v []float64) float64 { return percent((v[0] - 100) / 2) }}
		if r := w.solve(1, Careful); r.Verdict != Met || math.Abs(r.Keys[0].Value-100) > 35 {
			t.Errorf("for %g%% it gives %v: %s", wish, valuesOf(r), r.Headline())
		}
	}
}

func TestTodaysValueOutsideItsRangeMovesIn(t *testing.T) {
	w := worlds["one key"]
	w.keys, w.wishes = []madeUp{{low: 101, today: 100, high: 150}}, []float64{27}
	r := w.solve(1, Careful)
	if v := r.Keys[0].Value; v < 101 || v > 103 || r.Verdict == AlreadyMet {
		t.Errorf("it gives %g: %s", v, r.Headline())
	}
	wantNote(t, r, "key0 is 100 today, which is outside its range")
}

func TestValuesThatTheLoaderRefusesAreLeftOut(t *testing.T) {
	w := worlds["two keys"]
	w.wishes, w.refuses = []float64{60}, func(v []float64) bool { return v[0] > 115 }
	for seed := range uint64(3) {
		r := w.solve(seed, Careful)
		if v := valuesOf(r); w.refuses(v) || w.worstMiss(v) > 7 {
			t.Errorf("seed %d gives %v", seed, v)
		}
		wantNote(t, r, "left out: these do not go together")
	}
	w.keys, w.played = []madeUp{{low: 120, today: 100, high: 150}, wait}, func(uint64) { t.Error("it played a fight") }
	if _, err := w.problem(1, Rough).Solve(background.AllCores(), func(Progress) {}); err == nil || !strings.Contains(err.Error(), "these do not go together") {
		t.Errorf("with nothing to play it gives %v", err)
	}
}

func TestTheMostKeysAndTheFewestRunsStayWithinTheirFights(t *testing.T) {
	w := worlds["one key"]
	w.keys = append([]madeUp{health}, slices.Repeat([]madeUp{idle}, MostKeys-1)...)
	if r, most := w.solve(1, FewestRuns), w.problem(1, FewestRuns).Fights(); r.Fights > most || len(r.Values) != 1 || r.Keys[0].Value <= 100 {
		t.Errorf("it played %d of %d, and gives %v", r.Fights, most, r.Values)
	}
}

func TestACancelledSearchEnds(t *testing.T) {
	ended, begun := make(chan error), make(chan struct{})
	var job *background.Job[int]
	job = background.Start(func(w *background.Worker, _ func(int)) (int, error) {
		<-begun
		_, err := worlds["two keys"].problem(1, Careful).Solve(w, func(p Progress) {
			if p.Stage == Searching {
				job.Cancel()
			}
		})
		ended <- err
		return 0, err
	})
	close(begun)
	if err := <-ended; !errors.Is(err, background.ErrCancelled) {
		t.Errorf("it ends with %v", err)
	}
}

func TestAWishJustPastTheEndOfARangeIsNotPutDownToChance(t *testing.T) {
	w, verdicts := worlds["one key"], map[Verdict]int{}
	w.keys, w.wishes = []madeUp{{low: 50, today: 100, high: 120}}, []float64{59} // it ends at 52%
	for seed := range uint64(20) {
		verdicts[w.solve(seed, Careful).Verdict]++
	}
	if verdicts[OutOfReach] < 4*verdicts[Unconfirmed] || verdicts[OutOfReach] < 8 {
		t.Errorf("the verdicts are %v", verdicts)
	}
}

func TestRatesThatMoveTogetherAreNotPartedByALargeChangeThatOnlySeemsToHelp(t *testing.T) {
	w := world{keys: []madeUp{health, wait}, wishes: []float64{35, 70}, rate: func(wish int, v []float64) float64 {
		return percent([]float64{-0.88, 1.08}[wish] + 3.5*math.Log(v[0]/100) + v[1] - 1.25) // 29% and 75% today
	}}
	for seed := range uint64(5) {
		if r := w.solve(seed, Careful); math.Abs(r.Keys[0].Value-100) > 5 || math.Abs(r.Keys[1].Value-1.25) > 0.2 {
			t.Errorf("seed %d goes to %v", seed, valuesOf(r))
		}
	}
}

func TestARoughSearchSeldomGivesUpOnAGentleSlope(t *testing.T) {
	w := world{keys: []madeUp{{low: 0.6, today: 1.25, high: 2.5}}, wishes: []float64{60}, rate: func(_ int, v []float64) float64 { return 37 + 18*(v[0]-1.25) }}
	gaveUp := 0
	for seed := range uint64(40) {
		if r := w.solve(seed, Rough); r.Verdict == OutOfReach {
			gaveUp++
			wantNote(t, r, "as rough as this")
		}
	}
	if gaveUp > 8 {
		t.Errorf("%d of 40 searches say that it cannot be done", gaveUp)
	}
}
