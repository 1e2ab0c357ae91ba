package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"outnumbered/combat/frame"
	"outnumbered/game/fight"
	"outnumbered/game/internal/atomicfile"
	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/replay"
)

// outside is the name of a bot that is another program.
const outside = "-"

type simCommand struct {
	FightFlags
	Bot     string `placeholder:"NAME|-" default:"reader" help:"Who plays (default: reader). With -, a program on standard input and output."`
	Runs    *int   `placeholder:"N" help:"Play N seeds, counting up from --seed."`
	Ticks   int    `placeholder:"N" default:"18000" help:"End a fight as a timeout at this tick (default: 18000)."`
	Mission bool   `help:"Play the seed's whole mission instead of a scenario. --ticks then counts for each room."`
	JSON    bool   `help:"Print a JSON line for each run, and no table."`
	Record  string `placeholder:"FILE" help:"Write the fight as a recording."`
}

func (c *simCommand) Validate() error {
	switch {
	case c.Ticks < 0:
		return fmt.Errorf("--ticks must be 0 or more, not %d", c.Ticks)
	case c.Runs == nil:
	case *c.Runs < 1:
		return fmt.Errorf("--runs must be 1 or more, not %d", *c.Runs)
	case c.Record != "":
		return errors.New("--runs does not go with --record: a recording holds one fight")
	case c.Bot == outside:
		return errors.New("--runs does not go with --bot -: an outside bot plays one fight")
	}
	return c.validateMission()
}

func (c *simCommand) Run(t Terminal) error {
	setup, _, err := c.load()
	if err != nil {
		return err
	}
	if c.Bot == outside {
		return c.playOutside(setup, t)
	}
	hero, err := model(c.Bot, setup)
	if err != nil {
		return err
	}
	remarks := t.beside(c.Record)
	var out report = &table{out: remarks}
	if c.JSON {
		out = jsonLines{json.NewEncoder(remarks)}
	}
	if c.Runs != nil || c.Mission {
		return cmp.Or(c.playMany(setup, out), out.finish())
	}
	result, err := c.playOne(setup, hero, t)
	if err != nil {
		return err
	}
	return out.add(result)
}

// model returns a built-in model for every player, seeded as the fight is.
func model(name string, s fight.Setup) (replay.Player, error) {
	team, err := bots.NewTeam(name, s)
	if err != nil {
		return nil, err
	}
	return func(seen *frame.Frame) (fight.Input, error) {
		return fight.Input{Commands: team.Commands(seen)}, nil
	}, nil
}

func (c *simCommand) playOne(setup fight.Setup, hero replay.Player, t Terminal) (replay.Result, error) {
	if c.Record != "" {
		return record(c.Record, setup, c.Ticks, hero, t)
	}
	return replay.Run(setup, c.Ticks, hero, nil)
}

// playOutside prints no report, since the last line that the bot gets is the result.
func (c *simCommand) playOutside(setup fight.Setup, t Terminal) (err error) {
	switch {
	case c.Record == "":
		_, err = replay.Run(setup, c.Ticks, outsideBot(t.In, t.Err, setup), t.Out)
	case atomicfile.Names(c.Record, t.Out):
		err = errors.New("--record cannot go to standard output with --bot -, whose lines go there")
	default:
		_, err = record(c.Record, setup, c.Ticks, nil, t)
	}
	return err
}

// playMany plays on every core, a batch at a time, and reports in order of seed.
func (c *simCommand) playMany(first fight.Setup, out report) error {
	play, runs := simulate, *cmp.Or(c.Runs, new(1))
	if c.Mission {
		play = c.simulateMission
	}
	batch := 8 * runtime.GOMAXPROCS(0)
	for done := 0; done < runs; done += batch {
		results := make([]replay.Result, min(batch, runs-done))
		errs := make([]error, len(results))
		var playing sync.WaitGroup
		for i := range results {
			playing.Go(func() {
				setup := first
				setup.Seed += uint64(done + i)
				results[i], errs[i] = play(c.Bot, setup, c.Ticks)
			})
		}
		playing.Wait()
		for i, result := range results {
			if errs[i] != nil {
				return errs[i]
			}
			if err := out.add(result); err != nil {
				return err
			}
		}
	}
	return nil
}

func simulate(botName string, setup fight.Setup, ticks int) (replay.Result, error) {
	hero, err := model(botName, setup)
	if err != nil {
		return replay.Result{}, err
	}
	return replay.Run(setup, ticks, hero, nil)
}
