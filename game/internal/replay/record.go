package replay

import (
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"outnumbered/combat/frame"
	"outnumbered/game/fight"
)

// EndedEarly is the error of a recording that stops before its fight does. The
// file is whole all the same, with a timeout for its result.
type EndedEarly struct {
	Tick  int
	Cause error
}

func (e *EndedEarly) Error() string {
	return fmt.Sprintf("%v; the recording ends at tick %d", e.Cause, e.Tick)
}

func (e *EndedEarly) Unwrap() error { return e.Cause }

// Record is [Run] into a recording, with a copy of each line sent to echo. If
// the player or the echo fails, or the recording is full, it returns [*EndedEarly].
func Record(file io.Writer, setup fight.Setup, ticks int, player Player, echo io.Writer) (Result, error) {
	// A tick cannot be taken back, so there must be room for any line, and the result's.
	r := recorder{packed: Pack(file), echo: echo, room: maxSize - maxLine - 1<<10}
	return r.run(setup, ticks, player)
}

// Save makes the frames of a fight again from its inputs, which it asks for in
// order, and does as [Record] with them until the ticks or the fight end.
func Save(file io.Writer, setup fight.Setup, ticks int, input func(tick int) fight.Input) error {
	_, err := Record(file, setup, ticks, func(seen *frame.Frame) (fight.Input, error) {
		if seen.Tick == ticks {
			return fight.Input{}, io.EOF
		}
		return input(seen.Tick), nil
	}, io.Discard)
	return err
}

// Pack returns a writer that turns the lines from [Run] into a recording.
// Closing it does not close file.
func Pack(file io.Writer) io.WriteCloser { return gzip.NewWriter(file) }

// recorder keeps from Run every error but the file's own, so that Run goes on to
// write the result.
type recorder struct {
	packed io.WriteCloser
	echo   io.Writer
	room   int // bytes, unpacked
	stop   error
}

func (r *recorder) run(setup fight.Setup, ticks int, player Player) (Result, error) {
	result, err := Run(setup, ticks, func(seen *frame.Frame) (in fight.Input, err error) {
		if r.stop == nil && r.room < 0 && seen.Over == "" && seen.Tick < ticks {
			r.stop = errTooBig
		}
		if r.stop == nil {
			if in, err = player(seen); err == nil || errors.Is(err, io.EOF) {
				return in, err
			}
			r.stop = err
		}
		return in, io.EOF
	}, r)
	if err == nil {
		err = r.packed.Close()
	}
	if err == nil && r.stop != nil {
		err = &EndedEarly{result.Ticks, r.stop}
	}
	return result, err
}

func (r *recorder) Write(line []byte) (int, error) {
	r.room -= len(line)
	if r.stop == nil {
		_, r.stop = r.echo.Write(line)
	}
	return r.packed.Write(line)
}
