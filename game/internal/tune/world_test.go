package tune

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/background"
)

// world stands in for a game. Its win rates are a formula, so an answer can be judged exactly.
type world struct {
	keys    []madeUp
	wishes  []float64
	rate    func(wish int, v []float64) float64 // in percent
	refuses func(v []float64) bool
	played  func(seed uint64) // from any goroutine
}

type madeUp struct {
	low, today, high, finest float64
	idle                     bool
}

var (
	health = madeUp{low: 50, today: 100, high: 150}
	wait   = madeUp{low: 0.6, today: 1.25, high: 2, finest: 0.01}
	count  = madeUp{low: 1, today: 2, high: 6, finest: 1}
	idle   = madeUp{low: 0, today: 3, high: 10, idle: true}
)

func percent(odds float64) float64 { return 100 * logistic(odds) }

// twoModels is shaped like a real fight: health helps both, and waiting helps the worse one more.
func twoModels(wish int, v []float64) float64 {
	return percent([]float64{-1, 1}[wish] + 3.5*math.Log(v[0]/100) + []float64{1.5, 0.3}[wish]*(v[1]-1.25))
}

var worlds = map[string]world{
	"one key":  {keys: []madeUp{health}, wishes: []float64{60}, rate: func(_ int, v []float64) float64 { return percent(-1 + 6*math.Log(v[0]/100)) }},
	"two keys": {keys: []madeUp{health, wait}, wishes: []float64{50, 78}, rate: twoModels},
	"six keys": {keys: []madeUp{health, wait, count, idle, health, wait}, wishes: []float64{55, 82}, rate: func(wish int, v []float64) float64 {
		return percent([]float64{-1, 1}[wish] + 3.5*math.Log(v[0]/100) + []float64{1.5, 0.3}[wish]*(v[1]-1.25) - 0.5*(v[2]-2) - (v[4]-100)/100)
	}},
	"a hump": {keys: []madeUp{wait}, wishes: []float64{60}, rate: func(_ int, v []float64) float64 {
		return 10 + 80*math.Exp(-math.Pow((v[0]-1.65)/0.2, 2))
	}},
	"a huge range": {keys: []madeUp{{low: 1, today: 100, high: 100_000}}, wishes: []float64{70}, rate: func(_ int, v []float64) float64 {
		return percent(-1 + 4*math.Log(v[0]/100))
	}},
}

func (w world) problem(seed uint64, runs int) *Problem {
	p := &Problem{Options: Options{Runs: runs}, seed: seed, load: w.load}
	for i, k := range w.keys {
		p.Ranges = append(p.Ranges, Range{fmt.Sprint("key", i), k.low, k.high})
		p.axes = append(p.axes, newAxis(p.Ranges[i], k.today, k.finest))
	}
	for i, wish := range w.wishes {
		p.Wishes = append(p.Wishes, Wish{fmt.Sprint("bot", i), wish})
	}
	return p
}

// load gives fights as chaotic as real ones: any change to a key that matters deals the luck again.
func (w world) load(values []float64) (game, error) {
	if w.refuses != nil && w.refuses(values) {
		return game{}, errors.New("these do not go together")
	}
	edits, luck := data.Values{}, uint64(0)
	for i, k := range w.keys {
		if values[i] != k.today {
			edits[fmt.Sprint("key", i)] = data.Number(values[i])
		}
		if !k.idle {
			luck = rand.NewPCG(luck, math.Float64bits(values[i])).Uint64()
		}
	}
	return game{nil, edits, func(wish int, seed uint64, _ func() error) (outcome, error) {
		if w.played != nil {
			w.played(seed)
		}
		dice, over := rand.New(rand.NewPCG(luck+uint64(wish), rand.NewPCG(seed, 1).Uint64())), frame.Loss
		if 100*dice.Float64() < w.rate(wish, values) {
			over = frame.Win
		}
		return outcome{over, dice.Uint32()}, nil
	}}, nil
}

func (w world) solve(seed uint64, runs int) *Report {
	return must(w.problem(seed, runs).Solve(background.AllCores(), func(Progress) {}))
}

func valuesOf(r *Report) (values []float64) {
	for _, k := range r.Keys {
		values = append(values, k.Value)
	}
	return values
}

// worstMiss returns, in points, how far the true rates are from the wishes.
func (w world) worstMiss(values []float64) (worst float64) {
	for i, wish := range w.wishes {
		worst = max(worst, math.Abs(w.rate(i, values)-wish))
	}
	return worst
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}
