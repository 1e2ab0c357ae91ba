package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"outnumbered/combat/frame"
	"outnumbered/game/fight"
	"outnumbered/game/internal/atomicfile"
	"outnumbered/game/internal/replay"
)

var errInterrupted = errors.New("interrupted")

// record plays one fight into the file. One that ends early is kept too, but never
// in an older file's place. With no hero, an outside bot plays.
func record(path string, setup fight.Setup, ticks int, hero replay.Player, t Terminal) (replay.Result, error) {
	file, err := atomicfile.Create(path)
	if err != nil {
		return replay.Result{}, err
	}
	defer file.Discard()
	interrupted, relent := onInterrupt()
	defer relent()

	echo := io.Discard
	if hero == nil {
		streams := interruptible{interrupted, t}
		hero, echo = outsideBot(streams, t.Err, setup), streams
	}
	result, err := replay.Record(file, setup, ticks, func(seen *frame.Frame) (fight.Input, error) {
		if interrupted.Err() != nil {
			return fight.Input{}, errInterrupted
		}
		in, err := hero(seen)
		if errors.Is(err, io.EOF) && arrives(interrupted) {
			err = errInterrupted
		}
		return in, err
	}, echo)
	early, _ := errors.AsType[*replay.EndedEarly](err)
	if early == nil && err == nil {
		return result, file.Commit()
	} else if early == nil {
		return result, err
	}
	kept, err := file.CommitBeside()
	if err != nil {
		return result, err
	}
	return result, fmt.Errorf("%w\n%s holds the fight up to tick %d", early.Cause, kept, early.Tick)
}

// arrives allows for Ctrl+C in a pipeline, which ends the outside bot as well. The
// end of its output may be noticed before the signal is.
func arrives(interrupted context.Context) bool {
	select {
	case <-interrupted.Done():
		return true
	case <-time.After(100 * time.Millisecond):
		return false
	}
}

// onInterrupt catches the signals that would end the program. One that comes well
// after the first does end it, but not one that a wrapper such as timeout repeats.
func onInterrupt() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	signal.Ignore(syscall.SIGPIPE) // to write to a bot that has gone is then only an error
	interrupted, relent := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(interrupted, func() { time.AfterFunc(2*time.Second, relent) })
	return interrupted, relent
}

// interruptible is standard input and output, with an end to any wait for them.
// The call that was waiting is left behind, so each has a buffer of its own.
type interruptible struct {
	interrupted context.Context
	streams     Terminal
}

func (i interruptible) Read(p []byte) (int, error) {
	own := make([]byte, len(p))
	n, err := i.await(i.streams.In.Read, own)
	return copy(p, own[:n]), err
}

func (i interruptible) Write(p []byte) (int, error) {
	return i.await(i.streams.Out.Write, bytes.Clone(p))
}

func (i interruptible) await(call func([]byte) (int, error), p []byte) (int, error) {
	var n int
	done := make(chan error, 1)
	go func() {
		var err error
		n, err = call(p)
		done <- err
	}()
	select {
	case err := <-done:
		return n, err
	case <-i.interrupted.Done():
		return 0, errInterrupted
	}
}
