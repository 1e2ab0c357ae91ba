package online

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/wire"
)

func still(*frame.Frame) []combat.Command { return []combat.Command{{}} }

func TestAPressIsPosedOnTheNextTickAtAnyLag(t *testing.T) {
	for _, roundTrip := range []time.Duration{0, 100 * ms, 200 * ms, 500 * ms} {
		tb := meet(t, 1, roundTrip, roundTrip)
		tb.begin(setupOf(t, "hub"))
		m, pressedAt, posedAt := tb.machines[1], 0, 0
		m.pilot = still
		tb.run(2 * second)
		m.pilot = func(f *frame.Frame) []combat.Command {
			if pressedAt == 0 {
				pressedAt = f.Tick
			}
			return []combat.Command{{Hold: combat.Attack}}
		}
		m.onShown = func(f *frame.Frame) {
			if posedAt == 0 && f.Fighter(f.Players[1].Body).State == frame.Attacking {
				posedAt = f.Tick
			}
		}
		tb.run(second)
		if pressedAt == 0 || posedAt != pressedAt+1 {
			t.Errorf("at %v a press in reply to tick %d was posed on tick %d", roundTrip, pressedAt, posedAt)
		}
	}
}

func TestFourPlayersKeepTheirPaceAndTheirTrafficAtTheMostLag(t *testing.T) {
	const seconds = 10
	tb := meet(t, 1, 200*ms, 0, 200*ms, 90*ms)
	for _, m := range tb.machines {
		m.line.Jitter = 10 * ms
	}
	tb.begin(setupOf(t, "gauntlet"))
	tb.run(2 * second)
	m := tb.machines[0]
	tick := m.tick()
	up, down := m.line.Traffic()
	tb.run(seconds * second)
	upNow, downNow := m.line.Traffic()
	up, down, tick = (upNow-up)/seconds, (downNow-down)/seconds, m.tick()-tick
	t.Logf("%d bytes a second up and %d down; %d ticks in %d s", up, down, tick, seconds)
	if up+down >= 5000 || tick < seconds*second*97/100 {
		t.Error("that is too much traffic, or too slow a fight")
	}
	tb.wantOneHash()
}

type eventKey struct {
	what   frame.EventType
	by, on frame.ID
}

// tally counts the events that a machine is shown, and those that turn out to have happened.
func tally(m *machine) (shown, happened map[eventKey]int) {
	shown, happened = map[eventKey]int{}, map[eventKey]int{}
	into := func(counts map[eventKey]int) func(*frame.Frame) {
		return func(f *frame.Frame) {
			for _, e := range f.Events {
				counts[eventKey{e.Type, e.By, e.On}]++
			}
		}
	}
	m.onShown, m.onConfirmed = into(shown), into(happened)
	return shown, happened
}

func TestWrongGuessesLoseNoEventAndShowNoFalseWarning(t *testing.T) {
	tb := meet(t, 1, 200*ms, 200*ms, 100*ms)
	tb.model = "expert"
	tb.begin(setupOf(t, "brawl"))
	shown, happened := tally(tb.machines[0])
	tb.until("the end", func() bool { return tb.machines[0].Fight().Ended() })
	real, phantoms := 0, 0
	for key, n := range happened {
		if real += n; shown[key] < n {
			t.Errorf("%+v happened %d times, and was shown %d", key, n, shown[key])
		}
	}
	for key, n := range shown {
		if phantoms += n - happened[key]; n > happened[key] && (key.what == frame.Warn || key.what == frame.Finish) {
			t.Errorf("%+v was shown %d times, and happened %d", key, n, happened[key])
		}
	}
	t.Logf("%d events happened, and %d more were shown on a wrong guess", real, phantoms)
	if phantoms == 0 || phantoms > real/3 {
		t.Error("that is too many, or else no guess was wrong")
	}
}

func TestAModelPlaysForWhoeverIsAwayAndNobodyWaitsASecond(t *testing.T) {
	ways := map[string][2]func(*machine){
		"a hidden tab":         {func(m *machine) { m.hidden = true }, func(m *machine) { m.hidden = false }},
		"a cut line":           {func(m *machine) { m.line.Cut() }, func(m *machine) { m.line.Mend() }},
		"a line that is stuck": {func(m *machine) { m.line.Stall(4 * time.Second) }, func(*machine) {}},
		"a fight that is stuck, on a line that is not": {func(m *machine) { m.pacer.Pause(true) }, func(m *machine) { m.pacer.Pause(false) }},
	}
	for name, way := range ways {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := meet(t, 1, 200*ms, 200*ms)
			tb.begin(setupOf(t, "gauntlet"))
			tb.run(2 * second)
			gone, other := tb.machines[0], tb.machines[1]
			before := other.tick()
			way[0](gone)
			tb.run(4 * second)
			if other.LinkOf(1) != Away || other.tick()-before < 3*second || other.longestWait > time.Second {
				t.Fatalf("the link is %d; in 4 s the other played %d ticks, and waited %v", other.LinkOf(1), other.tick()-before, other.longestWait)
			}
			if stuck := strings.HasPrefix(name, "a fight"); other.Leads() == stuck {
				t.Errorf("the other leads: %v", other.Leads())
			}
			way[1](gone)
			tb.until("their return", func() bool { return other.LinkOf(1) == Good })
			tb.wantOneHash()
			t.Log("the other waited", other.longestWait.Round(ms))
			if hits := other.Fight().Frame().Players[0].HitsTaken; hits > 0 || !gone.Leads() || gone.count(Began) != 1 || other.longestWait > time.Second {
				t.Errorf("%d hits; they lead again: %v; %d fights; a wait of %v", hits, gone.Leads(), gone.count(Began), other.longestWait)
			}
		})
	}
}

func TestTheUnderstudyLeavesAHeroWhereTheyAreOnTheRooftop(t *testing.T) {
	tb := meet(t, 1, 0)
	tb.begin(setupOf(t, "hub"))
	m := tb.machines[0]
	m.pilot = func(*frame.Frame) []combat.Command { return nil }
	was := m.Fight().Frame().Fighters[0].Pos()
	if tb.run(3 * second); m.LinkOf(1) != Away || m.Fight().Frame().Fighters[0].Pos() != was {
		t.Errorf("the link is %d, and the hero has gone from %v to %v", m.LinkOf(1), was, m.Fight().Frame().Fighters[0].Pos())
	}
}

func TestALatecomerWatchesAndHasASeatInTheNextFight(t *testing.T) {
	tb := meet(t, 1, 50*ms)
	tb.begin(setupOf(t, "gauntlet"))
	tb.run(3 * second)
	late := tb.join(100*ms, 2)
	shown := 0
	late.onShown = func(f *frame.Frame) { shown++ }
	tb.run(2 * second)
	tb.wantOneHash()
	if len(late.Own()) != 0 || shown < 2*second || tb.machines[0].longestWait > 0 {
		t.Fatalf("they have the seats %v and were shown %d ticks; the host waited %v", late.Own(), shown, tb.machines[0].longestWait)
	}
	tb.begin(setupOf(t, "brawl"))
	tb.run(second)
	if !slices.Equal(late.Own(), []int{2, 3}) {
		t.Errorf("they have the seats %v", late.Own())
	}
	tb.wantOneHash()
}

func TestTheFightGoesOnWhenTheHostLeavesAndThenWhenTheRelayDies(t *testing.T) {
	tb := meet(t, 1, 50*ms, 100*ms, 150*ms)
	tb.begin(setupOf(t, "gauntlet"))
	tb.run(second)
	tb.machines[0].Leave()
	tb.machines = tb.machines[1:]
	tb.run(second)
	if !tb.machines[0].Leads() || len(tb.machines[1].Seating()) != 2 {
		t.Fatal("the lead has not passed on")
	}
	tb.wantOneHash()

	tb.net.Stop()
	tb.run(second)
	for _, m := range tb.machines {
		if m.State() != Reconnecting {
			t.Fatalf("the state is %d", m.State())
		}
		shown, pressed := m.Frame().Tick, m.predicted.Tick()-m.tick()
		m.Leave()
		tb.update(m)
		tb.update(m)
		if m.tick() < shown || pressed == 0 || m.LinkOf(m.Own()[0]) == Away {
			t.Errorf("of the %d ticks up to %d that the relay never took, only those up to %d stand", pressed, shown, m.tick())
		}
	}
	before := tb.machines[1].tick()
	if tb.run(second); tb.machines[1].tick() < before+second-batch || !tb.machines[1].Leads() {
		t.Error("alone, the fight does not go on")
	}
}

func TestTheHostsEditReachesEveryoneOnOneTickAndAGuestsNobody(t *testing.T) {
	tb := meet(t, 1, 0, 200*ms, 70*ms)
	setup := setupOf(t, "gauntlet")
	tb.begin(setup)
	landed := map[int]int{}
	for _, m := range tb.machines {
		had := false
		m.onConfirmed = func(f *frame.Frame) {
			if has := m.Fight().Tuning().Ring.Slots == 9; has && !had {
				had = true
				landed[f.Tick]++
			}
		}
	}
	edited, err := setup.Tuning.With("a test", data.Values{"ring.slots": data.Number(9)})
	must(t, err)
	guest := tb.machines[1]
	guest.roll.Host = guest.Self() // as a hostile one would have it
	must(t, guest.Edit(edited, nil, nil))
	if tb.run(second); len(landed) > 0 {
		t.Fatal("a guest has edited the fight")
	}
	must(t, tb.machines[0].Edit(edited, []fight.Action{{Type: fight.Spawn, Kind: "thug", At: geom.V(100, 100)}}, nil))
	tb.run(second)
	if counts := slices.Collect(maps.Values(landed)); !slices.Equal(counts, []int{3}) || guest.Fight().Tuning().Fairness.Lag != setup.Tuning.Online.Rollback {
		t.Errorf("by tick, so many had the edit: %v; the lag is now %v", landed, guest.Fight().Tuning().Fairness.Lag)
	}
	tb.wantOneHash()
}

func TestADesyncIsNoticedByAllWithinASecondAndEndsWithTheFight(t *testing.T) {
	tb := meet(t, 1, 200*ms, 200*ms, 0)
	tb.begin(setupOf(t, "gauntlet"))
	tb.until("the worst moment", func() bool { return tb.machines[1].tick() > second && tb.machines[1].tick()%checkEvery < batch })
	tb.machines[1].agreed.next.Actions = []fight.Action{{Type: fight.Spawn, Kind: "thug"}}
	if tb.run(second); !tb.all((*machine).Desynced) {
		t.Fatal("not all have noticed")
	}
	tb.run(2 * second)
	tb.begin(setupOf(t, "brawl"))
	tb.run(2 * second)
	tb.wantOneHash()
	if n := tb.machines[0].count(Desynced); n != 1 {
		t.Errorf("it was reported %d times", n)
	}
}

func TestAMachineIsToldWhyItHasNoPlace(t *testing.T) {
	tb := meet(t, 1, 0)
	code := tb.machines[0].Code()
	try := func(o Options, change func(*wire.Greeting)) error {
		o.Dial = tb.net.Line().Dial
		m := &machine{Peer: newPeer(o)}
		change(&m.client.greeting)
		m.client.connect()
		for range second {
			tb.run(1)
			tb.update(m)
		}
		return m.Err()
	}
	same, one := func(*wire.Greeting) {}, Profile{Players: 1}
	if err := try(Options{Code: code, Profile: one}, func(g *wire.Greeting) { g.Rules = "older" }); err == nil || !strings.Contains(err.Error(), "another version") {
		t.Errorf("with other rules: %v", err)
	}
	if err := try(Options{Code: "BCDFBCDF", Profile: one}, same); err == nil || !strings.Contains(err.Error(), "no room with that code") {
		t.Errorf("with a wrong code: %v", err)
	}
	tb.join(0, 2)
	if err := try(Options{Code: code, Profile: Profile{Players: 2}}, same); err == nil || !strings.Contains(err.Error(), "full") {
		t.Errorf("as the fourth and fifth: %v", err)
	}
	tb.net.Stop()
	if err := try(Options{Profile: one}, same); !errors.Is(err, ErrNoRelay) {
		t.Errorf("with no relay: %v", err)
	}
}
