package flow

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/relay/netsim"
	"outnumbered/game/internal/replay"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/wire"
)

const oneDraw = time.Second/data.TickRate + 1

// friends is some games, each on a machine of its own, and a simulated relay.
type friends struct {
	t   *testing.T
	net *netsim.Network
	all []*friend
}

type friend struct {
	*sitting
	line   *netsim.Line
	pacer  timeline.Pacer
	hidden bool
	walks  bool // to a door that is open
	told   []string
	kept   [][]byte          // recordings of desyncs
	garble func(text []byte) // changes what it hears, unless nil
}

type garbled struct {
	wire.Conn
	by *friend
}

func (g garbled) Receive() ([]byte, bool) {
	text, ok := g.Conn.Receive()
	if ok && g.by.garble != nil {
		text = bytes.Clone(text)
		g.by.garble(text)
	}
	return text, ok
}

// gather returns so many on the first one's rooftop.
func gather(t *testing.T, count int) *friends {
	t.Parallel()
	fs := &friends{t: t, net: netsim.New(1)}
	host := fs.add(newPlayer(t))
	host.ToHub()
	host.Invite()
	fs.until("a room", func() bool { return host.Hero(1) == 1 && host.local.Shared() })
	for range count - 1 {
		fs.bring(newPlayer(t))
		fs.until("a seat", func() bool {
			return fs.everyone(func(f *friend) bool { return len(f.Fight().Frame().Players) == len(fs.all) })
		})
	}
	return fs
}

func (fs *friends) add(s *sitting) *friend {
	f := &friend{sitting: s, line: fs.net.Line()}
	f.line.RoundTrip = 60 * time.Millisecond
	f.network = Network{
		Session: s.local, Machine: cmp.Or(s.network.Machine, online.NewMachine()),
		Dialer: func(string) (wire.Dial, error) {
			return func(code string) wire.Conn { return garbled{f.line.Dial(code), f} }, nil
		},
		Vet: func(folder data.Folder) error { _, err := folder.Check(); return err },
		Keep: func(recording []byte) (string, error) {
			f.kept = append(f.kept, recording)
			return "kept", nil
		},
	}
	fs.all = append(fs.all, f)
	return f
}

// bring has a player open the link, with the code as a person might type it.
func (fs *friends) bring(s *sitting) *friend {
	code := fs.all[0].Company().Code
	f := fs.add(s)
	f.ToTitle()
	f.Join(" "+strings.ToLower(code), false)
	fs.until("a fight to follow", f.local.Shared)
	return f
}

// reload has a guest leave, and come back in a new sitting of the same tab.
func (fs *friends) reload(f *friend) *friend {
	fs.leave(f)
	next := f.again()
	next.network.Machine = f.network.Machine
	return fs.bring(next)
}

func (fs *friends) leave(f *friend) {
	f.Peer().Leave()
	fs.all = slices.DeleteFunc(slices.Clone(fs.all), func(o *friend) bool { return o == f })
	fs.run(10)
}

func (fs *friends) everyone(holds func(*friend) bool) bool {
	return !slices.ContainsFunc(fs.all, func(f *friend) bool { return !f.hidden && !holds(f) })
}

func (fs *friends) run(draws int) {
	for range draws {
		fs.net.Advance(oneDraw)
		for _, f := range fs.all {
			if !f.hidden {
				f.update()
			}
		}
	}
}

func (fs *friends) until(what string, done func() bool) {
	fs.t.Helper()
	for draws := 0; !done(); draws++ {
		if fs.run(1); draws > 60*data.TickRate {
			fs.t.Fatalf("there was never %s; the first was told %q, and is at %v", what, fs.all[0].told, fs.all[0].hero().Pos())
		}
	}
}

func (f *friend) update() {
	f.Exchange(oneDraw)
	for _, news := range f.News() {
		f.told = append(f.told, news.Text)
	}
	if offer := f.Offer(); offer != nil && !f.picky {
		f.Choose(offer, len(offer.Choices)-1)
	}
	peer := f.Peer()
	if peer == nil {
		f.Step(f.command)
		return
	}
	for range f.pacer.Due(oneDraw, peer.Pace()) {
		peer.Step(f.steer)
	}
}

func (f *friend) steer(seen *frame.Frame) []combat.Command {
	if f.Hero(1) == 0 {
		return nil
	}
	if f.plays != f.Fights()+1 {
		f.plays = f.Fights() + 1
		f.bot, _ = bots.New(f.model, f.Peer().Fight().Setup(), f.Hero(1))
	}
	if doors := f.Doors(); len(doors) > 0 && f.walks && !seen.Locked {
		f.bot.Errand = doors[0].At
	}
	command := f.bot.Command(seen)
	if far := seen.Fighter(seen.Players[f.Hero(1)-1].Body).Pos().Dist(f.bot.Errand) > 100; far && !f.bot.Errand.IsZero() && seen.Tick%90 == 0 {
		command.Hold = combat.Evade // past any partner who stands in the way
	}
	return []combat.Command{command}
}

func (f *friend) wasTold(words string) bool {
	return slices.ContainsFunc(f.told, func(news string) bool { return strings.Contains(news, words) })
}

// sweep has whoever leads send each enemy away as it comes.
func (fs *friends) sweep() {
	fs.t.Helper()
	fs.until("a win", func() bool {
		for _, f := range fs.all {
			for _, body := range f.Fight().Frame().Fighters {
				if !f.hidden && f.Peer().Leads() && f.Peer().Settled() && body.Player == 0 && !body.Friendly && body.Alive() && body.State != frame.Leaving {
					check(fs.t, f.local.TakeControls(fight.Action{Type: fight.Remove, ID: body.ID}))
				}
			}
		}
		return fs.everyone(func(f *friend) bool { return f.Fight().Frame().Over == frame.Win })
	})
}

func (fs *friends) awaitDepth(depth int) {
	fs.t.Helper()
	fs.until("the next room", func() bool {
		return fs.everyone(func(f *friend) bool { return f.Run() != nil && len(f.Run().Path) == depth })
	})
}

// setOut takes all into a mission's room that is won already, with a choice due to each.
func (fs *friends) setOut() {
	run := planned(fs.t, 7)
	run.Cleared, run.Due, run.Attempt = true, []int{1, 2, 3, 4}[:len(fs.all)], 1
	for range fs.all {
		run.Carry = append(run.Carry, combat.Carry{Health: 1})
	}
	fs.all[0].EnterRoom(run)
	fs.awaitDepth(1)
}

func (f *friend) savedBuild() []string {
	f.t.Helper()
	runs := f.again().SavedMissions()
	if len(runs) != 1 {
		f.t.Fatalf("%d missions are saved", len(runs))
	}
	return runs[0].Build(1)
}

func TestEachChoosesTheirOwnUpgradeAndKeepsIt(t *testing.T) {
	fs := gather(t, 3)
	host, guest, slow := fs.all[0], fs.all[1], fs.all[2]
	guest.NewMission(1, 0)
	if fs.run(30); !guest.wasTold("The host leads") || guest.Place() != Hub || guest.Progress().Missions != 0 {
		t.Fatalf("a guest has led the way to the %s", guest.Place())
	}
	host.NewMission(7, 0)
	fs.awaitDepth(1)
	guest.walks, slow.picky = true, true
	fs.sweep()
	fs.run(8 * data.TickRate)
	if len(host.Run().Path) != 1 || guest.room.Exit(guest.OwnFrame()) == nil {
		t.Fatal("a guest has taken the door, or never got to it")
	}
	host.walks = true
	fs.until("a wait at the door", func() bool { return host.Company().Choosing == 3 })
	mine := slow.Offer().Choices[0].Upgrade
	slow.Choose(slow.Offer(), 0)
	fs.awaitDepth(2)

	for i, f := range fs.all {
		held := host.Fight().Tuning().Player(i + 1).Build.Upgrades
		if len(held) == 0 || !slices.Equal(held, f.savedBuild()) || !slices.Equal(held, f.Loadouts()[0].Upgrades) || f.Progress().Missions != 1 {
			t.Errorf("player %d plays with %v and has saved %v, of %d missions", i+1, held, f.savedBuild(), f.Progress().Missions)
		}
	}
	if !slices.Contains(slow.savedBuild(), mine) {
		t.Errorf("they chose %s, and have %v", mine, slow.savedBuild())
	}
}

func TestNobodyChoosesForAnotherNorWhatWasNotOffered(t *testing.T) {
	fs := gather(t, 2)
	host, guest := fs.all[0], fs.all[1]
	host.picky, guest.picky = true, true
	fs.setOut()
	fs.until("offers", func() bool { return host.Offer() != nil && guest.Offer() != nil })
	guest.sayChoice(host.Offer(), host.Offer().Choices[0])
	guest.sayChoice(&Offer{Hero: 2}, mission.Choice{Health: 1})
	if fs.run(30); !slices.Equal(host.Run().Due, []int{1, 2}) || guest.Offer() == nil {
		t.Errorf("the players %v have yet to choose", host.Run().Due)
	}
}

func TestARestHealsWhoeverChoosesItThoughTheHostHidesMeanwhile(t *testing.T) {
	fs := gather(t, 2)
	host, guest := fs.all[0], fs.all[1]
	host.picky, guest.picky = true, true
	run := placed(t, func(r mission.Room) bool { return r.Type == mission.Rest })
	run.Due, run.Carry = []int{1, 2}, []combat.Carry{{Health: 0.2}, {Health: 0.2}}
	host.EnterRoom(run)
	fs.awaitDepth(1)
	fs.run(1)
	guest.bot.Errand = guest.room.Place
	fs.until("an offer", func() bool { return guest.Offer() != nil })
	host.hidden = true
	rest := guest.Offer().Choices[0].Health
	guest.Choose(guest.Offer(), 0)
	fs.run(2 * data.TickRate)
	host.hidden = false
	fs.run(2 * data.TickRate)
	for _, f := range fs.all {
		if got := f.session.Snapshot().Carry(); got[0].Health > 0.21 || got[1].Health < 0.19+rest || got[1].Health > 0.21+rest {
			t.Errorf("they have %v, after a rest of %v", got, rest)
		}
	}
}

func TestAMissionOutlastsItsHostAndItsRelayAndTakesInANewcomer(t *testing.T) {
	fs := gather(t, 3)
	host, second, third := fs.all[0], fs.all[1], fs.all[2]
	fs.setOut()
	fs.until("all choices", func() bool { return fs.everyone(func(f *friend) bool { return len(f.Run().Due) == 0 }) })
	builds := [][]string{second.savedBuild(), third.savedBuild(), host.savedBuild()}

	newcomer := fs.bring(newPlayer(t))
	if !newcomer.Company().Watching || len(newcomer.SavedMissions()) > 0 || newcomer.wasTold("has joined") {
		t.Fatal("a newcomer has a seat before the door, or is told of themselves")
	}
	host.ToTitle()
	fs.all, second.walks = fs.all[1:], true
	fs.awaitDepth(2)
	for i, f := range fs.all {
		if f.Hero(1) != i+1 || !slices.Equal(f.savedBuild(), builds[i]) {
			t.Errorf("player %d has the seat %d and %v, not %v", i+1, f.Hero(1), f.savedBuild(), builds[i])
		}
	}
	if host.Company() != nil || !slices.Equal(host.savedBuild(), builds[2]) {
		t.Error("the host who left has not kept their mission")
	}

	fs.net.Stop()
	fs.run(data.TickRate)
	fs.all = []*friend{third}
	third.GoAlone()
	fs.run(2)
	fs.sweep()
	third.walks = true
	fs.awaitDepth(3)
	if build := third.savedBuild(); third.Company() != nil || len(third.Fight().Frame().Players) != 1 || len(build) <= len(builds[1]) || build[0] != builds[1][0] {
		t.Errorf("alone, there are %d players, and the build %v follows %v", len(third.Fight().Frame().Players), build, builds[1])
	}
}

func TestAWinPaysEachPlayerOnceThoughOneReloads(t *testing.T) {
	fs := gather(t, 2)
	host, guest := fs.all[0], fs.all[1]
	host.EnterRoom(placed(t, func(r mission.Room) bool { return len(r.Next) == 0 }))
	fs.awaitDepth(1)
	fs.sweep()
	fs.until("prizes", func() bool { return fs.everyone(func(f *friend) bool { return len(f.Progress().Tattoos) > 0 }) })

	guest = fs.reload(guest)
	fs.until("the result again", func() bool { return guest.Result() != nil })
	fs.run(30)
	for _, f := range fs.all {
		if p := f.again().Progress(); p.Wins != 1 || len(p.Tattoos) != 1 || len(p.History) != 1 || len(p.History[0].Players) != 1 || len(p.Runs()) != 0 {
			t.Errorf("player %d has %+v", f.Hero(1), p)
		}
	}
	fs.leave(guest)
	stranger := fs.bring(newPlayer(t))
	if fs.run(30); stranger.Fight().Frame().Over != frame.Win || stranger.Progress().Wins != 0 || stranger.Offer() != nil {
		t.Error("a stranger with the same number is paid for the win")
	}
}

func TestEachWearsTheirOwnTattoosAndAllPlayByTheHostsDifficulty(t *testing.T) {
	fs := gather(t, 2)
	host, guest := fs.all[0], fs.all[1]
	tattoo := guest.Tattoos()[0]
	guest.Progress().Tattoos = []string{tattoo.Name}
	guest.ToggleTattoo(1, tattoo)
	host.Settings().Difficulty, guest.Settings().Invincible = "hard", true
	host.ApplySettings()
	guest.ApplySettings()
	want, err := data.Load(data.Sources{Scenario: "hub", Preset: "hard", Worn: [][]string{nil, {tattoo.Name}}, Set: []string{"fairness.lag=0.28"}})
	check(t, err)
	for _, when := range []string{"at first", "once the guest leads"} {
		fs.run(2 * data.TickRate)
		for player := 1; player <= 2; player++ {
			if diff := guest.Fight().Tuning().Player(player).Diff(want.Tuning.Player(player)); len(diff) > 0 {
				t.Errorf("%s, player %d has %v", when, player, diff)
			}
		}
		host.hidden = true
		fs.until("another host", guest.Leads)
		guest.ToHub()
	}
}

func TestAnArenaIsInEachPlayersRecords(t *testing.T) {
	fs := gather(t, 2)
	arena := fs.all[0].Arenas()[0]
	for _, f := range fs.all {
		f.model = "expert"
	}
	fs.all[0].ToArena(arena)
	fs.until("results", func() bool { return fs.everyone(func(f *friend) bool { return f.Result() != nil }) })
	for _, f := range fs.all {
		f.Finish()
		if best := f.again().Record(arena); best.Score == 0 || best.Attempts != 1 || best.Disqualified || *f.Peer().Result() != *fs.all[0].Peer().Result() {
			t.Errorf("player %d has the record %+v of %+v", f.Hero(1), best, f.Peer().Result())
		}
		if got, total := f.Result().Score, f.Peer().Result().Score; got != int(float64(total)/(1+f.Fight().Tuning().Team.Par)) {
			t.Errorf("a total of %d counts as %d", total, got)
		}
		recording, err := f.recordingOf(arena, f.Record(arena).Scoring)
		check(t, err)
		_, err = replay.Verify(bytes.NewReader(recording))
		check(t, err)
	}
}

func TestARoomOfOneSetsNoRecord(t *testing.T) {
	fs := gather(t, 1)
	host := fs.all[0]
	host.ToArena(host.Arenas()[0])
	fs.until("the arena", func() bool { return host.Place() == Arena && host.Fight().Frame().Tick > 0 })
	if !host.disqualified {
		t.Error("longer warnings come free")
	}
}

func TestAGuestGetsTheHostsPackUnlessItIsFaulty(t *testing.T) {
	fs := gather(t, 2)
	host, guest := fs.all[0], fs.all[1]
	files := pack.Files{"mine.toml": []byte("[pack]\ntitle = \"Ours\"\n[enemy.ogre]\nextends = \"thug\"\n")}
	host.PlayPack(files.Folder("ours.zip"))
	fs.until("the pack", func() bool { return fs.everyone((*friend).InPack) })
	if guest.PackTitle() != "Ours" || guest.Fight().Tuning().Kind("ogre") == nil {
		t.Errorf("the guest is in %q", guest.PackTitle())
	}
	wary := fs.add(newPlayer(t))
	wary.network.Vet = func(data.Folder) error { return errors.New("a loose wire") }
	wary.Join(host.Company().Code, false)
	fs.until("a refusal", func() bool { return wary.wasTold("a loose wire") })
	if wary.InPack() || wary.Company() != nil {
		t.Error("a faulty pack is played")
	}
	fs.all = fs.all[:2]
	fs.run(data.TickRate)
	host.LeavePack()
	fs.until("the main game", func() bool {
		return !host.InPack() && !guest.InPack() && guest.Company() != nil && host.Company() != nil
	})
}

func TestADesyncLeavesEachSideARecordingAndIsMendedAtTheDoor(t *testing.T) {
	fs := gather(t, 2)
	host, guest := fs.all[0], fs.all[1]
	fs.setOut()
	guest.garble = func(text []byte) {
		if m, _ := wire.Parse(text); m.Kind == wire.Input && m.From == 1 && len(m.Body) > 10 {
			text[len(text)-5], guest.garble = 100, nil // the host steps aside, as the guest has it
		}
	}
	fs.until("recordings", func() bool { return len(host.kept) > 0 && len(guest.kept) > 0 })
	var ends []replay.Result
	for _, f := range fs.all {
		end, err := replay.Verify(bytes.NewReader(f.kept[0]))
		check(t, err)
		ends = append(ends, end)
	}
	if ends[0].Hash == ends[1].Hash || ends[0].Ticks > data.TickRate+10 || !guest.wasTold("out of step") {
		t.Errorf("the recordings end in %+v; the guest was told %q", ends, guest.told)
	}
	host.walks = true
	fs.awaitDepth(2)
	if fs.run(2 * data.TickRate); host.Peer().Desynced() || guest.Peer().Desynced() {
		t.Error("the door has not mended it")
	}
}

func TestWithNoRelayThePlayerIsToldHowToRunOneAndPlaysOn(t *testing.T) {
	fs := &friends{t: t, net: netsim.New(1)}
	fs.net.Stop()
	f := fs.add(newPlayer(t))
	f.ToHub()
	f.Invite()
	if fs.run(30); !f.wasTold("outnumbered relay") || f.Company() != nil || f.Fight().Frame().Tick < 29 {
		t.Errorf("they were told %q, at tick %d", f.told, f.Fight().Frame().Tick)
	}
}

func TestAGuestsOwnDailyOutlastsASharedOne(t *testing.T) {
	fs := gather(t, 1)
	own := newPlayer(t)
	own.NewDaily(own.Today())
	own.win()
	guest := fs.bring(own)
	fs.until("a seat", func() bool { return guest.Hero(1) == 2 })
	saved := guest.SavedMissions()[0]
	fs.all[0].NewDaily(own.Today())
	fs.awaitDepth(1)
	fs.sweep()
	fs.all[0].walks = true
	fs.awaitDepth(2)
	guest = fs.reload(guest)
	if len(guest.SavedMissions()) != 2 || !guest.Progress().HasRun(saved) || guest.Peer().State() != online.Connected {
		t.Errorf("they have %d missions, and their own: %v", len(guest.SavedMissions()), guest.Progress().HasRun(saved))
	}
}
