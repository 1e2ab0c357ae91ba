package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/atomicfile"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/replay"
)

// MissionFlags are those of every command that follows one model through a mission.
type MissionFlags struct {
	Mission  bool   `help:"Play the seed's mission instead of a scenario."`
	Campaign string `placeholder:"NAME" help:"Play a campaign of the data folder instead of a scenario."`
	Favour   string `placeholder:"FAMILY" help:"With --mission or --campaign, take this family's doors and upgrades wherever they are offered."`
}

// flag returns the one that asks for room after room, or "" for a single fight.
func (m MissionFlags) flag() string {
	switch {
	case m.Campaign != "":
		return "--campaign"
	case m.Mission:
		return "--mission"
	}
	return ""
}

func (m MissionFlags) validate() error {
	if m.Mission && m.Campaign != "" {
		return errors.New("--mission does not go with --campaign; choose one")
	}
	if m.Favour != "" && m.flag() == "" {
		return errors.New("--favour needs --mission or --campaign; for one fight, name the build with --upgrade")
	}
	return nil
}

// missions has one model play the mission of any seed.
type missions struct {
	content  *mission.Content
	model    mission.Model
	campaign string // that it plays in place of a mission, or ""
}

func (m *missions) setOut(seed uint64) (*mission.Run, error) {
	if m.campaign != "" {
		return m.content.NewCampaign(m.campaign, seed, m.model.Players)
	}
	return m.content.New(seed, m.model.Players), nil
}

func (m MissionFlags) open(src data.Sources, model mission.Model) (*missions, error) {
	content, err := mission.Load(src, mission.FromFiles)
	if err != nil {
		return nil, err
	}
	var families []string
	for _, f := range content.Tuning.Families() {
		families = append(families, f.Name)
	}
	if model.Favours = strings.ToLower(m.Favour); m.Favour != "" && !slices.Contains(families, model.Favours) {
		return nil, fmt.Errorf("--favour: unknown family %.60q; did you mean %q? The choices are %s", m.Favour, data.Nearest(m.Favour, families), strings.Join(families, ", "))
	}
	opened := &missions{content, model, strings.ToLower(m.Campaign)}
	if _, err := opened.setOut(0); err != nil {
		return nil, fmt.Errorf("--campaign: %w", err)
	}
	return opened, nil
}

// missionResult is a mission's totals, the hash of all its fights, and its rooms.
type missionResult struct {
	replay.Result
	Rooms []roomResult `json:"rooms"`
}

type roomResult struct {
	mission.Visit
	Recording string `json:"recording,omitzero"`
}

func (m *missions) play(seed uint64) (missionResult, error) {
	run, err := m.setOut(seed)
	if err != nil {
		return missionResult{}, err
	}
	report, err := m.content.Play(run, m.model)
	result := missionResult{Result: replay.Result{Seed: seed, Outcome: run.Outcome, Ticks: run.Ticks, HitsTaken: run.HitsTaken, Score: run.Score, Hash: report.Hash}}
	for _, visit := range report.Rooms {
		result.Rooms = append(result.Rooms, roomResult{Visit: visit})
	}
	return result, err
}

// room returns a room, counted from 1, as the model comes to it, and the sources of its values.
func (m *missions) room(seed uint64, number int) (fight.Setup, data.Sources, error) {
	run, err := m.setOut(seed)
	if err != nil {
		return fight.Setup{}, data.Sources{}, err
	}
	report, err := m.content.Play(run, m.model)
	if last := len(report.Rooms); err == nil && number > last {
		err = fmt.Errorf("--room %d: the mission of %s ends in room %d, with a %s", number, m.model.Bot, last, run.Outcome)
	}
	if err != nil {
		return fight.Setup{}, data.Sources{}, err
	}
	setup := report.Rooms[number-1].Setup
	run.Path = run.Path[:number]
	for i := range run.Builds {
		run.Builds[i] = setup.Tuning.Player(i + 1).Build.Upgrades
	}
	return setup, m.content.Sources(run, m.model.Players), nil
}

func (c *simCommand) playMissions(first fight.Setup, src data.Sources, t Terminal) error {
	m, err := c.open(src, mission.Model{Bot: c.Bot, Players: first.Players, Ticks: c.Ticks})
	if err != nil {
		return err
	}
	runs := *cmp.Or(c.Runs, new(1))
	out := reportTo[missionResult](t.Out, c.JSON, &missionTable{table: table{out: t.Out}, everyRoom: runs == 1})
	if c.Record == "" {
		return playMany(first.Seed, runs, out, func(seed uint64) (missionResult, error) {
			result, err := m.play(seed)
			for i := range result.Rooms {
				result.Rooms[i].Setup = fight.Setup{} // each holds a whole tuning, and a batch is many
			}
			return result, err
		})
	}
	if err := checkRoomFiles(c.flag(), c.Record); err != nil {
		return err
	}
	result, err := m.play(first.Seed)
	if err == nil {
		err = c.recordRooms(result.Rooms, t)
	}
	if err != nil {
		return err
	}
	return cmp.Or(out.add(result), out.finish())
}

// roomFile names a room's recording: run-07.rec for run.rec, or room-07.rec in a folder.
func roomFile(path string, number int) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() || os.IsPathSeparator(path[len(path)-1]) {
		path = filepath.Join(path, "room.rec")
	}
	extension := filepath.Ext(path)
	return fmt.Sprintf("%s-%02d%s", strings.TrimSuffix(path, extension), number, cmp.Or(extension, ".rec"))
}

func checkRoomFiles(flag, path string) error {
	if info, err := os.Stat(path); atomicfile.Names(path, os.Stdout) || err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return fmt.Errorf("%s records a file for each room, so --record takes a name such as run.rec, and not %s", flag, path)
	}
	return atomicfile.Check(roomFile(path, 1))
}

// recordRooms plays each fight again, into a file of its own.
func (c *simCommand) recordRooms(rooms []roomResult, t Terminal) error {
	for i := range rooms {
		room := &rooms[i]
		if room.Objective == "" {
			continue
		}
		team, err := model(c.Bot, room.Setup)
		if err != nil {
			return err
		}
		room.Recording = roomFile(c.Record, i+1)
		if _, err := record(room.Recording, room.Setup, c.Ticks, team, t); err != nil {
			return err
		}
	}
	return nil
}
