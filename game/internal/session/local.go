// Package session is a fight that can be interfered with: retuned, rewound, run
// again, added to and handed to a bot.
//
//	s := session.NewLocal(timeline.NewLive(setup), show)
//	s.Step(players) // once a tick
//
//	s.Seek(hit - 60)
//	s.Retune(wider) // the recorded presses now meet these values
//
// The past plays as it went until a value is changed. From that tick on the new
// values hold, and the outcome that they replace is kept as a ghost.
package session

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

// Local is one fight at a time.
type Local struct {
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

// NewLocal returns a session with a fight in it. show is called whenever that has come
// to another tick: played is false for those that a seek only passes through.
func NewLocal(f timeline.Timeline, show func(played bool)) *Local {
	s := &Local{fight: f, show: show, tuning: f.Tuning()}
	s.watching = s.Live() == nil
	s.meter.Observe(f.Frame(), f.Commands())
	return s
}

// Put replaces the fight with another, which has the values that it should.
func (s *Local) Put(f timeline.Timeline) {
	s.fight, s.ghost, s.bot, s.tuning, s.changed, s.stopAt = f, nil, nil, f.Tuning(), false, 0
	s.meter, s.watching, s.queued = meter.Meter{}, s.Live() == nil, nil
	s.moved(true)
}

// Fight returns the fight, which only the session may move.
func (s *Local) Fight() timeline.Timeline { return s.fight }

// Live returns the fight if it runs the rules, and nil if it is only watched.
func (s *Local) Live() *timeline.Live {
	live, _ := s.fight.(*timeline.Live)
	return live
}

// Watching reports whether the fight is a recording that nobody has taken over.
func (s *Local) Watching() bool { return s.watching }

// Tick returns the tick that the fight stands at.
func (s *Local) Tick() int { return s.fight.Frame().Tick }

// InPast reports whether the next tick's presses are recorded ones.
func (s *Local) InPast() bool { return s.Tick() < s.fight.End() }

// Meter returns the frame meter's memory.
func (s *Local) Meter() *meter.Meter { return &s.meter }

// StepTime returns how long the last tick took to work out.
func (s *Local) StepTime() time.Duration { return s.stepTime }

// Fault returns, once, why the last change to a recording could not be made.
func (s *Local) Fault() (err error) {
	err, s.fault = s.fault, nil
	return err
}

// Retune puts values in force from the next tick that is played. If the fight is
// rewound first, that is an earlier one.
func (s *Local) Retune(t *data.Tuning) { s.tuning, s.changed = t, true }

// Queue keeps actions for the next new tick.
func (s *Local) Queue(actions ...fight.Action) { s.queued = append(s.queued, actions...) }

// Step plays one tick, if there is one: a recorded one in the past, and at the
// end a new one. It pauses as the past runs out, so that a player has time to
// take over.
func (s *Local) Step(players Pilot) bool {
	s.rerun()
	began, past := time.Now(), s.InPast()
	if !past && !s.stepLive(players) || past && !s.fight.Forward() {
		return false
	}
	s.stepTime = time.Since(began)
	s.moved(true)
	if s.Tick() == s.stopAt || past && !s.InPast() && !s.watching && s.fight.Frame().Over == "" {
		s.stopAt = 0
		s.Pause(true)
	}
	return true
}

func (s *Local) stepLive(players Pilot, actions ...fight.Action) bool {
	if s.watching {
		return false
	}
	live := s.Live()
	in := fight.Input{Commands: players(live.Frame()), Actions: append(s.queued, actions...)}
	s.queued = nil
	if hero := s.pilot(); hero != nil {
		in.Commands = append([]combat.Command{hero.Command(live.Frame())}, in.Commands[min(1, len(in.Commands)):]...)
	}
	// A new tuning deals the roles again, so one that changes nothing is held
	// back: a recording would have no trace of it.
	if s.changed && len(s.tuning.Diff(live.Tuning())) > 0 {
		in.Tuning = s.tuning
	}
	stepped := live.Step(in)
	s.changed = s.changed && !stepped
	return stepped
}

func (s *Local) moved(played bool) {
	s.meter.Observe(s.fight.Frame(), s.fight.Commands())
	s.ghost.follow(s.Tick())
	s.show(played)
}

// Bot returns the name of the model that plays the hero, or "" if a person does.
func (s *Local) Bot() string { return s.botName }

// HandTo gives the hero to a model of a player, or with "" takes them back.
func (s *Local) HandTo(name string) { s.botName, s.bot = name, nil }

// pilot makes the bot afresh when its own values have changed.
func (s *Local) pilot() *bot.Bot {
	t := s.fight.Tuning()
	if s.botName != "" && (s.bot == nil || t != s.botHas && !reflect.DeepEqual(t.Bot(s.botName), s.botHas.Bot(s.botName))) {
		if s.bot, s.fault = bot.New(s.botName, s.fight.Seed(), s.fight.Scenario().Map, t); s.fault != nil {
			s.botName = ""
		}
	}
	s.botHas = t
	return s.bot
}
