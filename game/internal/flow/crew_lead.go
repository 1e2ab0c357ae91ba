package flow

import (
	"cmp"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"reflect"
	"slices"
	"time"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/session"
	"outnumbered/game/internal/timeline"
)

// mayLead is due before any fight is loaded. It reports whether this machine may choose
// one just now. One that has lost its room does so by itself from here on.
func (g *Game) mayLead() bool {
	if g.together() && g.crew.peer.State() == online.Alone {
		g.part()
	}
	switch c := g.crew; {
	case !g.together():
		return true
	case c.peer.State() == online.Reconnecting:
		g.Tell("The connection is lost. Wait for it, or pause and go on alone")
	case !c.peer.Leads():
		g.Tell("The host leads the way")
	case !c.proposed || c.peer.Settled():
		c.loading = c.peer.Seating()
		return true
	}
	return false
}

// propose asks the room for a fight, which [Game.follow] begins once it is in the log.
func (g *Game) propose(s scene, setup fight.Setup) bool {
	c := g.crew
	s.Terms = g.wantedTerms()
	s.Terms.Served = 0
	c.zipped = nil // a designer's files may have changed
	zip, err := c.zipOf(g.folder)
	if err == nil {
		err = c.peer.Share(zip)
	}
	if err != nil {
		g.complain(fmt.Errorf("the pack cannot be sent: %w", err))
		return false
	}
	note, _ := json.Marshal(s) // as a save does
	if err := c.peer.Begin(setup, c.loading, note); err != nil {
		g.complain(fmt.Errorf("the fight cannot be sent: %w", err))
		return false
	}
	c.proposed = true
	return true
}

// zipOf returns nil for the built-in data.
func (c *crew) zipOf(folder data.Folder) ([]byte, error) {
	if c.zipped != nil && *c.zipped == folder {
		return c.zip, nil
	}
	files, err := pack.Collect(folder)
	if err != nil {
		return nil, err
	}
	if c.zip, c.zipped = nil, &folder; len(files) > 0 {
		c.zip = files.Zip()
	}
	return c.zip, nil
}

// proposeRoom asks for a run's present room. The run's players are in the order of some seats.
func (g *Game) proposeRoom(run mission.Run, seats []online.Seat) bool {
	c, order := g.crew, []int{}
	for _, seat := range c.loading {
		order = append(order, slices.Index(seats, seat)+1)
	}
	for i, seat := range c.loading { // one who comes back to a mission has their own build again
		for old := 1; old <= len(run.Builds) && order[i] == 0 && seat.Device == 0; old++ {
			if !slices.Contains(order, old) && slices.Contains(c.peer.ProfileOf(seat.Member).Builds, buildSum(&run, old)) {
				order[i] = old
			}
		}
	}
	run = run.Reseated(order)
	room, err := g.loadRoom(&run)
	return g.try(err) && g.propose(scene{Place: Mission, Run: &run, Doors: room.Doors, Stall: room.Place}, room.Setup)
}

func buildSum(run *mission.Run, player int) uint32 {
	return crc32.ChecksumIEEE(fmt.Append(nil, run.Shared, run.Build(player)))
}

func sharedNumber(run mission.Run) uint32 { return cmp.Or(run.Shared, max(rand.Uint32(), 1)) }

// ownSeats returns the order of the players of a run that this machine has kept.
func (c *crew) ownSeats() []online.Seat {
	return slices.DeleteFunc(slices.Clone(c.loading), func(s online.Seat) bool { return s.Member != c.peer.Self() })
}

// direct does the host's part. It goes by how things stand and not by what has
// happened, so that whoever leads next carries on where the last host left off.
func (g *Game) direct(elapsed time.Duration) {
	c, p := g.crew, g.crew.peer
	if !p.Leads() || !p.Settled() {
		return
	}
	c.proposed, c.loading = false, c.seats
	switch seats := p.Seating(); {
	case !c.joined:
		c.joined, c.own = true, []int{1, 2}[:g.players]
		c.seats = slices.DeleteFunc(seats, func(s online.Seat) bool { return s.Member != p.Self() })
		g.regroup(g.place)
	case p.Fight() != g.Fight():
		g.regroup(Hub)
	case g.needsOtherSeats(seats):
		g.regroup(g.place)
	case !reflect.DeepEqual(g.wantedTerms(), c.terms):
		g.serve()
	case g.place == Mission:
		g.leadOn(elapsed)
	}
}

// needsOtherSeats reports whether a change of players cannot wait for the next fight.
func (g *Game) needsOtherSeats(next []online.Seat) bool {
	now := g.crew.seats
	deserted := !slices.ContainsFunc(now, func(s online.Seat) bool { return s.Member != 0 })
	return deserted || g.place == Hub && !slices.Equal(next, now) || g.place == Single && len(next) > len(now)
}

// Regroup begins the place again with whoever is in the room now, if this machine leads one.
func (g *Game) Regroup() {
	if g.together() && g.Leads() {
		g.regroup(g.place)
	}
}

// regroup begins a place again with all who are in the room. A host who cannot leaves it.
func (g *Game) regroup(place Place) {
	switch {
	case place == Single && !g.Watching():
		g.restart(g.Fight().Seed())
	case place == Arena:
		g.ToArena(g.arena)
	case place == Mission && !g.run.Over() && g.result == nil:
		g.changeRun(func(run *mission.Run) { run.Shared = sharedNumber(*run) })
		g.enterSeated(*g.run)
	default:
		g.ToHub()
	}
	if g.together() && !g.crew.proposed {
		g.part()
	}
}

func (g *Game) proposeSingle(s *data.Scenario, t *data.Tuning, seed uint64) {
	if g.mayLead() && g.together() {
		g.propose(scene{Place: Single}, fight.Setup{Scenario: s, Tuning: t, Seed: seed})
	}
}

// enterSeated enters the room of a run whose players are in the order of the fight's.
func (g *Game) enterSeated(run mission.Run) bool {
	was, next := g.asKept(*g.run), g.asKept(run)
	switch {
	case !g.mayLead():
		return false
	case g.together():
		return g.proposeRoom(run, g.crew.seats)
	}
	return g.replaceRun(was, next)
}

// serve puts in force what the players have chosen, put on or set.
func (g *Game) serve() {
	c, wanted := g.crew, g.wantedTerms()
	var heals []fight.Action
	for _, p := range c.picks[c.terms.Served:] {
		if players := g.Fight().Frame().Players; p.Choice.Health > 0 && p.Player <= len(players) {
			heals = append(heals, fight.Action{Type: fight.Heal, ID: players[p.Player-1].Body, Share: p.Choice.Health})
		}
	}
	note, _ := json.Marshal(wanted)
	if !g.try(c.peer.Edit(g.reload(), heals, note)) {
		c.terms = wanted
	}
}

// leadOn takes the door that one of the host's players stands in, once all have chosen.
func (g *Game) leadOn(elapsed time.Duration) {
	c, door := g.crew, g.hostsDoor()
	if door == nil || !g.run.Cleared || g.run.Over() || g.result != nil || g.offer != nil || g.run.Room().AsDrawn && g.free < resultDelay {
		g.jammed, c.atDoor = false, 0
		return
	}
	t := g.Fight().Tuning()
	if c.atDoor += elapsed; g.jammed || c.peer.Acting() || g.choosing() > 0 && c.atDoor.Seconds() < float64(t.Online.Patience) {
		return
	}
	jammed := !g.enterSeated(g.runAfter(func(run *mission.Run) {
		for _, player := range slices.Clone(run.Due) {
			offer := run.Offer(t, player, nil)
			if i := slices.IndexFunc(offer, func(c mission.Choice) bool { return c.Upgrade != "" }); i >= 0 {
				run.Choose(player, offer[i])
			}
		}
		run.Pass(door, g.session.Snapshot(), g.free)
	}))
	g.jammed = jammed
}

// hostsDoor returns the one that the host is in, or stands behind a partner in, since a
// doorway has room for one. A host who only watches lets anyone take it.
func (g *Game) hostsDoor() *mission.Door {
	f, own := g.Fight().Frame(), g.OwnFrame()
	if door := g.room.Exit(own); door != nil {
		return door
	}
	for _, p := range f.Players {
		door := g.room.Exit(Only(f, []int{p.Player}))
		behind := func(host frame.Player) bool {
			return f.Fighter(host.Body).Pos().Dist(f.Fighter(p.Body).Pos()) < data.CellSize
		}
		if door != nil && (len(own.Players) == 0 || slices.ContainsFunc(own.Players, behind)) {
			return door
		}
	}
	return nil
}

// choosing returns a player who is there and has yet to choose, or 0.
func (g *Game) choosing() int {
	c := g.crew
	for i, seat := range c.seats {
		if g.run != nil && slices.Contains(g.run.Due, i+1) && c.peer.Present(seat) && !c.peer.ProfileOf(seat.Member).Model {
			return i + 1
		}
	}
	return 0
}

// director passes the lab's changes to the room.
type director struct{ *Game }

// Edit implements [session.Director].
func (d director) Edit(t *data.Tuning, actions ...fight.Action) {
	c := d.crew
	if c.peer.Leads() && !c.proposed && (len(actions) > 0 || c.peer.Differs(t)) {
		d.try(c.peer.Edit(t, actions, nil))
	}
}

// Replace implements [session.Director]. A recording is watched alone.
func (d director) Replace(f timeline.Timeline, why session.Event) {
	live, isLive := f.(*timeline.Live)
	switch {
	case !isLive || d.crew.peer.State() == online.Alone:
		d.part()
	case why == session.Restarted && d.place != Single:
		if d.mayLead() {
			d.regroup(d.place)
		}
	default:
		d.proposeSingle(live.Scenario(), live.Tuning(), live.Seed())
	}
}
