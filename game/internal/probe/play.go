package probe

import (
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/background"
)

// player drives one hero for one fight.
type player interface {
	Command(*frame.Frame) combat.Command
}

// strategy is one way to play.
type strategy struct {
	words string
	seat  func(setup fight.Setup, number int) player

	blind   bool   // it never looks at a cue
	loop    string // the buttons of one that is blind
	build   build  // that every player holds, in place of the fight's own, unless nil
	staller int    // which of the stallers it is, if it stalls
}

// team is a strategy's player at every hero.
type team struct {
	players  []player
	commands []combat.Command
}

func (s strategy) team(setup fight.Setup) *team {
	t := &team{commands: make([]combat.Command, max(setup.Players, 1))}
	for i := range t.commands {
		t.players = append(t.players, s.seat(setup, i+1))
	}
	return t
}

func (t *team) input(seen *frame.Frame) (fight.Input, error) {
	for i, p := range t.players {
		t.commands[i] = p.Command(seen)
	}
	return fight.Input{Commands: t.commands}, nil
}

// trial says when to stop a fight that has not ended.
type trial struct {
	limit    int  // ticks
	patience int  // ticks with no headway
	untilHit bool // patience does not run out on a player who has not been hit
}

// result is how one fight went.
type result struct {
	won, stopped, gold bool
	ticks, hits, score int
	safeFor            int     // ticks before the first hit
	stalled            int     // ticks for which the first player held back
	headway            float64 // waves beaten, with the most of the last one's health that was ever gone
}

func (s *Search) play(how strategy, seed uint64, t trial) (r result) {
	setup := s.setupFor(how, seed)
	f, players := fight.New(setup), how.team(setup)
	var seen frame.Frame
	var progress headway
	for f.Frame(&seen); seen.Over == "" && seen.Tick < t.limit; {
		if seen.Tick-progress.at > t.patience && (r.hits > 0 || !t.untilHit) {
			break
		}
		in, _ := players.input(&seen)
		f.Step(in)
		f.Frame(&seen)
		progress.observe(&seen)
		r.hits, r.score = 0, 0
		for i := range seen.Players {
			r.hits += seen.Players[i].HitsTaken
			r.score += seen.Players[i].Score
		}
		r.safeFor += count(r.hits == 0)
	}
	gold := setup.Scenario.Gold()
	r.won, r.ticks, r.headway = seen.Over == frame.Win, seen.Tick, progress.most
	r.stopped = seen.Over == ""
	r.gold = gold > 0 && r.score >= gold && (r.won || setup.Scenario.Endless)
	if first, ok := players.players[0].(*staller); ok {
		r.stalled = first.stalled
	}
	return r
}

// headway follows how far a fight has got. Harm that is mended, or done to a summon, gets it no further.
type headway struct {
	wave   int
	health float64 // the most that the wave has had
	most   float64
	at     int // the tick on which most last grew
}

func (h *headway) observe(seen *frame.Frame) {
	left := 0.0
	for i := range seen.Fighters {
		if o := &seen.Fighters[i]; o.Alive() && !o.Summoned && o.Kind != data.HeroKind {
			left += o.HP
		}
	}
	if seen.Wave != h.wave {
		h.wave, h.health, h.at = seen.Wave, 0, seen.Tick
	}
	h.health = max(h.health, left)
	if now := float64(h.wave) - left/max(h.health, 1); now > h.most {
		h.most, h.at = now, seen.Tick
	}
}

// rate plays each strategy on each seed.
func (s *Search) rate(plays []strategy, seeds []uint64, t trial) []Tally {
	results := make([]result, len(plays)*len(seeds))
	err := background.Each(background.AllCores(), len(results), func(job int) (result, error) {
		return s.play(plays[job/len(seeds)], seeds[job%len(seeds)], t), nil
	}, func(job int, r result) {
		results[job] = r
		s.played()
	})
	if err != nil {
		panic(err) // no fight has an error of its own, so this was one
	}
	tallies := make([]Tally, len(plays))
	for i := range tallies {
		tallies[i] = tally(results[i*len(seeds):][:len(seeds)])
	}
	return tallies
}
