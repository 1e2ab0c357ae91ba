package online

import (
	"slices"
	"strconv"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/rollback"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/wire"
)

// Understudy is the model that plays for someone who is away.
const Understudy = "understudy"

// checkEvery is how many ticks lie between two hashes that the machines compare.
const checkEvery = data.TickRate / 2

// Seat says who plays a hero: a machine, and which of its devices, from 0.
type Seat struct {
	Member  wire.Member `json:"member"`
	Machine Machine     `json:"machine"`
	Device  int         `json:"device,omitzero"`
}

// agreement turns a room's log into the ticks of one fight. It reads nothing but
// the log, so every machine confirms the same ticks with the same inputs.
//
// A tick is confirmed once each member who is awaited has sent their presses for
// it. The understudy plays any seat that then has none.
type agreement struct {
	fight        *timeline.Live
	begun, seats []Seat // as the fight began, and with the members who hold them now

	members [wire.MostPlayers + 1]standing
	presses [fight.MaxPlayers][rollback.Span]struct { // by seat, and by tick modulo the span
		tick    int
		command combat.Command
	}
	next fight.Input // with the host's edits, which the next tick to be confirmed takes

	understudies [fight.MaxPlayers]*bot.Bot
	stoodIn      [fight.MaxPlayers]bool // on the last tick
	commands     []combat.Command       // that led to it
	checks       [16]check              // the latest, by turn
	result       *replay.Result         // once the fight is over
}

// standing is a member's part in a fight.
type standing struct {
	seats   []int // theirs, from 0
	awaited bool
	latest  int // the last tick that they have sent presses for
}

func newAgreement(setup fight.Setup, seats []Seat) *agreement {
	a := &agreement{fight: timeline.NewLive(setup), begun: seats, seats: slices.Clone(seats)}
	for _, seat := range seats {
		a.members[seat.Member].awaited = true
	}
	return a
}

func (a *agreement) tick() int { return a.fight.Frame().Tick }

// muster gives each seat to its holder, and stops waiting for those who are away or have none.
func (a *agreement) muster(roll *wire.Roll, holder func(Seat) wire.Member) {
	for i := range a.members {
		a.members[i].seats = nil
	}
	for i, seat := range a.begun {
		if a.seats[i].Member = holder(seat); a.seats[i].Member != 0 {
			m := &a.members[a.seats[i].Member]
			m.seats = append(m.seats, i)
		}
	}
	for i := range a.members {
		here := slices.ContainsFunc(roll.Members, func(e wire.Entry) bool { return int(e.Member) == i && !e.Away })
		a.members[i].awaited = a.members[i].awaited && here && len(a.members[i].seats) > 0
	}
}

// take notes a member's presses, and calls learn with each that is news.
func (a *agreement) take(from wire.Member, in *inputs, learn func(tick, seat int, c combat.Command)) {
	m := &a.members[from]
	if len(m.seats) == 0 || len(in.presses)%len(m.seats) != 0 {
		return
	}
	m.awaited = m.awaited || len(in.presses) > 0 // even late ones, or a member on a slow line could never come back
	tick := in.first
	for presses := range slices.Chunk(in.presses, len(m.seats)) {
		if tick > max(m.latest, a.tick()) && tick < a.tick()+rollback.Span {
			m.latest = tick
			for i, seat := range m.seats {
				if command, own := commandOf(presses[i]); own {
					held := &a.presses[seat][tick%rollback.Span]
					held.tick, held.command = tick, command
					learn(tick, seat, command)
				}
			}
		}
		tick++
	}
	if in.flags&overdue != 0 && m.latest > a.tick() && in.first == m.latest+1 {
		for i := range a.members {
			a.members[i].awaited = a.members[i].awaited && a.members[i].latest > a.tick()
		}
	}
}

// due reports whether the next tick can be confirmed.
func (a *agreement) due() bool {
	anyone := false
	for i := range a.members {
		m := &a.members[i]
		if m.awaited && m.latest <= a.tick() {
			return false
		}
		anyone = anyone || m.latest > a.tick()
	}
	return anyone && !a.fight.Ended()
}

// confirm plays the next tick, and returns its input.
func (a *agreement) confirm() fight.Input {
	seen, tick := a.fight.Frame(), a.tick()+1
	a.commands = a.commands[:0]
	for seat := range seen.Players {
		command := a.understudy(seat).Command(seen) // on every tick, so that it is ready at any
		held := &a.presses[seat][tick%rollback.Span]
		if a.stoodIn[seat] = held.tick != tick; !a.stoodIn[seat] {
			command = held.command
		} else if a.onlyDummies() {
			command = combat.Command{}
		}
		a.commands = append(a.commands, command.Quantised())
	}
	in := a.next
	in.Commands, a.next = a.commands, fight.Input{}
	a.fight.Step(in)
	if tick%checkEvery == 0 {
		hash, _ := strconv.ParseUint(a.fight.Hash(), 16, 64)
		*a.checkAt(tick) = check{tick, hash}
	}
	if a.result == nil && a.fight.Frame().Over != "" {
		a.result = new(replay.ResultOf(a.fight.Seed(), a.fight.Snapshot()))
	}
	return in
}

// onlyDummies reports whether all that the understudy could do is to walk a hero off to a dummy, as on the rooftop.
func (a *agreement) onlyDummies() (found bool) {
	seen := a.fight.Frame()
	for i := range seen.Fighters {
		if f := &seen.Fighters[i]; f.Player == 0 && !f.Friendly {
			if kind := a.fight.Tuning().Kind(f.Kind); kind == nil || !kind.Dummy {
				return false
			}
			found = true
		}
	}
	return found && len(seen.Zones) == 0
}

func (a *agreement) checkAt(tick int) *check { return &a.checks[tick/checkEvery%len(a.checks)] }

// disputes reports whether another machine's hash of a tick is not this one's.
func (a *agreement) disputes(c check) bool {
	own := a.checkAt(c.tick)
	return own.tick == c.tick && own.hash != c.hash
}

func (a *agreement) understudy(seat int) *bot.Bot {
	if a.understudies[seat] == nil {
		a.understudies[seat], _ = bots.New(Understudy, a.fight.Setup(), seat+1) // no data can take a built-in model away
	}
	return a.understudies[seat]
}
