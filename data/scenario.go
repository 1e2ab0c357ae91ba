package data

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"outnumbered/internal/datadir"
)

// Scenario is a map and who fights on it. Its JSON is a recording's "scenario";
// a file's [set] is not in that, since it is part of the tuning.
type Scenario struct {
	Name     string            `json:"name"`
	District string            `json:"district,omitempty"` // the look of the city
	Map      *Map              `json:"map"`
	Legend   map[string]string `json:"legend,omitempty"` // from a letter on the map to the words of a [Recruit] or a [Fixture]
	Waves    []Wave            `json:"waves,omitempty"`
	Endless  bool              `json:"endless,omitzero"` // after Waves, ever larger ones are drawn

	Objective Objective `json:"objective,omitzero"`

	file   string
	lines  map[string]int
	set    layer
	arena  *Arena
	layout *Layout
}

const legendPrefix = "legend."

var districts = []string{"neon", "foundry", "spire"}

// Districts returns the names of the city's districts, in the order of a mission.
func Districts() []string { return slices.Clone(districts) }

// Placement is a recruit on its cell.
type Placement struct {
	Recruit
	X, Y int
}

// Start returns the cell in which the player starts.
func (s *Scenario) Start() (x, y int) {
	for _, m := range s.Map.marks {
		if m.letter == playerLetter {
			return m.x, m.y
		}
	}
	return 0, 0
}

// Placed returns the fighters that the map's letters place, in reading order.
func (s *Scenario) Placed() []Placement {
	var placed []Placement
	for _, m := range s.Map.marks {
		if _, fixture := ParseFixture(s.Legend[m.letter]); !fixture && m.letter != playerLetter && !s.isGoal(s.Legend[m.letter]) {
			placed = append(placed, Placement{ParseRecruit(s.Legend[m.letter]), m.x, m.y})
		}
	}
	return placed
}

// uses returns the entries that the legend and the waves name.
func (s *Scenario) uses() []node {
	var used []node
	for _, words := range s.Legend {
		if f, ok := ParseFixture(words); ok {
			used = append(used, f.node())
		} else if !s.isGoal(words) {
			used = append(used, node{&kindTable, ParseRecruit(words).Kind})
		}
	}
	for _, wave := range s.Waves {
		for words := range wave.Enemies {
			used = append(used, node{&kindTable, ParseRecruit(words).Kind})
		}
	}
	return used
}

func parseScenario(file string, settings layer) (*Scenario, error) {
	s := &Scenario{District: districts[0], Legend: map[string]string{}, file: file, lines: map[string]int{}}
	for _, set := range settings {
		if err := s.take(set); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *Scenario) take(set setting) error {
	section, rest, nested := strings.Cut(set.key, ".")
	section = strings.ToLower(section)
	switch {
	case section == "set" && nested:
		set.key = rest
		s.set = append(s.set, set)
		return nil
	case section == "wave":
		return s.takeWave(set, strings.ToLower(rest))
	case section == "arena":
		return s.takeArena(set, strings.ToLower(rest))
	case section == "room":
		return s.takeLayout(set, strings.ToLower(rest))
	case section == "objective" && !nested:
		name, err := Key{shape: textShape, choices: objectives}.accept(set)
		s.Objective, s.lines[section] = Objective(name.text), set.line
		return err
	case section == "objective":
		return set.fault(`an objective is one word, as in objective = "hunt". Its numbers go under [set], as objectives.escape does`)
	case section == "endless" && !nested:
		on, err := Key{shape: switchShape}.accept(set)
		s.Endless = on.on
		return err
	case !slices.Contains(datadir.ScenarioKeys, section):
		return set.fault(unknown("key", section, datadir.ScenarioKeys) + ". Tuning goes under [set]")
	case section == "set" || nested != (section == "legend"):
		return set.fault("name, district and map are text, and [legend] and [set] are tables")
	case set.value.shape != textShape:
		return set.fault(fmt.Sprintf("must be text in quotes, not %.40s", set.value))
	}
	s.lines[strings.TrimSuffix(section+"."+rest, ".")] = set.line
	var err error
	switch text := set.value.text; section {
	case "name":
		s.Name = text
	case "district":
		s.District = cleanName(text)
	case "legend":
		s.Legend[rest] = strings.Join(strings.Fields(strings.ToLower(text)), " ")
	case "map":
		s.Map, err = ParseMap(text)
	}
	if bad, ok := errors.AsType[*Error](err); ok {
		return s.mapFault(bad.Line, bad.Problem)
	}
	return err
}

// takeWave reads a key such as "2.enemies.thug".
func (s *Scenario) takeWave(set setting, key string) error {
	number, words, ok := strings.Cut(key, ".enemies.")
	n, err := strconv.Atoi(number)
	if !ok || err != nil || n < 1 {
		return set.fault("a wave is written as [[wave]], and then enemies = { thug = 4 }")
	}
	if n > len(s.Waves)+1 {
		return set.fault("the wave before this one has no enemies")
	}
	count, err := Key{whole: true, Max: MaxFighters}.accept(set)
	if set.value.number > MaxFighters {
		return set.fault(tooMany)
	} else if err != nil {
		return err
	}
	if n > len(s.Waves) {
		s.Waves = append(s.Waves, Wave{Enemies: map[string]int{}})
	}
	s.Waves[n-1].Enemies[words] = int(count.number)
	s.lines["wave."+key] = set.line
	return nil
}

func (s *Scenario) fault(key, problem string) *Error {
	return &Error{File: s.file, Line: s.lines[key], Key: key, Problem: problem}
}

func (s *Scenario) mapFault(row int, problem string) *Error {
	e := s.fault("map", problem)
	if e.Line > 0 && (s.Map == nil || s.Map.Height > 1) { // its rows start on the line after the key
		e.Line += row
	}
	return e
}

// Validate checks that the scenario can be played with the tuning's kinds.
func (s *Scenario) Validate(t *Tuning) error {
	if s.Map == nil {
		return s.fault("map", "a scenario needs a map")
	}
	if district := cmp.Or(s.District, districts[0]); !slices.Contains(districts, district) {
		return s.fault("district", unknown("district", district, districts))
	}
	if objective := string(cmp.Or(s.Objective, Clear)); !slices.Contains(objectives, objective) {
		return s.fault("objective", unknown("objective", objective, objectives))
	}
	return cmp.Or(s.validateLegend(t), s.validateMarks(), s.validateWaves(t))
}

func (s *Scenario) validateLegend(t *Tuning) error {
	for _, letter := range slices.Sorted(maps.Keys(s.Legend)) {
		r, size := utf8.DecodeRuneInString(letter)
		if _, taken := cellOf[r]; taken || size == 0 || size != len(letter) || letter == playerLetter {
			return s.fault(legendPrefix+letter, "a legend's key is one letter, other than # . ~ P and S")
		}
		if problem := legendProblem(s.Legend[letter], t); problem != "" && !s.isGoal(s.Legend[letter]) {
			return s.fault(legendPrefix+letter, problem)
		}
	}
	return nil
}

func (s *Scenario) validateMarks() error {
	players := 0
	for _, m := range s.Map.marks {
		if m.letter == playerLetter {
			players++
			if players > 1 {
				return s.mapFault(m.line, "there is a second P; a map has one start for the players")
			}
		} else if _, ok := s.Legend[m.letter]; !ok {
			return s.mapFault(m.line, fmt.Sprintf("the letter %q is not in [legend]; the others are # . ~ S and P for the player, and case matters", m.letter))
		}
	}
	if players == 0 {
		return s.fault("map", "there is no player; put a P on the floor")
	}
	if len(s.Map.marks) > MaxFighters {
		return s.fault("map", tooMany)
	}
	return nil
}

func (s *Scenario) validateWaves(t *Tuning) error {
	if s.Objective == Hunt && !slices.Contains(s.Map.cells, Entrance) {
		return s.fault("map", "a hunt needs an entrance to escape by; put an S on the floor")
	}
	if (len(s.Waves) > 0 || s.Endless || s.layout != nil) && !slices.Contains(s.Map.cells, Entrance) {
		return s.fault("map", "waves need an entrance; put an S on the floor")
	}
	for i, wave := range s.Waves {
		fighters := 1 // the hero
		for _, words := range slices.Sorted(maps.Keys(wave.Enemies)) {
			key, count := fmt.Sprintf("wave.%d.enemies.%s", i+1, words), wave.Enemies[words]
			if problem := recruitProblem(words, t); problem != "" {
				return s.fault(key, problem)
			}
			if count < 0 {
				return s.fault(key, "a count cannot be negative")
			}
			fighters += min(count, MaxFighters)
			if fighters > MaxFighters {
				return s.fault(key, tooMany)
			}
		}
	}
	return nil
}
