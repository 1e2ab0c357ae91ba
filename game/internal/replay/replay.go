// Package replay writes fights down, and reads them back.
//
//	result, err := replay.Run(setup, 18000, player, os.Stdout) // plain lines
//	result, err = replay.Record(file, setup, 18000, player, io.Discard)
//
//	recording, err := replay.Read(file, survey, frame.Hit) // to watch
//	result, err = replay.Verify(file)                      // to run again and compare
//
// A recording is gzipped JSON lines: a header, a line for each tick from 0, and
// a [Result]. Each line holds the tick's frame, so watching needs no rules, and
// the input that led to it, so the rules can be checked against it.
package replay

import (
	"errors"
	"io"

	"outnumbered/combat/frame"
	"outnumbered/game/fight"
)

// format is the version of the lines. Adding a field does not change it.
const format = 1

// Result sums up a fight. It is the last line of a recording.
type Result struct {
	Seed      uint64        `json:"seed"`
	Outcome   frame.Outcome `json:"outcome"`
	Ticks     int           `json:"ticks"`
	HitsTaken int           `json:"hits_taken"`
	Score     int           `json:"score"`
	Hash      string        `json:"hash"`
}

// ResultOf sums up a fight as it stands.
func ResultOf(seed uint64, f *fight.Fight) Result {
	var last frame.Frame
	f.Frame(&last)
	return resultOf(seed, f, &last)
}

func resultOf(seed uint64, f *fight.Fight, last *frame.Frame) Result {
	r := Result{Seed: seed, Outcome: last.Over, Ticks: last.Tick, Hash: f.Hash()}
	if r.Outcome == "" {
		r.Outcome = frame.Timeout
	}
	for _, p := range last.Players {
		r.HitsTaken += p.HitsTaken
		r.Score += p.Score
	}
	return r
}

// Player replies to a frame with the input of the next tick. It returns
// [io.EOF] when it has no more to give.
type Player func(seen *frame.Frame) (fight.Input, error)

// Run plays a fight until it is over, has lasted the given ticks or the player
// stops. Unless out is nil, it gets each line in one write, before the player
// is asked to reply to it. The last tick gets a reply too, so that a program on
// the other end of a pipe never writes to a closed one.
func Run(setup fight.Setup, ticks int, player Player, out io.Writer) (Result, error) {
	f, lines := fight.New(setup), newWriter(out, setup)
	var in fight.Input
	var seen frame.Frame
	for {
		f.Frame(&seen)
		err := lines.tick(f, &seen, in)
		if err == nil {
			in, err = player(&seen)
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return Result{}, err
		}
		if err != nil || seen.Over != "" || seen.Tick >= ticks {
			result := resultOf(setup.Seed, f, &seen)
			return result, lines.finish(result)
		}
		f.Step(in)
	}
}
