package server

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"outnumbered/game/internal/relay"
)

// journal logs events. It skips some rather than let a slow terminal hold up
// the rooms, or a stranger who is refused again and again fill a disk.
type journal struct {
	log      *slog.Logger
	events   chan relay.Event
	refusals *rate.Limiter
	skipped  atomic.Int64
}

func newJournal(log *slog.Logger) *journal {
	const waiting, refusalRate, refusalBurst = 4096, 2, 100
	return &journal{log: log, events: make(chan relay.Event, waiting), refusals: rate.NewLimiter(refusalRate, refusalBurst)}
}

func (j *journal) note(e relay.Event) {
	if e.What == relay.Refused && !j.refusals.Allow() {
		j.skipped.Add(1)
		return
	}
	select {
	case j.events <- e:
	default:
		j.skipped.Add(1)
	}
}

// start writes events until stop is called, which waits a moment for the last of them.
func (j *journal) start() (stop func()) {
	stopping, stopped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			select {
			case e := <-j.events:
				j.write(e)
			case <-stopping:
				for len(j.events) > 0 {
					j.write(<-j.events)
				}
				j.log.Info("stopped")
				return
			}
		}
	}()
	return func() {
		close(stopping)
		select {
		case <-stopped:
		case <-time.After(time.Second):
		}
	}
}

func (j *journal) write(e relay.Event) {
	var details []slog.Attr
	add := func(known bool, detail slog.Attr) {
		if known {
			details = append(details, detail)
		}
	}
	skipped := j.skipped.Swap(0)
	add(e.Room != "", slog.String("room", e.Room+"…"))
	add(e.Member != 0, slog.Int("member", int(e.Member)))
	add(e.Address != "", slog.String("address", e.Address))
	add(e.Reason != "", slog.String("reason", string(e.Reason)))
	add(skipped > 0, slog.Int64("lines_skipped", skipped))
	j.log.LogAttrs(context.Background(), slog.LevelInfo, string(e.What), details...)
}
