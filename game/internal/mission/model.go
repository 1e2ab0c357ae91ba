package mission

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/bots"
)

// Model is how models of players go through a mission. They go by what a player is
// shown: they rest when they are hurt, and otherwise take doors and upgrades at random.
type Model struct {
	Bot     string
	Players int
	Ticks   int    // a room that takes more ends the mission as a timeout
	Favours string // a family that they take wherever they can, or ""
}

// Visit is how one room went. Its JSON is a row of sim --mission.
type Visit struct {
	Type      Type           `json:"type"`
	District  string         `json:"district"`
	Layout    string         `json:"layout"`    // "" for a random roof
	Objective data.Objective `json:"objective"` // "" with no fight
	Enemies   map[string]int `json:"enemies"`   // who came, by kind, summons included
	Boss      string         `json:"boss"`      // its kind, or ""
	Outcome   frame.Outcome  `json:"outcome"`
	Ticks     int            `json:"ticks"` // the walk to the door included
	HitsTaken int            `json:"hits_taken"`
	Upgrade   string         `json:"upgrade"` // that the first player took, or ""

	Failed bool    `json:"failed,omitzero"` // its objective
	Health float64 `json:"health"`          // the first player's share, on leaving

	// Setup and a team of the model's bots give the room's fight again.
	Setup fight.Setup `json:"-"`
}

// Report is how a mission went.
type Report struct {
	Rooms []Visit
	Hash  string // of every fight's own, in order
}

// Play has a model go through the rest of a run.
func (c *Content) Play(r *Run, m Model) (Report, error) {
	var report Report
	hash := fnv.New64a()
	for !r.Over() {
		level, err := c.Level(r, m.Players)
		if err != nil {
			return report, err
		}
		team, err := bots.NewTeam(m.Bot, level.Setup)
		if err != nil {
			return report, err
		}
		p := play{Model: m, run: r, level: &level, team: team, fight: fight.New(level.Setup), dice: rand.New(rand.NewPCG(level.Setup.Seed, 1))}
		report.Rooms = append(report.Rooms, p.visit())
		hash.Write([]byte(p.fight.Hash()))
	}
	report.Hash = fmt.Sprintf("%016x", hash.Sum64())
	return report, nil
}

// play is a model in one room.
type play struct {
	Model
	run   *Run
	level *Level
	team  *bots.Team
	fight *fight.Fight
	dice  *rand.Rand
	seen  frame.Frame
	row   Visit
}

func (p *play) visit() Visit {
	r, room := p.run, p.run.Room()
	p.row = Visit{Type: room.Type, District: room.District, Layout: p.level.Layout, Enemies: map[string]int{}, Outcome: frame.Win, Setup: p.level.Setup}
	ticks, hits := r.Ticks, r.HitsTaken
	p.fight.Frame(&p.seen)
	if !room.Quiet() {
		p.row.Objective = cmp.Or(p.level.Setup.Scenario.Objective, data.Clear)
	}
	if !room.Quiet() && !r.Cleared {
		p.win()
	}
	if !r.Over() {
		p.leave()
	}
	p.row.Outcome, p.row.Ticks, p.row.HitsTaken = cmp.Or(r.Outcome, frame.Win), r.Ticks-ticks, r.HitsTaken-hits
	p.row.Health = float64(int(100*p.fight.Carry()[0].Health+0.5)) / 100
	return p.row
}

func (p *play) step(actions ...fight.Action) {
	p.fight.Step(fight.Input{Commands: p.team.Commands(&p.seen), Actions: actions})
	p.fight.Frame(&p.seen)
}

func (p *play) win() {
	for newest := frame.ID(0); p.seen.Over == "" && p.seen.Tick < p.Ticks; p.step() {
		for i := range p.seen.Fighters {
			if f := &p.seen.Fighters[i]; f.ID > newest {
				newest = f.ID
				p.count(f)
			}
		}
	}
	p.row.Failed = p.seen.Objective.Result == frame.Failed
	p.run.Settle(p.fight)
}

func (p *play) count(f *frame.Fighter) {
	if kind := p.fight.Tuning().Kind(f.Kind); kind.Boss {
		p.row.Boss = f.Kind
	} else if !f.Friendly && !kind.Dummy {
		p.row.Enemies[f.Kind]++
	}
}

// leave makes the choices that are due, and walks to a door.
func (p *play) leave() {
	began := p.seen.Tick
	for _, player := range p.run.Due {
		c := p.choose(player)
		p.run.Choose(player, c)
		if player == 1 {
			p.row.Upgrade = c.Upgrade
		}
		if c.Health > 0 {
			p.step(fight.Action{Type: fight.Heal, ID: p.seen.Players[player-1].Body, Share: c.Health})
		}
	}
	door := p.pickDoor()
	for _, b := range p.team.Bots {
		b.Errand = door.At
	}
	for p.level.Exit(&p.seen) == nil {
		if p.seen.Tick >= p.Ticks {
			p.run.Ticks, p.run.Outcome = p.run.Ticks+p.seen.Tick-began, frame.Timeout
			return
		}
		p.step()
	}
	p.run.Pass(p.level.Exit(&p.seen), p.fight, p.seen.Tick-began)
}

// hurt reports whether a player would get the good of half a rest.
func (p *play) hurt(player int) bool {
	return p.fight.Carry()[player-1].Health < 1-p.fight.Tuning().Mission.Rest/2
}

func (p *play) choose(player int) Choice {
	t := p.fight.Tuning()
	offer := p.run.Offer(t, player, nil)
	p.dice.Shuffle(len(offer), func(i, j int) { offer[i], offer[j] = offer[j], offer[i] })
	worth := func(c Choice) int {
		switch {
		case c.Health > 0 && p.hurt(player):
			return 2
		case c.Health > 0:
			return -1
		case slices.Contains(t.Upgrade(c.Upgrade).Families, p.Favours):
			return 1
		}
		return 0
	}
	if len(offer) == 0 {
		return Choice{}
	}
	return slices.MaxFunc(offer, func(a, b Choice) int { return worth(a) - worth(b) })
}

func (p *play) pickDoor() Door {
	doors, hurt := slices.Clone(p.level.Doors), false
	for player := range p.team.Bots {
		hurt = hurt || p.hurt(player+1)
	}
	p.dice.Shuffle(len(doors), func(i, j int) { doors[i], doors[j] = doors[j], doors[i] })
	worth := func(d Door) int {
		switch {
		case d.Type == Rest && hurt:
			return 2
		case d.Family != "" && d.Family == p.Favours:
			return 1
		}
		return 0
	}
	return slices.MaxFunc(doors, func(a, b Door) int { return worth(a) - worth(b) })
}
