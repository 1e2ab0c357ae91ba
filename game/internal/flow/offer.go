package flow

import (
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
)

// Offer is what one player must choose among before the game goes on.
type Offer struct {
	Player  int // at this machine, from 1
	Hero    int // their number in the fight
	Choices []mission.Choice
	Room    mission.Room // that makes it, unless it is a prize

	prize *save.Log // of the mission that has won it
}

// IsPrize reports whether it is for winning a mission.
func (o *Offer) IsPrize() bool { return o.prize != nil }

// Offer returns the choice that is due, or nil. It stays due, through any number of
// restarts, until [Game.Choose].
func (g *Game) Offer() *Offer {
	if g.session.Status().Provisional || g.Fight().Frame().Locked {
		return nil
	}
	return g.offer
}

// Stall returns where a room with no fight makes its offer, and whether it still has
// one for anybody who is playing. In any other room there is none.
func (g *Game) Stall() (at geom.Vec, open, ok bool) {
	if g.run == nil || !g.run.Room().Quiet() || g.run.Room().Type == mission.Passage {
		return geom.Vec{}, false, false
	}
	return g.room.Place, g.firstDue() > 0, true
}

// firstPlaying returns 0 if none of the players is. One who has left stays due, in case they come back.
func (g *Game) firstPlaying(due []int) int {
	if i := slices.IndexFunc(due, func(player int) bool { return player <= g.players }); i >= 0 {
		return due[i]
	}
	return 0
}

// firstDue returns a player at this machine who has yet to choose in this room, or 0.
func (g *Game) firstDue() int {
	for player := 1; player <= g.players; player++ {
		if slices.Contains(g.run.Due, g.Hero(player)) {
			return player
		}
	}
	return 0
}

// readyToChoose waits for a fight's last blow to be seen out, and in a room with no
// fight for a player to come up to its stall.
func (g *Game) readyToChoose(f *frame.Frame) bool {
	const reach = 1.3 * data.CellSize
	if !g.run.Room().Quiet() {
		return g.free >= resultDelay
	}
	return slices.ContainsFunc(f.Fighters, func(body frame.Fighter) bool { return body.Player != 0 && body.Pos().Dist(g.room.Place) <= reach })
}

// makeOffer finds the next one that is due, passing over any that are empty, and
// reports whether there is one.
func (g *Game) makeOffer() bool {
	for g.offer = g.nextOffer(); g.offer != nil && len(g.offer.Choices) == 0; g.offer = g.nextOffer() {
		if !g.offer.IsPrize() {
			g.Tell("There is no upgrade left to take.")
		}
		g.take(g.offer, mission.Choice{})
	}
	return g.offer != nil
}

func (g *Game) nextOffer() *Offer {
	t := g.Fight().Tuning()
	if g.place == Mission && !g.won {
		player, unowned := g.firstDue(), g.unowned()
		if player == 0 || g.together() && !g.crew.peer.Settled() { // their choice may be on its way
			return nil
		}
		if !takesTattoos(g.run) { // which offers everyone the same
			unowned = nil
		}
		return &Offer{Player: player, Hero: g.Hero(player), Choices: g.run.Offer(t, g.Hero(player), unowned), Room: g.run.Room()}
	}
	for _, log := range g.progressOf(g.run).History {
		if player := g.firstPlaying(log.Due); player > 0 {
			end := mission.Run{Seed: log.Seed, Path: []int{log.Attempt}} // all that the draw depends on
			return &Offer{Player: player, Hero: g.Hero(player), Choices: end.Tattoos(t, player, g.unowned()), prize: &log}
		}
	}
	return nil
}

func (g *Game) unowned() (names []string) {
	for _, t := range g.tattoos {
		if !g.Owns(t) {
			names = append(names, t.Name)
		}
	}
	return names
}

// Choose takes one of an offer's choices, and puts it in force from the next tick. It
// does nothing if the offer is no longer the one that is due.
func (g *Game) Choose(o *Offer, choice int) {
	if g.Refresh(); o == nil || o != g.Offer() {
		return
	}
	c := o.Choices[choice]
	if g.together() && !o.IsPrize() {
		g.sayChoice(o, c)
		return
	}
	if c.Tattoo != "" {
		g.earn(o.Player, c.Tattoo)
	}
	g.take(o, c)
	if players := g.Fight().Frame().Players; c.Health > 0 && o.Player <= len(players) {
		g.act(fight.Action{Type: fight.Heal, ID: players[o.Player-1].Body, Share: c.Health})
	} else if c.Health == 0 {
		g.retune()
	}
	g.makeOffer()
}

// take saves a choice as made.
func (g *Game) take(o *Offer, c mission.Choice) {
	if o.IsPrize() {
		log := *o.prize
		log.Due = slices.DeleteFunc(slices.Clone(log.Due), func(player int) bool { return player == o.Player })
		g.Progress().AddLogs(log)
		g.syncSave()
		return
	}
	if g.together() {
		g.sayChoice(o, c)
		return
	}
	g.changeRun(func(run *mission.Run) { run.Choose(o.Player, c) })
}

// reviewOffer follows what may have happened while an offer has stood: its player has
// left, or another copy of the game has made the choice.
func (g *Game) reviewOffer() {
	stood := g.offer
	if stood == nil || g.together() && !stood.IsPrize() && stood.Player <= g.players {
		return
	}
	if p := g.progressOf(g.run); !stood.IsPrize() && !g.together() && !p.HasRun(*g.run) {
		runs := p.Runs()
		if i := slices.IndexFunc(runs, func(late mission.Run) bool { return save.WentOn(*g.run, late) }); i >= 0 {
			g.EnterRoom(runs[i])
			g.Tell("The mission has gone on in another tab or copy of the game, and continues from there.")
			return
		}
		if g.earlierEnd() != nil {
			g.ToHub()
			g.Tell("That mission has ended in another tab or copy of the game.")
			return
		}
	}
	if g.makeOffer() && g.offer.Player == stood.Player && slices.Equal(g.offer.Choices, stood.Choices) {
		stood.prize, g.offer = g.offer.prize, stood
	}
}
