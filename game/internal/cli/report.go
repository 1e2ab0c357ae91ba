package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/replay"
)

// report prints the results of runs as they come.
type report[Result any] interface {
	add(Result) error
	// finish sums up a series of runs.
	finish() error
}

func reportTo[Result any](out io.Writer, asJSON bool, otherwise report[Result]) report[Result] {
	if asJSON {
		return jsonLines[Result]{json.NewEncoder(out)}
	}
	return otherwise
}

type jsonLines[Result any] struct{ *json.Encoder }

func (j jsonLines[Result]) add(r Result) error { return j.Encode(r) }

func (jsonLines[Result]) finish() error { return nil }

// table has columns of a fixed width, so that no row waits for the last.
type table struct {
	out io.Writer

	runs, wins, ticks, hits int
}

func (t *table) add(r replay.Result) error { return t.row(r, "", "") }

// row prints a result with one more column, under its own heading.
func (t *table) row(r replay.Result, heading, more string) error {
	if t.runs == 0 {
		fmt.Fprintln(t.out, "    seed  outcome   ticks  seconds  hits taken    score  hash"+heading)
	}
	t.runs, t.ticks, t.hits = t.runs+1, t.ticks+r.Ticks, t.hits+r.HitsTaken
	if r.Outcome == frame.Win {
		t.wins++
	}
	_, err := fmt.Fprintf(t.out, "%8d  %-7s  %6d  %7.1f  %10d  %7d  %s%s\n",
		r.Seed, r.Outcome, r.Ticks, float64(r.Ticks)/data.TickRate, r.HitsTaken, r.Score, r.Hash, more)
	return err
}

func (t *table) finish() error {
	if t.runs < 2 {
		return nil
	}
	runs := float64(t.runs)
	_, err := fmt.Fprintf(t.out, "\nWon %d of %d (%.0f%%). On average %.1f seconds and %.1f hits taken.\n",
		t.wins, t.runs, 100*float64(t.wins)/runs, float64(t.ticks)/data.TickRate/runs, float64(t.hits)/runs)
	return err
}
