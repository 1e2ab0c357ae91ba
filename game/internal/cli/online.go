package cli

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/atomicfile"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/socket"
	"outnumbered/game/internal/wire"
)

// RoomFlags name a room on a relay.
type RoomFlags struct {
	Relay string `group:"Online" placeholder:"ws://HOST:PORT" help:"The relay (default: ws://127.0.0.1:8080, or for a window the one in its settings)."`
	Room  string `group:"Online" placeholder:"CODE" help:"Play in this room. The first to name it makes it."`
}

func (f *RoomFlags) validate() (err error) {
	if f.Relay != "" {
		_, err = socket.Dialer(f.Relay)
	}
	if f.Room != "" && err == nil {
		_, err = wire.ParseCode(f.Room)
	}
	return err
}

func (c *simCommand) validateRoom() error {
	switch {
	case c.Room == "" && c.Relay != "":
		return errors.New("--relay needs --room CODE")
	case c.Room != "" && (c.Runs != nil || c.Bot == outside || c.flag() != ""):
		return errors.New("--room plays one fight with a built-in model, so it does not go with --runs, a mission or --bot -")
	}
	return c.RoomFlags.validate()
}

// giveUpAfter is how long a model waits for a lost relay before it goes on alone.
const giveUpAfter = 10 * time.Second

// playOnline is one player of a room, in real time.
func (c *simCommand) playOnline(setup fight.Setup, t Terminal) (replay.Result, error) {
	address := cmp.Or(c.Relay, socket.Default())
	dial, _ := socket.Dialer(address) // as validated
	code, _ := wire.ParseCode(c.Room)
	m := online.NewModel(c.Bot, online.Options{Dial: dial, Code: code, Create: true})
	defer socket.Flush()
	defer m.Leave()

	var result *replay.Result
	hear := func(e online.Event) {
		switch {
		case e.Type == online.Desynced:
			fmt.Fprintf(t.Err, "outnumbered: by tick %d the machines have come out of step; compare their --record files\n", m.Fight().Frame().Tick)
		case result == nil && len(m.Own()) > 0 && (m.Result() != nil || m.Fight().Frame().Tick >= c.Ticks):
			result = new(replay.ResultOf(m.Fight().Seed(), m.Fight().Snapshot()))
			result.HitsTaken = m.Fight().Frame().Players[min(m.Own()[0], len(m.Fight().Frame().Players))-1].HitsTaken
		}
	}
	ticker, last, lost := time.NewTicker(time.Second/data.TickRate), time.Now(), time.Duration(0)
	defer ticker.Stop()
	for result == nil {
		now := <-ticker.C
		m.Update(now.Sub(last), hear)
		if lost += now.Sub(last); m.State() != online.Reconnecting {
			lost = 0
		}
		last = now
		switch {
		case lost > giveUpAfter:
			m.Leave()
		case m.State() == online.Alone && len(m.Own()) == 0:
			return replay.Result{}, fmt.Errorf("%s: %w", address, cmp.Or(m.Err(), online.ErrNoRelay))
		case m.Leads() && m.Settled() && len(m.Own()) == 0 && len(m.Seating()) >= setup.Players:
			if err := m.Begin(setup, m.Seating(), nil); err != nil {
				return replay.Result{}, fmt.Errorf("the fight cannot be sent: %w", err)
			}
		}
	}
	if m.State() == online.Alone {
		fmt.Fprintf(t.Err, "outnumbered: %s: %v; the fight went on with a model for each of the others\n", address, plain(cmp.Or(m.Err(), online.ErrNoRelay).Error()))
	}
	m.Leave() // before the recording, which the others need not wait for
	return *result, c.recordOnline(m, result.Ticks)
}

func (c *simCommand) recordOnline(m *online.Model, ticks int) error {
	if c.Record == "" {
		return nil
	}
	file, err := atomicfile.Create(c.Record)
	if err != nil {
		return err
	}
	defer file.Discard()
	if err := m.Fight().SaveUntil(file, ticks); err != nil {
		return err
	}
	return file.Commit()
}
