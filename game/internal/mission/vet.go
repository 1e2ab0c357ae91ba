package mission

import (
	"fmt"
	"maps"
	"slices"

	"outnumbered/data"
)

// vet finds, before a mission sets out, the rooms that it could not load or get past.
// A folder may have had a name of ours before we did, for a scenario or a kind of
// another sort: such a room is left out with a remark, where any other is an error.
func (c *Content) vet() error {
	ours := setPieces(data.Default())
	for _, piece := range setPieces(c.Tuning) {
		if !slices.Contains(c.scenarios, piece.name) {
			return fmt.Errorf("the mission names the unknown scenario %q; did you mean %q?", piece.name, data.Nearest(piece.name, c.scenarios))
		}
		inherited := slices.Contains(ours, piece)
		if inherited && c.sources.Dir == "" {
			continue
		}
		setup, err := c.loadAlone(piece.name)
		if err != nil {
			return err
		}
		switch why := piece.misfit(setup, inherited); {
		case why == "":
		case inherited:
			c.Remarks = append(c.Remarks, fmt.Sprintf("missions do without the scenario %s, since %s", piece.name, why))
			c.unfit = append(c.unfit, piece.name)
		default:
			return fmt.Errorf("mission.%s cannot be the scenario %s, since %s", piece.key, piece.name, why)
		}
	}
	if c.sources.Folder().OnDisk() {
		if err := c.vetLayouts(); err != nil {
			return err
		}
	}
	if runner := c.Tuning.Kind(c.Tuning.Objectives.Runner); runner == nil || runner.Dummy {
		c.doWithout(data.Hunt, "objectives.runner is no kind that can be beaten")
	}
	if c.Tuning.Kind(c.Tuning.Objectives.Protect) == nil {
		c.doWithout(data.Protect, "objectives.protect is no kind")
	}
	return nil
}

// vetLayouts loads one tuning for all the layouts that have no [set], or a folder
// would cost its kinds times its layouts.
func (c *Content) vetLayouts() error {
	var names []string
	for _, l := range c.layouts {
		names = append(names, l.Scenario)
	}
	scenarios, err := c.sources.Folder().ReadScenarios(names)
	if err != nil {
		return err
	}
	var shared data.Setup
	for _, name := range slices.Sorted(maps.Keys(scenarios)) {
		switch s := scenarios[name]; {
		case len(s.Patch().Values()) > 0:
			_, err = c.loadAlone(name)
		case shared.Tuning == nil:
			shared, err = c.loadAlone(name)
		default:
			err = s.Validate(shared.Tuning)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *Content) loadAlone(scenario string) (data.Setup, error) {
	src := c.sources
	src.Scenario = scenario
	return FromFiles(src, nil)
}

func (c *Content) doWithout(objective data.Objective, why string) {
	c.Remarks = append(c.Remarks, fmt.Sprintf("missions do without the objective %s, since %s", objective, why))
	for i := range c.layouts {
		l := &c.layouts[i]
		l.Objectives = slices.DeleteFunc(slices.Clone(l.Objectives), func(o data.Objective) bool { return o == objective })
	}
}

// setPiece is a scenario that a key of [mission] names, and that is played as it stands.
type setPiece struct {
	key, name string
	quiet     bool
}

func setPieces(t *data.Tuning) []setPiece {
	m := &t.SetPieces
	all := []setPiece{{"ambush", m.Ambush, false}, {"shelter", m.Shelter, true}, {"parlour", m.Parlour, true}}
	for _, boss := range m.Bosses {
		all = append(all, setPiece{"bosses", boss, false})
	}
	if len(m.Bosses) < len(data.Districts()) {
		all = append(all, setPiece{"bosses", lastBoss, false})
	}
	return slices.DeleteFunc(all, func(p setPiece) bool { return p.name == "" })
}

// misfit says why a scenario cannot be this piece, or returns "".
func (p setPiece) misfit(setup data.Setup, needsBoss bool) string {
	s := setup.Scenario
	foes, boss := foesIn(s, setup.Tuning)
	switch {
	case s.Endless:
		return "it is endless"
	case p.quiet && (foes || s.Objective != "" && s.Objective != data.Clear):
		return "it is a fight"
	case p.quiet:
	case !foes:
		return "it has nobody to beat"
	case needsBoss && boss == "":
		return "it has no boss"
	}
	return ""
}

// foesIn reports whether a scenario has anyone to beat, and the kind of the first that is a boss.
func foesIn(s *data.Scenario, t *data.Tuning) (foes bool, boss string) {
	var all []data.Recruit
	for _, placed := range s.Placed() {
		all = append(all, placed.Recruit)
	}
	for _, wave := range s.Waves {
		all = append(all, wave.Recruits()...)
	}
	for _, r := range all {
		kind := t.Kind(r.Kind)
		if kind.Dummy || r.Ally || r.Watching {
			continue
		}
		if kind.Boss {
			return true, kind.Name
		}
		foes = true
	}
	return foes, ""
}
