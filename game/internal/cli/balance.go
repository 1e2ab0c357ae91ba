package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/atomicfile"
	"outnumbered/game/internal/balance"
	"outnumbered/game/internal/probe"
)

const (
	defaultTrials = 25
	mostMissions  = 100_000 // for --runs and for --trials, since each is kept until the end

	// missionsFight is searched for cheap play in place of a mission, which is too long. It has most kinds of enemy.
	missionsFight = "gauntlet"
)

type balanceCommand struct {
	FightFlags
	Sweep   string `placeholder:"KEY=A,B,C" help:"Play each of these values of one key."`
	Runs    int    `placeholder:"N" default:"50" help:"Seeds for each model and value, counting up from --seed (default: 50)."`
	Mission bool   `help:"Play whole missions instead of a scenario."`
	Bot     string `placeholder:"NAME" help:"With --mission, the model on which upgrades and tattoos are tried (default: regular)."`
	Trials  *int   `placeholder:"N" help:"With --mission, further missions for that model in each tattoo (default: 25). They also measure the upgrades."`
	Probe   *int   `placeholder:"N" help:"Search for cheap play as probe --tries N does, or with 0 not at all (default: a short search, which grows with --runs)."`
	Out     string `placeholder:"FILE.html" required:"" help:"Where to write the report."`
}

func (c *balanceCommand) Validate() error {
	switch {
	case c.Runs < 1:
		return fmt.Errorf("--runs must be 1 or more, not %d", c.Runs)
	case !c.Mission && (c.Bot != "" || c.Trials != nil):
		return errors.New("--bot and --trials need --mission")
	case c.Mission && c.Runs > mostMissions:
		return fmt.Errorf("--runs must be at most %d with --mission, not %d", mostMissions, c.Runs)
	case c.Trials != nil && (*c.Trials < 0 || *c.Trials > mostMissions):
		return fmt.Errorf("--trials must be from 0 to %d, not %d", mostMissions, *c.Trials)
	case c.Probe != nil && (*c.Probe < 0 || *c.Probe > probe.MaxTries):
		return fmt.Errorf("--probe must be from 0 to %d, not %d", probe.MaxTries, *c.Probe)
	}
	return nil
}

// experiment is what a report is made of.
type experiment interface {
	Run(seed uint64, runs int, played func()) error
	WriteHTML(io.Writer) error
}

// probes returns nil if no search is wanted.
func (c *balanceCommand) probes(src data.Sources, setup fight.Setup, line *kong.Context) (*balance.Probes, error) {
	options := balance.ProbeFor(c.Runs)
	if c.Probe != nil {
		options = probe.Options{Tries: *c.Probe}
	}
	if options.Tries == 0 {
		return nil, nil
	}
	if c.Mission && !slices.ContainsFunc(line.Path, func(p *kong.Path) bool { return p.Flag != nil && p.Flag.Name == "scenario" }) {
		src.Scenario = missionsFight
	}
	return balance.NewProbes(src, c.Data, c.Sweep, setup.Players, setup.Seed, options)
}

// prepare also says how many of what the experiment will play.
func (c *balanceCommand) prepare(src data.Sources, players int, probes *balance.Probes) (e experiment, count int, things string, err error) {
	if c.Mission {
		m, err := balance.NewMissions(src, c.Sweep)
		if err != nil {
			return nil, 0, "", err
		}
		m.Players, m.Subject, m.Trials = players, cmp.Or(c.Bot, m.Subject), *cmp.Or(c.Trials, new(defaultTrials))
		m.Probes = probes
		return m, m.Count(c.Runs), "missions", nil
	}
	fights, err := balance.New(src, c.Sweep)
	if err != nil {
		return nil, 0, "", err
	}
	fights.Players, fights.Probes = players, probes
	return fights, fights.Fights(c.Runs), "fights", nil
}

func (c *balanceCommand) Run(t Terminal, line *kong.Context) error {
	setup, src, err := c.load()
	if err != nil {
		return err
	}
	probes, err := c.probes(src, setup, line)
	if err != nil {
		return err
	}
	experiment, count, things, err := c.prepare(src, setup.Players, probes)
	if err != nil {
		return err
	}
	if err := atomicfile.Check(c.Out); err != nil {
		return err
	}
	if err := experiment.Run(setup.Seed, c.Runs, t.progress(count, things)); err != nil {
		return err
	}
	said := []string{fmt.Sprintf("Wrote %s, from %d %s.", c.Out, count, things)}
	if probes != nil {
		if fights := probes.Fights(); fights > 0 {
			probes.Run(t.progress(fights, "cheap plays"))
		}
		said = append(said, probes.Summary()...)
	}
	var page bytes.Buffer
	if err := experiment.WriteHTML(&page); err != nil {
		return err
	}
	if err := atomicfile.Write(c.Out, page.Bytes()); err != nil {
		return err
	}
	_, err = fmt.Fprintln(t.beside(c.Out), strings.Join(said, "\n"))
	return err
}
