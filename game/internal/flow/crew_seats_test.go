package flow

import (
	"fmt"
	"slices"
	"testing"

	"outnumbered/combat"
	"outnumbered/data"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
)

// equip takes all into a won room, each with a build of their own, and returns those.
func (fs *friends) equip() [][]string {
	run := planned(fs.t, 7)
	run.Cleared, run.Builds = true, nil
	for _, u := range data.Default().Upgrades()[:len(fs.all)] {
		run.Builds = append(run.Builds, []string{u.Name})
	}
	fs.all[0].EnterRoom(run)
	fs.awaitDepth(1)
	return run.Builds
}

func TestAPlayerHasTheirOwnSeatAfterAReloadAndTheirOwnBuildOnAnotherDay(t *testing.T) {
	fs := gather(t, 3)
	host, second, third := fs.all[0], fs.all[1], fs.all[2]
	builds := fs.equip()
	fs.leave(second)
	third = fs.reload(third) // and is given the second's number
	fs.until("their return", func() bool { return host.Peer().LinkOf(3) == 0 })
	if third.Hero(1) != 3 || !slices.Equal(third.savedBuild(), builds[2]) || third.Progress().Missions != 1 {
		t.Fatalf("they are player %d, with %v", third.Hero(1), third.savedBuild())
	}

	host.ToHub()
	fs.leave(third)
	third, second = fs.bring(third.again()), fs.bring(second.again())
	fs.until("three on the rooftop", func() bool { return second.Hero(1) == 3 })
	host.Continue(host.SavedMissions()[0])
	fs.awaitDepth(1)
	if !slices.Equal(second.savedBuild(), builds[1]) || !slices.Equal(third.savedBuild(), builds[2]) {
		t.Errorf("they have %v and %v, of %v", second.savedBuild(), third.savedBuild(), builds)
	}
}

func TestAWatcherWhoComesToLeadUndoesNothing(t *testing.T) {
	fs := gather(t, 1)
	host := fs.all[0]
	host.NewMission(7, 0)
	fs.awaitDepth(1)
	watcher := fs.bring(newPlayer(t))
	fs.sweep()
	fs.until("a choice", func() bool { return len(host.Run().Build(1)) > 0 })
	build, fights := host.savedBuild(), watcher.Fights()
	host.hidden = true
	if fs.run(2 * data.TickRate); !watcher.Leads() || watcher.Fights() != fights {
		t.Fatal("the room has begun again for want of its host")
	}
	fs.leave(host)
	fs.until("a seat", func() bool { return watcher.Hero(1) == 1 })
	if !watcher.Run().Cleared || !slices.Equal(watcher.savedBuild(), build) {
		t.Errorf("they carry on with %v, and the room is cleared: %v", watcher.savedBuild(), watcher.Run().Cleared)
	}
}

func TestAGuestCanLeadInAnArenaThatTheyHaveNotOpened(t *testing.T) {
	fs := gather(t, 1)
	host := fs.all[0]
	arena := host.Arenas()[slices.IndexFunc(host.Arenas(), func(a data.Arena) bool { return a.Boss != "" })]
	host.Progress().Faced = []string{arena.Boss}
	host.ToArena(arena)
	fs.until("the arena", func() bool { return host.Place() == Arena })
	guest := fs.bring(newPlayer(t))
	fs.leave(host)
	if fs.run(30); guest.Company() == nil || guest.Hero(1) != 1 || guest.Place() != Arena {
		t.Errorf("they are at the %s, and in the room: %v", guest.Place(), guest.Company() != nil)
	}
}

func TestARestThatTheDoorWaitsForIsCarriedThroughIt(t *testing.T) {
	for phase := range 3 {
		t.Run(fmt.Sprint(phase), func(t *testing.T) {
			fs := gather(t, 2)
			host, guest := fs.all[0], fs.all[1]
			run := placed(t, func(r mission.Room) bool { return r.Type == mission.Rest })
			run.Due, run.Carry = []int{2}, []combat.Carry{{Health: 0.2}, {Health: 0.2}}
			host.walks, guest.picky = true, true
			host.EnterRoom(run)
			fs.until("a wait at the door", func() bool { return host.Company().Choosing == 2 && guest.Offer() != nil })
			fs.run(phase)
			guest.Choose(guest.Offer(), 0)
			if fs.awaitDepth(2); guest.Run().Carry[1].Health < 0.3 {
				t.Errorf("they carry %v", guest.Run().Carry)
			}
		})
	}
}

func TestASharedDailyCountsBesideAGuestsOwn(t *testing.T) {
	fs := gather(t, 2)
	host, guest := fs.all[0], fs.all[1]
	run := placed(t, func(r mission.Room) bool { return len(r.Next) == 0 })
	run.Attempt, run.Daily = 1, host.Today()
	guest.Progress().AddLogs(save.Log{Seed: run.Seed, Attempt: 1, Daily: run.Daily, Outcome: "win", District: "neon", Room: 1, Rooms: 1})
	host.EnterRoom(run)
	fs.awaitDepth(1)
	if fs.sweep(); guest.Progress().Wins != 1 || len(guest.History()) != 2 {
		t.Errorf("they have %d wins and %d logs", guest.Progress().Wins, len(guest.History()))
	}
}

func TestAHostCannotCrowdAGuestsPacksOutOfTheirSave(t *testing.T) {
	fs := gather(t, 2)
	host, guest := fs.all[0], fs.all[1]
	for i := 0; !guest.wasTold("more packs"); i++ {
		run := planned(t, 7)
		run.Campaign, run.Shared, host.crew.ledgers = fmt.Sprint("made up ", i), 1, save.MostLedgers
		host.propose(scene{Place: Mission, Run: &run}, host.Peer().Fight().Setup())
		if fs.run(8); i > 2*mostLedgers {
			t.Fatalf("the guest has %d ledgers, and is still in the room", len(guest.save.Ledgers))
		}
	}
}
