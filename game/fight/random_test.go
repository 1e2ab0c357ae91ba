package fight_test

import (
	"math/rand/v2"
	"strings"

	"outnumbered/combat"
	"outnumbered/combat/geom"
	"outnumbered/data"
)

var fightingKinds = []string{"thug", "blocker", "archer", "brute", "grabber", "shield", "bomber", "medic", "captain"}

var fixtures = []string{
	"zone rail", "zone rail_upright", "zone puddle", "zone vent", "zone slag", "zone fan", "zone fan_north", "zone mast",
	"prop crate", "prop canister", "prop battery",
}

// randomScenario scatters walls, drops and a mixed crowd, with no care for
// whether they leave a way between them.
func randomScenario(t failer, dice *rand.Rand) *data.Scenario {
	width, height, clutter := 4+dice.IntN(14), 3+dice.IntN(10), dice.Float64()*0.3
	cells := make([]byte, width*height)
	for i := range cells {
		if cells[i] = '.'; dice.Float64() < clutter {
			cells[i] = "##~"[dice.IntN(3)]
		}
	}
	letters, words := "PS", map[string]string{}
	for i := range 1 + dice.IntN(10) {
		letter := string(rune('a' + i))
		letters += letter
		words[letter] = []string{"", "", "", "", "", "elite ", "elite ", "patrolling ", "ally ", "sleeping ", "posted "}[dice.IntN(11)] + fightingKinds[dice.IntN(len(fightingKinds))]
	}
	if words["a"] = strings.TrimPrefix(words["a"], "ally "); dice.IntN(8) == 0 {
		words["a"] = bosses[dice.IntN(len(bosses))]
	}
	for i, cell := range dice.Perm(len(cells))[:len(letters)] {
		cells[cell] = letters[i]
	}
	var text string
	for y := range height {
		text += string(cells[y*width:(y+1)*width]) + "\n"
	}
	s := scenarioOf(t, text)
	if s.Legend = words; dice.IntN(3) == 0 {
		s.Waves = []data.Wave{{Enemies: map[string]int{fightingKinds[dice.IntN(len(fightingKinds))]: 1 + dice.IntN(5)}}}
	}
	if dice.IntN(4) == 0 {
		s.Objective = []data.Objective{data.Hunt, data.Survive, data.Protect, data.Capture}[dice.IntN(4)]
	}
	return s
}

// furnish puts the named props and zones on a share of a scenario's floor.
func furnish(t failer, s *data.Scenario, dice *rand.Rand, oneIn int, fixtures []string) {
	text, _ := s.Map.MarshalText()
	for i := range text {
		if text[i] == '.' && dice.IntN(oneIn) == 0 {
			n := dice.IntN(len(fixtures))
			text[i] = byte('k' + n)
			s.Legend[string(text[i])] = fixtures[n]
		}
	}
	s.Map = scenarioOf(t, string(text)).Map
}

// monkey mashes: now and then it changes the stick, or one of the buttons.
type monkey struct {
	dice    *rand.Rand
	command combat.Command
}

func (m *monkey) next() combat.Command {
	switch m.dice.IntN(12) {
	case 0:
		m.command.Move = geom.Heading(m.dice.Float64() * 360).Scale(float64(m.dice.IntN(3)) / 2)
	case 1:
		m.command.Aim = geom.Heading(m.dice.Float64() * 360).Scale(float64(m.dice.IntN(2)))
	case 2, 3:
		m.command.Hold ^= combat.Attack
	case 4, 5:
		m.command.Hold ^= 1 << m.dice.IntN(6)
	}
	return m.command
}
