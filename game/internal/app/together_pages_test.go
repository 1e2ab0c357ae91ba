package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/online"
	"outnumbered/game/internal/relay/netsim"
	"outnumbered/game/internal/socket"
	"outnumbered/game/internal/ui"
	"outnumbered/game/internal/wire"
	"outnumbered/input"
)

// circle is some machines round a simulated relay, worked through their pages.
type circle struct {
	t        testing.TB
	net      *netsim.Network
	lines    map[*sitting]*netsim.Line
	machines []*sitting
	models   []*online.Model
}

func newCircle(t testing.TB) *circle {
	return &circle{t: t, net: netsim.New(1), lines: map[*sitting]*netsim.Line{}}
}

// sit opens a link on another machine.
func (c *circle) sit(query string) *sitting {
	o, line := linked(c.t, query), c.net.Line()
	line.RoundTrip = 100 * time.Millisecond
	o.dialer = func(address string) (wire.Dial, error) {
		_, err := socket.Dialer(address)
		return line.Dial, err
	}
	l := sitWith(c.t, o)
	c.machines, c.lines[l] = append(c.machines, l), line
	return l
}

// hostAndGuest are on one rooftop, under no page.
func (c *circle) hostAndGuest() (host, guest *sitting) {
	host, guest = c.sit(""), c.sit("")
	host.game.Invite()
	c.until("a room", func() bool { return host.game.Place() == flow.Hub })
	guest.game.Join(host.game.Company().Code, false)
	c.until("a guest", func() bool { return guest.game.Hero(1) == 2 })
	return host, guest
}

func (c *circle) addModel(host *sitting) {
	c.models = append(c.models, online.NewModel("reader", online.Options{Dial: c.net.Line().Dial, Code: host.game.Peer().Code(), Profile: online.Profile{Players: 1}}))
}

func (c *circle) wait(draws int) {
	for range draws {
		c.net.Advance(oneTick)
		for _, l := range c.machines {
			l.wait(1)
		}
		for _, m := range c.models {
			m.Update(oneTick, func(online.Event) {})
		}
	}
}

func (c *circle) look() { c.wait(3 * data.TickRate / 4) }

func (c *circle) until(what string, done func() bool) {
	c.t.Helper()
	for draws := 0; !done(); draws++ {
		if c.wait(1); draws > 60*data.TickRate {
			c.t.Fatalf("there was never %s", what)
		}
	}
}

// click is [sitting.click] while the others play on.
func (c *circle) click(l *sitting, labels ...string) {
	c.t.Helper()
	for _, label := range labels {
		c.look()
		if !l.offers(label) {
			l.reach(label)
		}
		l.clickAt(l.pixelOf(l.screens.Widgets(), label))
	}
}

// loseTogether has a guest join a host's single fight, and both stand still until its result.
func (c *circle) loseTogether(host, guest *sitting) {
	c.t.Helper()
	host.game.Invite()
	c.until("a room", func() bool { return host.game.Peer() != nil })
	guest.game.Join(host.game.Company().Code, false)
	c.until("a result", func() bool { return host.screens.Page() == "result" && guest.screens.Page() == "result" })
}

// typeOut presses the key of each letter, digit or space, as well as giving the text.
func (l *sitting) typeOut(text string) {
	for _, r := range text {
		var keys []ebiten.Key
		var key ebiten.Key
		if key.UnmarshalText([]byte(strings.ReplaceAll(string(r), " ", "Space"))) == nil {
			keys = append(keys, key)
		}
		l.update(input.Reading{Keys: input.Switches[ebiten.Key]{Pressed: keys, Down: keys}}, ui.Input{Keys: keys, Text: []rune{r}}, oneTick)
	}
}

func (l *sitting) offers(label string) bool {
	_, ok := l.screens.Widgets().Find(label)
	return ok
}

func TestFriendsJoinFromTheTitleByATypedCodeAndByAPickedOne(t *testing.T) {
	t.Parallel()
	c := newCircle(t)
	host, typist, picker := c.sit(""), c.sit(""), c.sit("")
	c.click(host, "Play together", "Invite friends")
	c.until("a room", func() bool { return host.game.Place() == flow.Hub })
	code := host.game.Company().Code
	host.wantWords(code)

	c.click(typist, "Play together", "Join with a code")
	typist.typeOut(strings.ToLower(strings.ReplaceAll(code, "-", " ")) + "w")
	erase := []ebiten.Key{ebiten.KeyBackspace}
	typist.update(input.Reading{Keys: input.Switches[ebiten.Key]{Pressed: erase}}, ui.Input{Repeat: erase}, oneTick)
	typist.tap(ebiten.KeyEnter)

	c.click(picker, "Play together", "Join with a code")
	picker.pads = []input.Pad{{}}
	at := 0
	for _, letter := range host.game.Peer().Code() {
		const across = len(wire.Alphabet) / 2
		to := strings.IndexRune(wire.Alphabet, letter)
		for ; at/across < to/across; at += across {
			picker.push(down)
		}
		for ; at/across > to/across; at -= across {
			picker.push(up)
		}
		for ; at < to; at++ {
			picker.push(ebiten.StandardGamepadButtonLeftRight)
		}
		for ; at > to; at-- {
			picker.push(ebiten.StandardGamepadButtonLeftLeft)
		}
		picker.push(south)
	}
	picker.push(south)

	c.until("a room of three", func() bool {
		host.wantAt(flow.Hub, "together")
		return picker.game.Hero(1) == 3 && host.reads("Player 3")
	})
	c.wait(1)
	typist.wantAt(flow.Hub, "")
	picker.wantAt(flow.Hub, "")
}

func TestAHeldLetterDoesNotMoveTheHighlightOffJoin(t *testing.T) {
	t.Parallel()
	l := newCircle(t).sit("")
	l.click("Play together", "Join with a code")
	l.typeOut("Way2")
	for range data.TickRate {
		l.update(input.Reading{Keys: input.Switches[ebiten.Key]{Down: []ebiten.Key{ebiten.KeyW}}}, ui.Input{}, oneTick)
	}
	l.wantWords("WAY2")
	l.tap(ebiten.KeyEnter)
	l.wantWords("Connecting")
	l.tap(ebiten.KeyEscape)
	if l.wantWords("Invite friends"); l.game.Company() != nil {
		t.Error("it has not been cancelled")
	}
}

func TestABadRelayLosesNothingAndAMissingOneIsExplainedOnce(t *testing.T) {
	t.Parallel()
	c := newCircle(t)
	l := c.sit("")
	usual := l.game.Relay()
	l.click("Play together", "Relay")
	l.typeOut("den")
	l.click("Done")
	l.wantWords("A relay's address is like")
	l.click("OK", ":", "9", "Done")
	if got := l.again().game.Relay(); got != "den:9" {
		t.Fatalf("the next sitting's relay is %q", got)
	}
	c.net.Stop()
	c.click(l, "Invite friends")
	c.look()
	l.wantWords(flow.HowToRelay)
	if l.click("OK", "Relay", "The usual"); l.game.Relay() != usual || l.screens.Page() != "together" {
		t.Errorf("the relay is %q, under %q", l.game.Relay(), l.screens.Page())
	}
}

func TestOnlyAHostWhoIsConnectedCanGiveUpASavedMission(t *testing.T) {
	t.Parallel()
	c := newCircle(t)
	host, guest := c.hostAndGuest()
	guest.game.Progress().AddRun(planned(5))
	saved, fight := guest.game.SavedMissions(), host.game.Fights()

	for range 3 * data.TickRate {
		guest.update(input.Reading{Keys: input.Switches[ebiten.Key]{Down: []ebiten.Key{ebiten.KeyW}}}, ui.Input{}, oneTick)
		c.net.Advance(oneTick)
		host.wait(1)
	}
	if guest.wantAt(flow.Hub, ""); guest.drawOptions().Hint != "The host leads the way" {
		t.Errorf("in the door, the hint is %q", guest.drawOptions().Hint)
	}

	for row := range 5 { // as far as the settings
		guest.screens.Dismiss()
		guest.screens.Pause()
		guest.wait(1)
		guest.tap(slices.Repeat([]ebiten.Key{ebiten.KeyArrowDown}, row)...)
		for _, key := range []ebiten.Key{ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeyArrowDown, ebiten.KeyEnter} {
			guest.tap(key)
			if c.wait(1); slices.ContainsFunc([]string{"Mission", "Arenas", "Campaigns", "Set out afresh"}, guest.offers) {
				t.Fatalf("a guest is offered %q", guest.screens.Widgets().Texts())
			}
		}
	}
	if host.game.Fights() != fight {
		t.Error("the guest has begun a fight")
	}

	t.Log("As the lead passes, the highlight keeps to its row, in whose place a host has Mission.")
	guest.screens.Dismiss()
	guest.screens.Pause()
	c.wait(1)
	guest.tap(ebiten.KeyArrowDown)
	host.game.GoAlone()
	c.machines = c.machines[1:]
	c.until("a new host", func() bool { return guest.offers("Mission") })
	guest.tap(ebiten.KeyEnter)
	guest.wantAt(flow.Hub, "pause")
	c.look()
	guest.tap(ebiten.KeyEnter)
	guest.wantAt(flow.Hub, "artist")

	t.Log("The new host is cut off with the question open.")
	c.click(guest, "Back", "Mission", "Set out afresh")
	guest.wantWords("GIVE UP THE MISSION?")
	guest.tap(ebiten.KeyArrowDown)
	c.lines[guest].Cut()
	c.look()
	guest.tap(ebiten.KeyEnter)
	if diff := cmp.Diff(saved, guest.game.SavedMissions()); diff != "" {
		t.Errorf("the saved missions differ: %s", diff)
	}
	if guest.screens.Dismiss(); guest.drawOptions().Banner != "RECONNECTING" {
		t.Errorf("the banner is %q", guest.drawOptions().Banner)
	}
}

func TestAGuestsPageOutlastsANewcomerButNotTheRooftop(t *testing.T) {
	t.Parallel()
	c := newCircle(t)
	host, guest := c.hostAndGuest()
	guest.followWindow(true, false)
	guest.followWindow(false, false)
	c.wait(1)
	guest.wantAt(flow.Hub, "")
	guest.screens.Pause()
	c.click(guest, "Tattoos")
	c.addModel(host)
	c.until("a third", func() bool {
		guest.wantAt(flow.Hub, "artist")
		return len(guest.viewer.shown.Players) == 3
	})
	guest.followWindow(true, false)
	guest.followWindow(false, false)
	host.game.ToArena(host.game.Arenas()[0])
	c.until("an arena", func() bool { return guest.game.Place() == flow.Arena })
	guest.wantAt(flow.Arena, "pause") // since they are still in another window
	guest.wantWords("THE GAME GOES ON")

	c.click(guest, "Go on alone")
	c.wait(2)
	tick := guest.viewer.shown.Tick
	if guest.wantWords("PAUSED"); guest.viewer.shown.Tick != tick {
		t.Error("alone, the fight still goes on")
	}
}

func TestAResultAsksOnceAndStaysUntilTheNextFight(t *testing.T) {
	t.Parallel()
	c := newCircle(t)
	host, guest := c.sit("seed=9&enemy.hero.health=1"), c.sit("")
	c.loseTogether(host, guest)
	c.look()
	if guest.wantWords("The host leads the way"); guest.offers("Fight again") || !guest.reads(", 1 hit · You: ") {
		t.Errorf("the guest's result reads %q", guest.screens.Widgets().Texts())
	}
	fights := guest.game.Fights()
	for mine := host.game.Fights(); host.game.Fights() == mine; c.wait(1) {
		host.wantAt(flow.Single, "result")
		host.wantWords("Choose") // which a page that has just opened lacks
		host.tap(ebiten.KeyEnter, ebiten.KeyArrowLeft)
	}
	c.look()
	host.wantAt(flow.Single, "")
	if guest.wantAt(flow.Single, ""); guest.game.Fights() != fights+1 {
		t.Errorf("%d fights have begun", guest.game.Fights()-fights)
	}
}

// tourRoom goes through the pages of playing together. It calls at with the machine to look at.
func tourRoom(t testing.TB, at func(l *sitting, page string)) {
	c := newCircle(t)
	host, guest := c.sit("seed=9&enemy.hero.health=1"), c.sit("")
	c.click(guest, "Play together")
	at(guest, "together")
	guest.click("Relay")
	guest.typeOut("wss://games.example.com/outnumbered/relay-of-the-week/")
	at(guest, "relay")
	guest.click("Done", "Join with a code")
	guest.typeOut(strings.Repeat("W", 40))
	at(guest, "join")
	guest.click("Join")
	at(guest, "together") // connecting
	guest.click("Back")

	c.loseTogether(host, guest)
	at(guest, "result")
	c.click(guest, "Play together")
	at(guest, "together") // with a long link
	c.click(guest, "Back")
	host.game.ToHub()
	c.addModel(host)
	c.look()
	at(host, "")
	c.look()
	host.game.EnterRoom(lastRoom())
	c.look()
	c.addModel(host)
	guest.screens.Pause()
	at(guest, "pause")
	host.screens.Pause()
	c.click(host, "Play together")
	at(host, "together") // with a loopback link, and one who waits
	c.lines[host].Cut()
	c.look()
	at(host, "together")
}
