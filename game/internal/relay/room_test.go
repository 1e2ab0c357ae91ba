package relay

import (
	"strings"
	"testing"
	"time"

	"outnumbered/game/internal/wire"
)

func TestAskingForACodeMakesNoRoom(t *testing.T) {
	r := newRig(t, DefaultLimits)
	first, second := r.greet("home", "", wire.Greeting{}), r.greet("home", "", wire.Greeting{})
	made := string(first.unread[0].Body)
	if len(made) != wire.CodeLength || strings.Trim(made, wire.Alphabet) != "" || made == string(second.unread[0].Body) {
		t.Errorf("the codes are %q and %q", made, second.unread[0].Body)
	}
	first.want("0:" + made + ", closed")
	r.greet("home", made, wire.Greeting{}).want("no room, closed")
	r.greet("home", "not a code!", wire.Greeting{Create: true}).want("no room, closed")
	r.greet("home", made, wire.Greeting{Create: true}).want("welcome, [(1*)]")
	r.greet("home", strings.ToLower(wire.Spell(made)), wire.Greeting{}).want("welcome, [(1*) (2)]")
}

func TestAllReadOneLogWithTheTrueSenders(t *testing.T) {
	host, guest := newRig(t, DefaultLimits).pair()
	guest.send(wire.Input, 0, "jab")
	host.send(wire.Say, 0, "ready")
	guest.send(wire.Beat, 0, "beat")
	guest.send(wire.Profile, 0, "red")
	guest.send(wire.Profile, 0, "red")
	host.want("2:jab, 1:ready, [1* 2red]")
	guest.want("2:jab, 1:ready, 2:beat, [1* 2red]")
}

func TestAGuestsEditsAndAnEarlierFightsMessagesAreDropped(t *testing.T) {
	host, guest := newRig(t, DefaultLimits).pair()
	guest.send(wire.Edit, 0, "guest")
	guest.send(wire.Pack, 0, "guest")
	guest.send(wire.Begin, 1, "guest")
	host.send(wire.Begin, 0, "again")
	host.send(wire.Begin, 2, "skips")
	host.send(wire.Begin, 1, "fight")
	guest.send(wire.Input, 0, "stale")
	host.send(wire.Edit, 1, "edit")
	guest.want("1:fight, 1:edit")
}

func TestTheEpochWrapsRound(t *testing.T) {
	host, guest := newRig(t, DefaultLimits).pair()
	for epoch := 1; epoch <= 256; epoch++ {
		host.send(wire.Begin, uint8(epoch), "fight")
		guest.want("1:fight")
	}
}

func TestASilentHostHandsOverUntilTheirNextMessage(t *testing.T) {
	r := newRig(t, DefaultLimits)
	host, guest := r.pair()
	r.wait(wire.Silence)
	guest.send(wire.Input, 0, "jab")
	r.wait(TickEvery)
	guest.send(wire.Edit, 0, "mine")
	host.send(wire.Edit, 0, "back")
	host.want("2:jab, [(1) 2*], 2:mine, [1* 2], 1:back")
	r.wait(time.Second)
	host.want("[1* (2)], [(1*) (2)]")
}

func TestAPlaceIsKeptForTheGraceTimeConnectedOrNot(t *testing.T) {
	r := newRig(t, DefaultLimits)
	hidden, dropped := r.pair()
	dropped.conn.Lost(r.now)
	hidden.want("[1* (2)]")
	r.wait(Grace)
	hidden.want("[(1*) (2)]")
	r.wait(TickEvery)
	hidden.want("[(1*)], closed")
	if load := r.Load(); load != (Load{}) || len(r.addresses) > 0 {
		t.Errorf("the relay still holds %+v, and %d addresses", load, len(r.addresses))
	}
}

func TestLeavingFreesTheNumberAndTheSeniority(t *testing.T) {
	r := newRig(t, DefaultLimits)
	host, guest := r.pair()
	host.send(wire.Bye, 0, "")
	host.want("closed")
	back := r.rejoin(host)
	back.want("welcome, [2* (1)]")
	guest.conn.Leave()
	back.want("[(1*)]")
}

func TestTheDisconnectedGiveWayOnlyWhenThatMakesRoom(t *testing.T) {
	r := newRig(t, DefaultLimits)
	host, guest := r.pair()
	guest.conn.Lost(r.now)
	r.greet("home", code, wire.Greeting{Players: 4}).want("room full, closed")
	r.greet("home", code, wire.Greeting{Players: 2})
	host.want("[1* (2)], [1* (2) (3)]")
	r.join()
	host.want("[1* (3)], [1* (3) (2)]")
	r.rejoin(guest).want("room full, closed")
}

func TestOtherVersionsAreToldTheRoomsRelease(t *testing.T) {
	r := newRig(t, DefaultLimits)
	r.greet("home", code, wire.Greeting{Create: true, Rules: "old", Release: "v1"})
	r.greet("home", code, wire.Greeting{Rules: "new", Release: "v2"}).want("other version v1, closed")
	future := r.connect("home", code)
	future.send(wire.Hello, 0, `{"protocol":99,"rules":"old"}`)
	future.want("other version v1, closed")
}

func TestANewcomerStartsAtTheLastBeginWithThePackThatHeldThen(t *testing.T) {
	r := newRig(t, DefaultLimits)
	host, guest := r.pair()
	host.send(wire.Pack, 0, "pack")
	host.send(wire.Begin, 1, "first")
	host.send(wire.Begin, 2, "second")
	guest.send(wire.Input, 2, "jab")
	host.send(wire.Pack, 2, "")
	third := r.join()
	third.want("welcome, 1:pack, [1* 2], 1:second, 2:jab, 1:, [1* 2 (3)]")
	if third.Epoch != 2 || third.Next != host.Next {
		t.Errorf("the newcomer has %+v, and the host's next is %d", third.Admission, host.Next)
	}
	host.send(wire.Begin, 3, "third")
	r.join().want("welcome, [1* 2 (3)], 1:third, [1* 2 (3) (4)]")
}

func TestATokenResumesAcrossOneDoorAndStartsAfreshAfterTwo(t *testing.T) {
	r := newRig(t, DefaultLimits)
	host, guest := r.pair()
	host.send(wire.Begin, 1, "first")
	guest.conn.Lost(r.now)
	host.send(wire.Input, 1, "jab")
	host.send(wire.Begin, 2, "second")
	guest = r.rejoin(guest)
	guest.want("resumed, [1* (2)], 1:jab, 1:second, [1* (2)]")
	guest.conn.Lost(r.now)
	host.send(wire.Input, 2, "missed")
	host.send(wire.Begin, 3, "third")
	host.send(wire.Begin, 4, "fourth")
	r.rejoin(guest).want("welcome, [1* (2)], 1:fourth, [1* (2)]")
}

func TestATokenDisplacesItsOldConnectionAndKeepsItsSeniority(t *testing.T) {
	r := newRig(t, DefaultLimits)
	old, guest := r.pair()
	host := r.rejoin(old)
	old.want("replaced, closed")
	old.send(wire.Input, 0, "ghost")
	old.conn.Leave()
	host.send(wire.Input, 0, "jab")
	guest.want("[(1) 2*], [1* 2], 1:jab")
}
