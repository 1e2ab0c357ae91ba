package data

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Recruit is a fighter that a scenario asks for, by words such as "elite thug".
type Recruit struct {
	Kind       string
	Elite      bool // tougher, faster and with a longer reach
	Ally       bool // on the players' team
	Patrolling bool // has not noticed the players yet
	Sleeping   bool // the same, lying still and open to a takedown
	Watching   bool // is no part of the fight until an effect rouses it
	Posted     bool // shoots from where it stands, until it is hurt
}

var recruitWords = []string{"elite", "ally", "patrolling", "sleeping", "watching", "posted"}

// ParseRecruit reads a kind's name, and the words before it.
func ParseRecruit(words string) Recruit {
	fields := strings.Fields(strings.ToLower(words))
	if len(fields) == 0 {
		return Recruit{}
	}
	before := fields[:len(fields)-1]
	return Recruit{
		Kind:       fields[len(before)],
		Elite:      slices.Contains(before, "elite"),
		Ally:       slices.Contains(before, "ally"),
		Patrolling: slices.Contains(before, "patrolling"),
		Sleeping:   slices.Contains(before, "sleeping"),
		Watching:   slices.Contains(before, "watching"),
		Posted:     slices.Contains(before, "posted"),
	}
}

// recruitProblem says what is wrong with the words for a recruit, if anything.
func recruitProblem(words string, t *Tuning) string {
	fields := strings.Fields(strings.ToLower(words))
	for len(fields) > 1 && slices.Contains(recruitWords, fields[0]) {
		fields = fields[1:]
	}
	name := strings.Join(fields, " ")
	switch r := ParseRecruit(words); {
	case r.Watching && (r.Sleeping || r.Patrolling):
		return "one who is watching can be neither sleeping nor patrolling"
	case t.Kind(name) != nil:
		return ""
	case len(fields) < 2:
		return unknown("kind", name, t.KindNames())
	case t.Kind(fields[0]) != nil && slices.Contains(recruitWords, fields[1]):
		return fmt.Sprintf("the kind comes last, as in %q", fields[1]+" "+fields[0])
	case t.Kind(fields[len(fields)-1]) != nil && t.Kind(strings.Join(fields, "_")) == nil:
		return unknown("word before the kind", fields[0], recruitWords) + ". A kind's own name has no spaces"
	}
	return "a kind's name has no spaces: " + unknown("kind", name, t.KindNames())
}

// Wave is a group that enters once the floor is clear.
type Wave struct {
	Enemies map[string]int `json:"enemies"` // how many of each, by the words of a [Recruit]
}

// Recruits lists the wave's fighters, in an order that the file's has no part in.
func (w Wave) Recruits() []Recruit {
	var all []Recruit
	for _, words := range slices.Sorted(maps.Keys(w.Enemies)) {
		all = append(all, slices.Repeat([]Recruit{ParseRecruit(words)}, w.Enemies[words])...)
	}
	return all
}

// MaxFighters is the most that one fight may hold at a time.
const MaxFighters = 2000

var tooMany = fmt.Sprintf("a fight may hold at most %d fighters", MaxFighters)
