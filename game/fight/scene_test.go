package fight_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

const (
	second = data.TickRate
	hero   = frame.ID(1)
	first  = frame.ID(2) // the first letter on the map, in reading order
)

var legend = map[string]string{
	"t": "thug", "b": "blocker", "a": "archer", "B": "brute", "g": "grabber", "s": "shield", "L": "legion",
	"d": "dummy", "e": "elite thug", "f": "ally thug", "p": "patrolling thug",
	"x": "bomber", "m": "medic", "C": "captain", "=": "zone rail", "%": "zone slag", ">": "zone fan",
	"c": "prop crate", "o": "prop canister", "y": "prop battery",
}

// Settings that many tests want.
const (
	invincible = "assist.invincible=true"
	noTokens   = "director.max_attackers=0"
	oneBlow    = "base.enemy.persist=0"
	sameCrowd  = "team.crowd=0"
	fullSpirit = "spirit.start=3"
)

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Fatal(args ...any)
	Fatalf(format string, args ...any)
}

// scene is a fight under test. A referee checks every tick of it.
type scene struct {
	t failer
	*fight.Fight
	setup   fight.Setup
	frame   frame.Frame
	log     []happening
	referee *referee
}

type happening struct {
	tick int
	frame.Event
}

var tunings sync.Map

// tuned returns the default tuning with KEY=VALUE settings.
func tuned(t failer, sets ...string) *data.Tuning {
	t.Helper()
	key := strings.Join(sets, "\n")
	if known, ok := tunings.Load(key); ok {
		return known.(*data.Tuning)
	}
	tuning := load(t, data.Sources{Set: sets}).Tuning
	tunings.Store(key, tuning)
	return tuning
}

func load(t failer, src data.Sources) *data.Setup {
	t.Helper()
	setup, err := data.Load(src)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func scenarioOf(t failer, text string) *data.Scenario {
	t.Helper()
	m, err := data.ParseMap(text)
	if err != nil {
		t.Fatal(err)
	}
	return &data.Scenario{Map: m, Legend: legend}
}

// room puts rows in the middle of an open floor with walls round it.
func room(rows ...string) string {
	const margin = "......"
	floor := slices.Repeat([]string{strings.Repeat(".", len(rows[0]))}, len(margin))
	wall := strings.Repeat("#", len(rows[0])+2*len(margin)+2)
	text := wall + "\n"
	for _, row := range slices.Concat(floor, rows, floor) {
		text += "#" + margin + row + margin + "#\n"
	}
	return text + wall
}

func newFight(t failer, text string, sets ...string) *scene {
	t.Helper()
	return start(t, fight.Setup{Scenario: scenarioOf(t, text), Tuning: tuned(t, sets...), Seed: 1})
}

func builtIn(t failer, src data.Sources, seed uint64) *scene {
	t.Helper()
	setup := load(t, src)
	return start(t, fight.Setup{Scenario: setup.Scenario, Tuning: setup.Tuning, Seed: seed})
}

func start(t failer, setup fight.Setup) *scene {
	t.Helper()
	if err := setup.Scenario.Validate(setup.Tuning); err != nil {
		t.Fatal(err)
	}
	s := &scene{t: t, Fight: fight.New(setup), setup: setup, referee: newReferee(setup.Scenario.Map)}
	s.look()
	return s
}

func (s *scene) look() {
	s.Frame(&s.frame)
	for _, e := range s.frame.Events {
		s.log = append(s.log, happening{s.frame.Tick, e})
	}
	if err := s.referee.check(&s.frame, s.Tuning()); err != nil {
		s.t.Helper()
		s.t.Fatalf("seed %d, tick %d: %v", s.setup.Seed, s.frame.Tick, err)
	}
}

// fork returns a copy to try something on. Its log starts empty.
func (s *scene) fork() *scene {
	c := &scene{t: s.t, Fight: s.Clone(), setup: s.setup, referee: s.referee.clone()}
	c.frame.CopyFrom(&s.frame)
	return c
}

func (s *scene) input(in fight.Input) {
	s.Step(in)
	s.referee.marks.held = in.Commands
	s.look()
}

func (s *scene) step(commands ...combat.Command) { s.input(fight.Input{Commands: commands}) }

// press holds a button for one tick.
func (s *scene) press(b combat.Buttons) { s.step(combat.Command{Hold: b}) }

func (s *scene) hold(c combat.Command, ticks int) {
	for range ticks {
		s.step(c)
	}
}

func (s *scene) wait(ticks int) { s.hold(combat.Command{}, ticks) }

func (s *scene) edit(key, value string) {
	s.t.Helper()
	tuning, err := s.Tuning().With("test", data.Values{key: data.Typed(value)})
	if err != nil {
		s.t.Fatal(err)
	}
	s.input(fight.Input{Tuning: tuning})
}

func (s *scene) act(a fight.Action) { s.input(fight.Input{Actions: []fight.Action{a}}) }

// freezeBrains leaves the enemies standing where they are.
func (s *scene) freezeBrains() *scene {
	s.Step(fight.Input{Actions: []fight.Action{{Type: fight.Freeze}}})
	s.look()
	return s
}

type condition func(*scene) bool

// holdUntil gives one command until the condition is met, and fails if it is not in time.
func (s *scene) holdUntil(c combat.Command, ticks int, met condition) {
	s.t.Helper()
	for end := s.Tick() + ticks; !met(s); s.step(c) {
		if s.Tick() >= end {
			s.t.Fatalf("tick %d: still waiting after %d ticks; the last events were %s", s.Tick(), ticks, s.recent())
		}
	}
}

func (s *scene) runUntil(ticks int, met condition) {
	s.t.Helper()
	s.holdUntil(combat.Command{}, ticks, met)
}

func (s *scene) recent() (text string) {
	for _, h := range s.log[max(len(s.log)-12, 0):] {
		text += fmt.Sprintf("\n  %d %s by %d on %d %s %s", h.tick, h.Type, h.By, h.On, h.Move, h.Detail)
	}
	return text
}

func (s *scene) bot(name string) *bot.Bot {
	s.t.Helper()
	b, err := bot.New(name, s.setup.Seed, s.setup.Scenario.Map, s.Tuning())
	if err != nil {
		s.t.Fatal(err)
	}
	return b
}

// team returns one model for every player that there could be.
func (s *scene) team(name string) (bots []*bot.Bot) {
	s.t.Helper()
	for i := range fight.MaxPlayers {
		b, err := bot.New(name, s.setup.Seed+uint64(i)<<32, s.setup.Scenario.Map, s.Tuning())
		if err != nil {
			s.t.Fatal(err)
		}
		b.Player = i + 1
		bots = append(bots, b)
	}
	return bots
}

// stepWith has a team play one tick.
func (s *scene) stepWith(team []*bot.Bot) {
	commands := make([]combat.Command, len(s.frame.Players))
	for i := range commands {
		commands[i] = team[i].Command(&s.frame)
	}
	s.step(commands...)
}

// play hands the hero to a model until the fight is over, or the ticks are.
func (s *scene) play(name string, ticks int) {
	s.t.Helper()
	for b := s.bot(name); s.frame.Over == "" && ticks > 0; ticks-- {
		s.step(b.Command(&s.frame))
	}
}

// event is met on the tick of an event of that type. By 0 means by anyone.
func event(kind frame.EventType, by frame.ID) condition {
	return func(s *scene) bool {
		return slices.ContainsFunc(s.frame.Events, func(e frame.Event) bool { return e.Type == kind && (by == 0 || e.By == by) })
	}
}

func free(s *scene) bool { return s.body().State == frame.Free }

func cued(s *scene) bool { return len(s.frame.Cues) > 0 }

// impactIn is met when the earliest cue is so many ticks from its impact.
func impactIn(ticks int) condition {
	return func(s *scene) bool { return cued(s) && s.frame.Cues[0].ImpactIn == ticks }
}

// events returns those of a type so far. By 0 means by anyone.
func (s *scene) events(kind frame.EventType, by frame.ID) (found []happening) {
	for _, h := range s.log {
		if h.Type == kind && (by == 0 || h.By == by) {
			found = append(found, h)
		}
	}
	return found
}

// moves returns the moves named by the events of a type, joined by spaces.
func (s *scene) moves(kind frame.EventType, by frame.ID) string {
	var names []string
	for _, h := range s.events(kind, by) {
		names = append(names, h.Move)
	}
	return strings.Join(names, " ")
}

func (s *scene) want(kind frame.EventType, by frame.ID, count int) {
	s.t.Helper()
	if got := len(s.events(kind, by)); got != count {
		s.t.Fatalf("%d %s events, want %d; the last events were %s", got, kind, count, s.recent())
	}
}

func (s *scene) wantMoves(kind frame.EventType, by frame.ID, moves string) {
	s.t.Helper()
	if got := s.moves(kind, by); got != moves {
		s.t.Fatalf("%s events for %q, want %q", kind, got, moves)
	}
}

func (s *scene) wantHitsTaken(count int) {
	s.t.Helper()
	if got := s.meters().HitsTaken; got != count {
		s.t.Fatalf("seed %d: %d hits taken, want %d; the last events were %s", s.setup.Seed, got, count, s.recent())
	}
}

func (s *scene) meters() *frame.Player { return &s.frame.Players[0] }

func (s *scene) body() *frame.Fighter { return s.frame.Fighter(s.meters().Body) }

func (s *scene) fighter(id frame.ID) *frame.Fighter {
	s.t.Helper()
	f := s.frame.Fighter(id)
	if f == nil {
		s.t.Fatalf("fighter %d is not in the frame", id)
	}
	return f
}

func (s *scene) distance(id frame.ID) float64 { return s.body().Pos().Dist(s.fighter(id).Pos()) }

func (s *scene) at(id frame.ID, hold combat.Buttons) combat.Command {
	return combat.Command{Aim: s.body().Pos().Toward(s.fighter(id).Pos()), Hold: hold}
}

// strike taps a button at a fighter, and waits until the move that it starts is recovering.
func (s *scene) strike(id frame.ID, b combat.Buttons) {
	s.t.Helper()
	s.step(s.at(id, b))
	s.holdUntil(s.at(id, 0), second, event(frame.Swung, s.meters().Body))
	s.holdUntil(s.at(id, 0), 2*second, func(s *scene) bool { return s.body().Phase == frame.Recovery && !s.body().Frozen })
}

// charge releases a full charge at a fighter.
func (s *scene) charge(id frame.ID) {
	s.t.Helper()
	s.holdUntil(s.at(id, combat.Attack), 2*second, event(frame.Charged, 0))
	s.strike(id, 0)
}

func (s *scene) possess(id frame.ID) {
	s.t.Helper()
	aim := s.at(id, 0)
	s.step(s.at(id, combat.Possess))
	s.step(aim)
	if s.meters().Body != id {
		s.t.Fatalf("the player is in %d, not %d; the last events were %s", s.meters().Body, id, s.recent())
	}
}

var (
	east  = geom.V(1, 0)
	west  = geom.V(-1, 0)
	north = geom.V(0, -1)
)

// overSeeds runs a test once for each seed from 1.
func overSeeds(t *testing.T, seeds uint64, test func(seed uint64)) {
	t.Helper()
	for seed := range seeds {
		test(seed + 1)
	}
}
