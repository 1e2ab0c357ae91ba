package cli

import (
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
	MissionFlags
	RoomFlags
	Bot    string `placeholder:"NAME|-" default:"reader" help:"Who plays (default: reader). With -, a program on standard input and output."`
	Runs   *int   `placeholder:"N" help:"Play N seeds, counting up from --seed."`
	Ticks  int    `placeholder:"N" default:"18000" help:"End a fight, or a room of a mission, as a timeout at this tick (default: 18000)."`
	JSON   bool   `help:"Print a JSON line for each run, and no table."`
	Record string `placeholder:"FILE" help:"Write the fight as a recording. For a mission, run.rec stands for run-01.rec and so on."`
}

func (c *simCommand) Validate() error {
	if err := c.validateRoom(); err != nil {
		return err
	}
	switch {
	case c.Ticks < 0:
		return fmt.Errorf("--ticks must be 0 or more, not %d", c.Ticks)
	case c.flag() != "" && c.Bot == outside:
		return fmt.Errorf("%s does not go with --bot -: an outside bot plays one fight, and a mission is many", c.flag())
	case c.Runs == nil:
	case *c.Runs < 1:
		return fmt.Errorf("--runs must be 1 or more, not %d", *c.Runs)
	case c.Record != "":
		return errors.New("--runs does not go with --record: a recording holds one fight")
	case c.Bot == outside:
		return errors.New("--runs does not go with --bot -: an outside bot plays one fight")
	}
	return c.MissionFlags.validate()
}

func (c *simCommand) Run(t Terminal) error {
	setup, src, err := c.load()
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
	if c.flag() != "" {
		return c.playMissions(setup, src, t)
	}
	remarks := t.beside(c.Record)
	out := reportTo[replay.Result](remarks, c.JSON, &table{out: remarks})
	if c.Runs != nil {
		return playMany(setup.Seed, *c.Runs, out, func(seed uint64) (replay.Result, error) { return c.simulate(setup, seed) })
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
	if c.Room != "" {
		return c.playOnline(setup, t)
	}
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
func playMany[Result any](first uint64, runs int, out report[Result], play func(seed uint64) (Result, error)) error {
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	batch := 8 * cap(cores)
	for done := 0; done < runs; done += batch {
		results := make([]Result, min(batch, runs-done))
		errs := make([]error, len(results))
		var playing sync.WaitGroup
		for i := range results {
			cores <- struct{}{}
			playing.Go(func() {
				results[i], errs[i] = play(first + uint64(done+i))
				<-cores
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
	return out.finish()
}

func (c *simCommand) simulate(setup fight.Setup, seed uint64) (replay.Result, error) {
	setup.Seed = seed
	hero, err := model(c.Bot, setup)
	if err != nil {
		return replay.Result{}, err
	}
	return replay.Run(setup, c.Ticks, hero, nil)
}
