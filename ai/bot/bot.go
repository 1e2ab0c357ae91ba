// Package bot holds models of players. They are guesses at how people play, not
// playtests.
//
//	b, err := bot.New("reader", seed, scenario.Map, tuning)
//	command := b.Command(&frame) // once a tick
//
// A bot is given frames and the map, as a player is, and looks at them late.
// What sets one model apart from another is data: see [data.Bot].
package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"outnumbered/ai/internal/nav"
	"outnumbered/combat"
	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/internal/ground"
)

// Bot plays one player's part.
type Bot struct {
	// Player is whose part that is. It starts as 1.
	Player int
	// Errand is where it walks when it has nobody to fight, unless that is zero.
	Errand geom.Vec

	model        *data.Bot
	tuning       *data.Tuning
	roof         *data.Map
	collapses    int // that it has seen
	open, barred *arena.Arena
	arena        *arena.Arena // whichever of the two it last saw
	paths        *nav.Paths
	detours      detours
	dice         *rand.Rand

	memory []moment // the last few ticks, by tick modulo its length
	seen   int      // how many frames it has been shown
	now    int      // the tick on which its next command takes effect

	answers            []answer
	routine            routine
	dashedAt, jumpedAt int          // its last lunge, and its last jump into or out of a body
	marked             []frame.Zone // the ground that it sees will hurt
}

// moment is a frame, and the way that the bot walked in reply to it.
type moment struct {
	frame frame.Frame
	move  geom.Vec
}

// New returns the named model.
func New(name string, seed uint64, m *data.Map, t *data.Tuning) (*Bot, error) {
	model := t.Bot(strings.ToLower(strings.TrimSpace(name)))
	if model == nil {
		return nil, fmt.Errorf("unknown bot %q; did you mean %q? The choices are %s",
			name, data.Nearest(name, t.BotNames()), strings.Join(t.BotNames(), ", "))
	}
	// Its quickest reactions are two deviations under its mean.
	lag := max(model.Reaction-model.Spread-model.Spread, 0).Ticks()
	open := arena.New(m)
	barred, _ := open.Barred()
	return &Bot{
		Player: 1, model: model, tuning: t, roof: m, open: open, barred: barred, paths: nav.New(open),
		dice:   rand.New(rand.NewPCG(seed, ^seed)),
		memory: make([]moment, lag+1),
	}, nil
}

// Command shows the bot this tick's frame, and returns what it does on the next.
func (b *Bot) Command(f *frame.Frame) combat.Command {
	latest := &b.memory[b.seen%len(b.memory)]
	latest.frame.CopyFrom(f)
	latest.move = geom.Vec{}
	b.seen, b.now = b.seen+1, f.Tick+1
	if b.seen < len(b.memory) {
		return combat.Command{}
	}
	view := &b.memory[b.seen%len(b.memory)].frame // the oldest, and the only one that it reads
	if len(view.Players) < b.Player {
		return combat.Command{}
	}
	b.readRoof(view)
	b.readCues(view)
	if button := b.dueAnswer(); button != 0 {
		b.routine.interrupt()
		return combat.Command{Hold: button}
	}
	command := b.mindGround(view)
	if b.model.Still {
		command.Move, command.Aim = geom.Vec{}, geom.Vec{}
	}
	latest.move = command.Move
	return command
}

func (b *Bot) readRoof(view *frame.Frame) {
	if n := ground.Collapses(view.Zones); n != b.collapses {
		b.collapses, b.open = n, arena.New(ground.Remaining(b.roof, view.Zones))
		b.barred, _ = b.open.Barred()
	}
	b.arena = b.open
	if view.Locked {
		b.arena = b.barred
	}
	b.paths.Use(b.arena)
}

func (b *Bot) can(s data.Skill) bool { return slices.Contains(b.model.Skills, s) }

func (b *Bot) chance(p float64) bool { return b.roll() < p }

func (b *Bot) roll() float64 { return float64(b.dice.Float64()) }

// scatter returns a time with a mean of 0 and the given deviation. It adds up
// even chances, because NormFloat64 differs between platforms.
func (b *Bot) scatter(deviation data.Seconds) data.Seconds {
	sum := -6.0
	for range 12 {
		sum += b.roll()
	}
	return data.Seconds(float64(sum * float64(deviation)))
}
