package flow

import (
	"bytes"
	"cmp"
	"io"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/session"
	"outnumbered/game/internal/timeline"
)

// bare is the least that a session can be. It has no lab, and time only goes forward.
type bare struct {
	setup    fight.Setup
	fight    *fight.Fight
	watched  *timeline.Watched // shown in the fight's place, unless nil
	seen     frame.Frame
	tally    timeline.Tally
	inputs   []fight.Input
	next     fight.Input
	status   session.Status
	listener func(session.Event)
	loads    int
}

func (b *bare) Load(src data.Sources, scenario *data.Scenario) (data.Setup, error) {
	loaded, err := data.Load(src)
	if err != nil {
		return data.Setup{}, err
	}
	b.status.Preset, b.loads = src.Preset, b.loads+1
	return data.Setup{Scenario: cmp.Or(scenario, loaded.Scenario), Tuning: loaded.Tuning}, nil
}

func (b *bare) begin(setup fight.Setup, why session.Event) {
	*b = bare{setup: setup, fight: fight.New(setup), status: b.status, listener: b.listener, loads: b.loads}
	b.status.Watching = false
	b.fight.Frame(&b.seen)
	b.listener(why)
}

func (b *bare) Start(setup fight.Setup) { b.begin(setup, session.Started) }

func (b *bare) Restart(seed uint64, players int) {
	b.Start(fight.Setup{Scenario: b.Scenario(), Tuning: b.Tuning(), Seed: seed, Players: players})
}

func (b *bare) Watch(file []byte) (err error) {
	b.watched, err = timeline.Watch(bytes.NewReader(file))
	if err == nil {
		b.status.Watching = true
		b.listener(session.Started)
	}
	return err
}

func (b *bare) Step(players session.Pilot) bool {
	if b.watched != nil {
		return b.watched.Forward()
	}
	b.next.Commands = players(&b.seen)
	b.fight.Step(b.next)
	b.fight.Frame(&b.seen)
	b.inputs, b.next = append(b.inputs, b.next), fight.Input{}
	b.tally = b.tally.After(&b.seen)
	return true
}

func (b *bare) Current() session.Fight {
	if b.watched != nil {
		return b.watched
	}
	return b
}

func (b *bare) Recorder() func(io.Writer) error {
	setup, inputs := b.setup, b.inputs
	return func(out io.Writer) error {
		return replay.Save(out, setup, len(inputs), func(tick int) fight.Input { return inputs[tick] })
	}
}

func (b *bare) Act(actions ...fight.Action)  { b.next.Actions = append(b.next.Actions, actions...) }
func (b *bare) Retune(t *data.Tuning)        { b.next.Tuning = t }
func (b *bare) HandTo(model string)          { b.status.Assisted = model != "" }
func (b *bare) Status() session.Status       { return b.status }
func (b *bare) Snapshot() *fight.Fight       { return b.fight.Clone() }
func (b *bare) Listen(l func(session.Event)) { b.listener = l }
func (b *bare) Scenario() *data.Scenario     { return b.setup.Scenario }
func (b *bare) Seed() uint64                 { return b.setup.Seed }
func (b *bare) Tuning() *data.Tuning         { return b.fight.Tuning() }
func (b *bare) Frame() *frame.Frame          { return &b.seen }
func (b *bare) Tally() timeline.Tally        { return b.tally }

func sitBare(t *testing.T) (*sitting, *bare) {
	store, b := save.Folder(t.TempDir()), &bare{}
	saved, _ := save.Open(store)
	g, err := New(Parts{Session: b, Save: saved, LastHit: func() string { return "" }, Now: func() time.Time { return time.Time{} }})
	check(t, err)
	return &sitting{Game: g, t: t, store: store, model: "reader"}, b
}

func TestAMissionGoesTheSameWayInAnySession(t *testing.T) {
	other, _ := sitBare(t)
	both := []*sitting{newPlayer(t), other}
	for _, s := range both {
		s.NewMission(7, 0)
		s.step(100)
		s.Settings().Difficulty = "hard"
		s.ApplySettings()
		s.throughDoors(1)
		s.SetPlayers(2)
		s.step(100)
	}
	if ours, theirs := both[0], both[1]; !reflect.DeepEqual(ours.Progress(), theirs.Progress()) || ours.session.Snapshot().Hash() != theirs.session.Snapshot().Hash() {
		t.Errorf("the local session leads to %+v, and the other to %+v", ours.Run(), theirs.Run())
	}
	if f := other.Fight(); len(f.Frame().Players) != 2 || f.Tuning().Director.MaxAttackers != 3 || other.Run().Parries == 0 || other.Run().Disqualified {
		t.Errorf("%d play on, in %+v", len(f.Frame().Players), other.Run())
	}
}

func TestAnySessionKeepsABestRunAndShowsIt(t *testing.T) {
	s, _ := sitBare(t)
	s.ToArena(s.Arenas()[0])
	won := *s.finish()
	s.WatchBest(s.Arena(), save.PresentScoring)
	if seen := s.finish(); !won.NewBest || won.Disqualified || s.Place() != BestRun || seen.Figures != won.Figures {
		t.Errorf("the run was %+v, and shows as %+v", won, seen)
	}
}

func TestADoorWaitsForATickThatIsNotProvisional(t *testing.T) {
	s, b := sitBare(t)
	s.NewMission(7, 0)
	b.status.Provisional = true
	s.until("a player in a door", func() bool { return len(s.Run().Path) > 1 || s.room.Exit(s.Fight().Frame()) != nil })
	if len(s.Run().Path) > 1 {
		t.Fatal("the door was taken")
	}
	b.status.Provisional = false
	s.throughDoors(1)
}

func TestTheGameHearsOfFightsThatItDidNotAskFor(t *testing.T) {
	s, b := sitBare(t)
	arena := s.Arenas()[0]
	s.ToArena(arena)
	b.begin(b.setup, session.Restarted)
	b.begin(b.setup, session.Restarted) // the one before was never played
	s.step(2)
	if s.Place() != Arena || !s.disqualified || s.Record(arena).Attempts != 2 {
		t.Errorf("a restart leaves %+v, in the %s; disqualified: %t", s.Record(arena), s.Place(), s.disqualified)
	}
	b.begin(b.setup, session.Replaced)
	s.model = "idle"
	if r := s.finish(); s.Place() != Single || r.Attempt != 1 || s.Record(arena).Attempts != 2 {
		t.Errorf("another fight ends in the %s, as %+v", s.Place(), r)
	}
}

func TestTheGameImportsNothingOfTheLab(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", ".").Output()
	check(t, err)
	const ours = "outnumbered/game/internal/"
	imports := strings.Fields(string(out))
	if !slices.Contains(imports, ours+"session") {
		t.Fatalf("the list lacks the session: %v", imports)
	}
	for _, path := range imports {
		if strings.HasPrefix(path, ours+"lab") || path == ours+"session/local" || path == ours+"overrides" {
			t.Errorf("flow depends on %s", path)
		}
	}
}
