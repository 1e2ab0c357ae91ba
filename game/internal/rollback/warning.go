package rollback

import (
	"slices"

	"outnumbered/combat/frame"
)

// A guess must neither raise a warning nor take one away. A cue that turned out to
// be false would cost a missed parry, and one that came back would come too late.
// So warnings are shown from the truth, for which the rules make them longer.

// answer is a cue, by what does not change of it.
type answer struct {
	by     frame.ID
	impact int

	on       frame.ID
	open     bool
	answered int // the tick on which it was, or 0 for one that showed before the tick being played
}

// answers is the cues that their own players have answered since the truth's tick.
type answers []answer

// expect notes the cues that the next tick may answer.
func (a *answers) expect(f *frame.Frame) {
	for _, cue := range f.Cues {
		*a = append(*a, answer{by: cue.By, impact: f.Tick + cue.ImpactIn, on: cue.On, open: cue.Open})
	}
}

// observe keeps those of them that it has answered.
func (a *answers) observe(f *frame.Frame, confirmed int) {
	for i := range *a {
		if o := &(*a)[i]; o.answered == 0 && indexOf(f, o.by, o.impact) < 0 && slices.ContainsFunc(f.Events, o.metBy) {
			o.answered = f.Tick
		}
	}
	*a = slices.DeleteFunc(*a, func(o answer) bool { return o.answered <= confirmed })
}

func (a *answer) metBy(e frame.Event) bool {
	return e.By == a.on && (e.Type == frame.Evade && a.open || e.On == a.by && (e.Type == frame.Parry || e.Type == frame.Dodge))
}

func indexOf(f *frame.Frame, by frame.ID, impact int) int {
	return slices.IndexFunc(f.Cues, func(c frame.Cue) bool { return c.By == by && f.Tick+c.ImpactIn == impact })
}

// cuesToShow appends the truth's cues as they stand by the predicted tick, less those that are answered.
func (a answers) cuesToShow(cues []frame.Cue, truth, predicted *frame.Frame) []frame.Cue {
	for _, cue := range truth.Cues {
		impact := truth.Tick + cue.ImpactIn
		if i := indexOf(predicted, cue.By, impact); i >= 0 {
			cues = append(cues, predicted.Cues[i])
			continue
		}
		player := slices.IndexFunc(truth.Players, func(p frame.Player) bool { return p.Body == cue.On })
		answered := slices.ContainsFunc(a, func(o answer) bool { return o.by == cue.By && o.impact == impact })
		if impact > predicted.Tick && !answered && player >= 0 && player < len(predicted.Players) {
			cue.On, cue.ImpactIn = predicted.Players[player].Body, impact-predicted.Tick
			cue.Open = cue.ImpactIn <= cue.Window
			cues = append(cues, cue)
		}
	}
	return cues
}

// zonesToShow drops the marks that the truth does not have yet.
func zonesToShow(predicted []frame.Zone, truth *frame.Frame) []frame.Zone {
	return slices.DeleteFunc(predicted, func(z frame.Zone) bool {
		return z.Harms && !slices.ContainsFunc(truth.Zones, func(t frame.Zone) bool { return t.ID == z.ID })
	})
}
