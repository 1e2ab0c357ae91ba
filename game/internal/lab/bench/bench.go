// Package bench is a fight that can be interfered with: retuned, rewound, run
// again, added to and handed to a bot.
//
//	b := bench.New(timeline.NewLive(setup), show)
//	b.Step(players) // once a tick
//
//	b.Seek(hit - 60)
//	b.Retune(wider) // the recorded presses now meet these values
//
// The past plays as it went until a value is changed. From that tick on the new
// values hold, and the outcome that they replace is kept as a ghost.
package bench

import (
	"reflect"
	"time"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab/meter"
	"outnumbered/game/internal/timeline"
)

// Pilot replies to a frame with the players' next commands.
type Pilot func(*frame.Frame) []combat.Command

// Bench is one fight at a time.
type Bench struct {
	timeline.Pacer

	fight    timeline.Timeline
	watching bool // a recording that nobody has taken over
	meter    meter.Meter
	ghost    *ghost
	show     func(played bool)

	tuning  *data.Tuning // the designer's
	changed bool         // since the fight last moved on
	stopAt  int          // the tick at which to pause, or 0
	fault   error
	queued  []fight.Action

	botName string
	bot     *bot.Bot
	botHas  *data.Tuning

	stepTime time.Duration
}

// New returns a bench with a fight on it. show is called whenever that has come
// to another tick: played is false for those that a seek only passes through.
func New(f timeline.Timeline, show func(played bool)) *Bench {
	b := &Bench{fight: f, show: show, tuning: f.Tuning()}
	b.watching = b.Live() == nil
	b.meter.Observe(f.Frame(), f.Commands())
	return b
}

// Put replaces the fight with another, which has the values that it should.
func (b *Bench) Put(f timeline.Timeline) {
	b.fight, b.ghost, b.bot, b.tuning, b.changed, b.stopAt = f, nil, nil, f.Tuning(), false, 0
	b.meter, b.watching, b.queued = meter.Meter{}, b.Live() == nil, nil
	b.moved(true)
}

// Fight returns the fight, which only the bench may move.
func (b *Bench) Fight() timeline.Timeline { return b.fight }

// Live returns the fight if it runs the rules, and nil if it is only watched.
func (b *Bench) Live() *timeline.Live {
	live, _ := b.fight.(*timeline.Live)
	return live
}

// Watching reports whether the fight is a recording that nobody has taken over.
func (b *Bench) Watching() bool { return b.watching }

// Tick returns the tick that the fight stands at.
func (b *Bench) Tick() int { return b.fight.Frame().Tick }

// InPast reports whether the next tick's presses are recorded ones.
func (b *Bench) InPast() bool { return b.Tick() < b.fight.End() }

// Meter returns the frame meter's memory.
func (b *Bench) Meter() *meter.Meter { return &b.meter }

// StepTime returns how long the last tick took to work out.
func (b *Bench) StepTime() time.Duration { return b.stepTime }

// Fault returns, once, why the last change to a recording could not be made.
func (b *Bench) Fault() (err error) {
	err, b.fault = b.fault, nil
	return err
}

// Retune puts values in force from the next tick that is played. If the fight is
// rewound first, that is an earlier one.
func (b *Bench) Retune(t *data.Tuning) { b.tuning, b.changed = t, true }

// Queue keeps actions for the next new tick.
func (b *Bench) Queue(actions ...fight.Action) { b.queued = append(b.queued, actions...) }

// Step plays one tick, if there is one: a recorded one in the past, and at the
// end a new one. It pauses as the past runs out, so that a player has time to
// take over.
func (b *Bench) Step(players Pilot) bool {
	b.rerun()
	began, past := time.Now(), b.InPast()
	if !past && !b.stepLive(players) || past && !b.fight.Forward() {
		return false
	}
	b.stepTime = time.Since(began)
	b.moved(true)
	if b.Tick() == b.stopAt || past && !b.InPast() && !b.watching && b.fight.Frame().Over == "" {
		b.stopAt = 0
		b.Pause(true)
	}
	return true
}

func (b *Bench) stepLive(players Pilot, actions ...fight.Action) bool {
	if b.watching {
		return false
	}
	live := b.Live()
	in := fight.Input{Commands: players(live.Frame()), Actions: append(b.queued, actions...)}
	b.queued = nil
	if hero := b.pilot(); hero != nil {
		in.Commands = append([]combat.Command{hero.Command(live.Frame())}, in.Commands[min(1, len(in.Commands)):]...)
	}
	// A new tuning deals the roles again, so one that changes nothing is held
	// back: a recording would have no trace of it.
	if b.changed && len(b.tuning.Diff(live.Tuning())) > 0 {
		in.Tuning = b.tuning
	}
	stepped := live.Step(in)
	b.changed = b.changed && !stepped
	return stepped
}

func (b *Bench) moved(played bool) {
	b.meter.Observe(b.fight.Frame(), b.fight.Commands())
	b.ghost.follow(b.Tick())
	b.show(played)
}

// Bot returns the name of the model that plays the hero, or "" if a person does.
func (b *Bench) Bot() string { return b.botName }

// HandTo gives the hero to a model of a player, or with "" takes them back.
func (b *Bench) HandTo(name string) { b.botName, b.bot = name, nil }

// pilot makes the bot afresh when its own values have changed.
func (b *Bench) pilot() *bot.Bot {
	t := b.fight.Tuning()
	if b.botName != "" && (b.bot == nil || t != b.botHas && !reflect.DeepEqual(t.Bot(b.botName), b.botHas.Bot(b.botName))) {
		if b.bot, b.fault = bot.New(b.botName, b.fight.Seed(), b.fight.Scenario().Map, t); b.fault != nil {
			b.botName = ""
		}
	}
	b.botHas = t
	return b.bot
}
