package probe

import (
	"fmt"

	"outnumbered/data"
)

// What counts as a find. Shares are of a player's fights.
const (
	allowedShare  = 0.05 // that cheap play may win, come through unhit, or take gold in
	tattooedShare = 0.25 // the same, for a blind player with a tattoo or an upgrade
	slowdown      = 1.5  // times the expert's time, which simple play must take
	usualShare    = 0.5  // that simple play must win, for its time to count
	stalledShare  = 0.1  // of its time that a player must hold back for, to have stalled at all
)

// When a fight is stopped.
const (
	shortestLimit = 300 * data.TickRate // and the limit of every endless fight
	limitFactor   = 4                   // times the expert's time
	patience      = 60 * data.TickRate  // with no headway
)

// Family names one sort of cheap play.
type Family string

// The families.
const (
	Blind    Family = "blind"
	Unhit    Family = "unhit"
	Still    Family = "still"
	Camping  Family = "camping"
	Plodding Family = "plodding"
	Tool     Family = "tool"
	Stalling Family = "stalling"

	Built Family = "build" // searched alone, and only if [Options.Builds] asks
)

// Meaning says what a find in the family tells a designer.
func (f Family) Meaning() string {
	switch f {
	case Blind, Built:
		return "A player can win by repeating buttons, without looking."
	case Unhit:
		return "A loop of buttons keeps a player safe, so the cues need not be read."
	case Still:
		return "The enemies all come to the player, who never has to move."
	case Camping:
		return "One spot on the map does the player's work."
	case Plodding:
		return "Answering cues and tapping attack is as good as playing well."
	case Tool:
		return "One way of attacking is enough, so the others are not needed."
	case Stalling:
		return "Dragging the fight out pays as well as winning it."
	}
	return ""
}

type family struct {
	name Family
	// plays lists its strategies. It is nil if they come from the search for loops.
	plays func(*Search) []strategy
	// rank is higher for cheaper play.
	rank func(Finding) float64
	// judge says why a play is a find, or returns "".
	judge func(*Search, Finding) string
}

// families are in order of the skill that they take, so a find in an earlier one is worse.
var families = []family{
	{Blind, nil, byHeadway, (*Search).winsTooOften},
	{Unhit, nil, bySafety, (*Search).goesUnhit},
	{Still, (*Search).stillPlays, byHeadway, (*Search).winsTooOften},
	{Camping, (*Search).campingPlays, bySpeed, (*Search).winsTooWell},
	{Plodding, (*Search).ploddingPlays, bySpeed, (*Search).winsTooWell},
	{Tool, (*Search).toolPlays, bySpeed, (*Search).winsTooWell},
	{Stalling, (*Search).stallingPlays, byGain, (*Search).paysToStall},
}

var builtFamily = family{Built, nil, byHeadway, (*Search).winsTooOften}

func byHeadway(f Finding) float64 {
	return 1000*f.share(f.Wins) + f.headway + f.share(f.Wins)/(1+f.HitsTaken)
}

func bySafety(f Finding) float64 { return f.safeFor + f.share(f.Unhit)*shortestLimit }

func bySpeed(f Finding) float64 {
	if f.share(f.Wins) < usualShare {
		return f.share(f.Wins) + f.headway/1000
	}
	return 1 + f.share(f.Golds) + 1000/(1+f.Seconds)
}

func byGain(f Finding) float64 {
	if f.stalled < stalledShare {
		return f.stalled - 1
	}
	return f.Score / max(f.Against.Score, 1)
}

func (s *Search) allowed(f Finding) float64 {
	if f.strategy.blind && (s.options.Tattooed || holdsUpgrades(s.setup) || f.strategy.build != nil) {
		return tattooedShare
	}
	return allowedShare
}

// tooOften judges how many fights went a player's way.
func (s *Search) tooOften(f Finding, did string, fights int) string {
	if f.share(fights) <= s.allowed(f) {
		return ""
	}
	return fmt.Sprintf("%s %d of %d fights, where %.0f%% is allowed", did, fights, f.Fights, 100*s.allowed(f))
}

func (s *Search) winsTooOften(f Finding) string {
	if s.setup.Scenario.Endless {
		return s.tooOften(f, "takes gold in", f.Golds)
	}
	return s.tooOften(f, "wins", f.Wins)
}

func (s *Search) goesUnhit(f Finding) string { return s.tooOften(f, "is never hit in", f.Unhit) }

func (s *Search) winsTooWell(f Finding) string {
	switch usually := f.share(f.Wins) >= usualShare; {
	case f.strategy.blind:
		return s.winsTooOften(f)
	case usually && s.expert.Wins == 0:
		return fmt.Sprintf("wins %d of %d fights, where the expert wins none", f.Wins, f.Fights)
	case usually && f.Seconds < slowdown*s.expert.Seconds:
		return fmt.Sprintf("wins in %.2f times the expert's time, where it should take %v", f.Seconds/s.expert.Seconds, slowdown)
	}
	return s.tooOften(f, "takes gold in", f.Golds)
}

func (*Search) paysToStall(f Finding) string {
	if f.stalled < stalledShare || f.Score == 0 || f.Score < f.Against.Score {
		return ""
	}
	return fmt.Sprintf("scores %.0f, where playing to win scores %.0f", f.Score, f.Against.Score)
}
