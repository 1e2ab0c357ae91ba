package balance

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/game/fight"
	"outnumbered/game/internal/mission"
)

// course is how one mission went.
type course struct {
	outcome     frame.Outcome
	ticks, hits int
	rooms       []mission.Visit

	// firstOffers says, of each upgrade that the first player was offered, whether
	// they took it the first time.
	firstOffers map[string]bool
}

func (c course) won() bool { return c.outcome == frame.Win }

func playMission(content *mission.Content, seed uint64, model mission.Model) (course, error) {
	run := content.New(seed, model.Players)
	report, err := content.Play(run, model)
	if err != nil {
		return course{}, err
	}
	c := course{run.Outcome, run.Ticks, run.HitsTaken, report.Rooms, map[string]bool{}}
	for i, visit := range c.rooms {
		for _, choice := range drawnFrom(run, i, visit) {
			if _, again := c.firstOffers[choice.Upgrade]; !again && !slices.Contains(visit.Setup.Tuning.Player(1).Build.Upgrades, choice.Upgrade) {
				c.firstOffers[choice.Upgrade] = choice.Upgrade == visit.Upgrade
			}
		}
		c.rooms[i].Setup = fight.Setup{} // which holds a whole tuning
	}
	return c, nil
}

// drawnFrom returns the upgrades among which the first player drew lots in a room.
// It leaves out rests and short offers, so that every upgrade in it had the same chance.
func drawnFrom(run *mission.Run, room int, visit mission.Visit) []mission.Choice {
	if visit.Upgrade == "" || visit.Type == mission.Rest {
		return nil
	}
	t, then := visit.Setup.Tuning, *run
	then.Path, then.Builds = run.Path[:room+1], [][]string{t.Player(1).Build.Upgrades}
	if offer := then.Offer(t, 1, nil); len(offer) == t.Mission.Choices-t.Heat().FewerUpgrades {
		return offer
	}
	return nil
}

// tallyOf counts each mission as a fight.
func tallyOf(courses []course) (t Tally) {
	for _, c := range courses {
		t.Fights, t.Ticks, t.Hits = t.Fights+1, t.Ticks+c.ticks, t.Hits+c.hits
		switch c.outcome {
		case frame.Win:
			t.Wins++
		case frame.Timeout:
			t.Timeouts++
		}
	}
	return t
}

func those(courses []course, keep func(course) bool) []course {
	return slices.DeleteFunc(slices.Clone(courses), func(c course) bool { return !keep(c) })
}

// endsByRoom returns the percentage of missions that were lost, or timed out, in each room.
func endsByRoom(courses []course, rooms int) []float64 {
	ends := make([]float64, rooms)
	for _, c := range courses {
		if !c.won() {
			ends[len(c.rooms)-1] += 100 / float64(len(courses))
		}
	}
	return ends
}

// healthByRoom returns the mean percentage of health with which the first player left
// each room, for as far as anyone did.
func healthByRoom(courses []course) (means []float64) {
	for room := 0; ; room++ {
		sum, left := 0.0, those(courses, func(c course) bool { return room < len(c.rooms) && c.rooms[room].Outcome == frame.Win })
		if len(left) == 0 {
			return means
		}
		for _, c := range left {
			sum += c.rooms[room].Health
		}
		means = append(means, 100*sum/float64(len(left)))
	}
}
