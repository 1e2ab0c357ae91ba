package balance

import (
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/background"
	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/mission"
)

// bareShare is how many times as many trials are played with no tattoo added as in
// each one, since every tattoo is compared with those.
const bareShare = 3

// Missions is whole missions, played by each model under each value of a key.
type Missions struct {
	Models  []string
	Players int     // each played by the model; 0 means 1
	Subject string  // the model on which upgrades and tattoos are tried
	Trials  int     // missions that it plays in each tattoo
	Probes  *Probes // for the page, once they have been run; or nil

	sources  data.Sources
	key      string
	tattoos  []string // to try: those that nobody wears already
	variants []missionVariant
	seed     uint64
	runs     int
}

type missionVariant struct {
	swept
	content *mission.Content

	// Each is kept in its seed's place, whichever core finishes first.
	byModel  [][]course
	control  []course // the subject's trials with no tattoo added
	byTattoo [][]course
}

// NewMissions loads the content once for each value of a sweep, which is KEY=A,B,C or empty.
func NewMissions(src data.Sources, sweep string) (*Missions, error) {
	key, values, err := readSweep(src, sweep)
	if err != nil {
		return nil, err
	}
	tattoos, err := src.Folder().Tattoos()
	if err != nil {
		return nil, err
	}
	m := &Missions{Models: Models, Subject: "regular", sources: src, key: key}
	worn := slices.Concat(src.Tattoos, slices.Concat(src.Worn...))
	for _, t := range tattoos {
		if !slices.ContainsFunc(worn, func(name string) bool { return strings.EqualFold(name, t.Name) }) {
			m.tattoos = append(m.tattoos, t.Name)
		}
	}
	for _, s := range values {
		v := missionVariant{swept: s}
		if v.content, err = mission.Load(s.sources, mission.FromFiles); err != nil {
			return nil, err
		}
		m.variants = append(m.variants, v)
	}
	return m, nil
}

// Count returns how many missions an experiment of so many runs plays.
func (m *Missions) Count(runs int) int {
	return len(m.variants) * (len(m.Models)*runs + (bareShare+len(m.tattoos))*m.Trials)
}

// missionJob is one mission to play, and where to keep how it went.
type missionJob struct {
	content *mission.Content
	model   string
	seed    uint64
	kept    *course
}

// Run plays every mission, on all cores, and calls played after each. Every model
// meets the same seeds, which count up from the given one. Each trial has a later
// seed of its own, so that the subject's missions are independent of each other.
func (m *Missions) Run(seed uint64, runs int, played func()) error {
	m.seed, m.runs = seed, runs
	jobs, err := m.plan()
	if err != nil {
		return err
	}
	return background.Each(background.AllCores(), len(jobs), func(i int) (course, error) {
		return playMission(jobs[i].content, jobs[i].seed, mission.Model{Bot: jobs[i].model, Players: m.Players, Ticks: bots.Timeout})
	}, func(i int, c course) {
		*jobs[i].kept = c
		played()
	})
}

func (m *Missions) plan() (jobs []missionJob, err error) {
	series := func(content *mission.Content, model string, first uint64, n int) []course {
		courses := make([]course, n)
		for i := range courses {
			jobs = append(jobs, missionJob{content, model, first + uint64(i), &courses[i]})
		}
		return courses
	}
	for i := range m.variants {
		v := &m.variants[i]
		if _, err := bots.New(m.Subject, fight.Setup{Scenario: data.Lair(), Tuning: v.content.Tuning}, 1); err != nil {
			return nil, err
		}
		v.byModel, v.byTattoo = nil, nil
		for _, model := range m.Models {
			v.byModel = append(v.byModel, series(v.content, model, m.seed, m.runs))
		}
		v.control = series(v.content, m.Subject, m.seed+uint64(m.runs), bareShare*m.Trials)
		for j := 0; j < len(m.tattoos) && m.Trials > 0; j++ {
			src := v.sources
			src.Tattoos = append(slices.Clone(src.Tattoos), m.tattoos[j])
			content, err := mission.Load(src, mission.FromFiles)
			if err != nil {
				return nil, err
			}
			v.byTattoo = append(v.byTattoo, series(content, m.Subject, m.seed+uint64(m.runs+(bareShare+j)*m.Trials), m.Trials))
		}
	}
	return jobs, nil
}

// bare returns the subject's missions with no tattoo added.
func (m *Missions) bare(v missionVariant) []course {
	if i := slices.Index(m.Models, m.Subject); i >= 0 {
		return slices.Concat(v.byModel[i], v.control)
	}
	return v.control
}
