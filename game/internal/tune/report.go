package tune

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/bots"
)

// Report is an answer, and what its check found.
type Report struct {
	Verdict Verdict
	Values  data.Values  // to lay over today's; empty if nothing is to change
	Tuning  *data.Tuning // with them
	Keys    []Key
	Bots    []Bot

	Seed   uint64 // the first of the check
	Runs   int    // of the check, for each wish
	Fights int    // played in all

	refusal error // of some values that were tried
}

// Key is what became of one range.
type Key struct {
	Range
	Today, Value float64
	Idle         bool // it changed no fight that tried it
}

// Bot is what became of one wish.
type Bot struct {
	Wish
	Today   Rate // on the search's seeds
	Checked Rate // with the answer, on fresh ones

	expected float64 // by the search, in percent
	over     float64 // how far that is above the wish, in standard errors of the check
}

// Met reports whether the wish lies within the 95% interval of the check.
func (b Bot) Met() bool { return b.Checked.Allows(b.Percent) }

// Rate is how some fights went. One that timed out was not won.
type Rate struct{ Wins, Timeouts, Fights int }

func (r *Rate) add(over frame.Outcome) {
	r.Fights++
	switch over {
	case frame.Win:
		r.Wins++
	case "":
		r.Timeouts++
	}
}

// Percent returns the percentage that was won.
func (r Rate) Percent() float64 { return 100 * float64(r.Wins) / float64(max(r.Fights, 1)) }

// Interval returns the 95% interval of that.
func (r Rate) Interval() bots.Interval { return bots.Wilson(r.Wins, r.Fights) }

// Allows reports whether a percentage lies within the interval, as that is printed.
func (r Rate) Allows(percent float64) bool {
	in := r.Interval()
	return percent >= roundTo(in.Low, 0.1) && percent <= roundTo(in.High, 0.1)
}

// String returns such as "34.8% (29.2 to 40.9)".
func (r Rate) String() string {
	in := r.Interval()
	return fmt.Sprintf("%.1f%% (%.1f to %.1f)", r.Percent(), roundTo(in.Low, 0.1), roundTo(in.High, 0.1))
}

// Verdict is how a search ended.
type Verdict int

// The verdicts.
const (
	Met         Verdict = iota
	AlreadyMet          // with no change
	Unconfirmed         // the search expected the check to pass, and it did not
	OutOfReach          // neither found the wish met
)

// Met reports whether every wish passed the check.
func (v Verdict) Met() bool { return v == Met || v == AlreadyMet }

// judge leaves passing to the check alone. The forecast only explains a failure: even a
// small miss was foreseen, if it lies to the side that the search expected.
func (r *Report) judge(foreseen bool) Verdict {
	missed := false
	for _, b := range r.Bots {
		if !b.Met() {
			missed = true
			foreseen = foreseen || b.over*math.Copysign(1, b.Checked.Percent()-b.Percent) > 1
		}
	}
	switch {
	case missed && foreseen:
		return OutOfReach
	case missed:
		return Unconfirmed
	case len(r.Values) == 0:
		return AlreadyMet
	}
	return Met
}

// Headline returns the verdict in a sentence.
func (r *Report) Headline() string {
	switch r.Verdict {
	case Met:
		return "The wish is met."
	case AlreadyMet:
		return "Today's values already meet the wish, so nothing changes."
	case Unconfirmed:
		return "The wish is not met: the search expected these values to meet it, but the check disagrees."
	}
	if len(r.Values) == 0 {
		return "The wish cannot be met within these ranges, as far as the search can tell. Nothing that it tried is clearly nearer than today's values."
	}
	return "The wish cannot be met within these ranges, as far as the search can tell. These values are the nearest that it found."
}

// Notes returns a sentence or two on each thing that the numbers do not show.
func (r *Report) Notes() (notes []string) {
	note := func(format string, args ...any) { notes = append(notes, fmt.Sprintf(format, args...)) }
	stuck, idle := false, true
	for _, k := range r.Keys {
		if k.Today < k.Low || k.Today > k.High {
			note("%s is %s today, which is outside its range, so it had to move.", k.Key, Number(k.Today))
		}
		if idle = idle && k.Idle; k.Idle {
			note("%s changed none of the fights that tried both of its ends.", k.Key)
		} else if end := k.end(); end != "" && !r.Verdict.Met() {
			stuck = true
			note("%s is at the %s end of its range, %s.", k.Key, end, Number(k.Value))
		}
	}
	switch {
	case r.Verdict == Unconfirmed:
		if stuck {
			note("The wish may lie just past the end of a range.")
		}
		note("About one search in five fails its check by chance, and more where a rate jumps. A longer search comes nearer.")
	case r.Verdict.Met():
		for _, b := range r.Bots {
			if math.Abs(b.over) > 1.3 {
				note("The search itself expects %s to win about %.0f%%, so that pass may be a lucky one. A longer search would tell.", b.Bot, b.expected)
			}
		}
	case stuck:
		note("Widen a range, or vary another key.")
	case idle:
		note("Vary another key.")
	default:
		note("No range is at its end: these keys move the rates too little, in jumps, or together where the wish needs them apart. Vary another key.")
	}
	switch {
	case r.Verdict != OutOfReach || idle:
	case r.Runs < Careful:
		note("A search as rough as this can overlook a key that helps a little at a time; a longer one may not.")
	case !slices.ContainsFunc(r.Bots, func(b Bot) bool { return math.Abs(b.over) > 3 }):
		note("The miss is small, so a longer search may yet find a way.")
	}
	var slow []string
	for _, b := range r.Bots {
		if b.Checked.Timeouts > 0 {
			slow = append(slow, fmt.Sprintf("%d of %s's", b.Checked.Timeouts, b.Bot))
		}
	}
	if slow != nil {
		note("In the check, %s fights had not ended after %d seconds, and count as not won.", strings.Join(slow, " and "), bots.Timeout/data.TickRate)
	}
	if r.refusal != nil {
		note("Some values could not be played, and were left out: %v.", r.refusal)
	}
	return notes
}

func (k Key) end() string {
	switch k.Value {
	case k.Low:
		return "low"
	case k.High:
		return "high"
	}
	return ""
}

// Method says what the check was, and what it takes to pass it.
func (r *Report) Method() string {
	return fmt.Sprintf("A wish is met if it lies within the 95%% interval of the check: %d fights for each bot, on seeds from %d, which the search never saw. Today's rates are from %d fights each.",
		r.Runs, r.Seed, r.Bots[0].Today.Fights)
}
