package app

import (
	"reflect"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
	"outnumbered/render"
)

var missionContent = sync.OnceValue(func() *mission.Content {
	content, err := mission.Load(data.Sources{}, mission.FromFiles)
	if err != nil {
		panic(err)
	}
	return content
})

func planned(seed uint64) mission.Run { return *missionContent().New(seed, 1) }

// placed moves a run into its first room of some sort, where if there is no fight a choice is due.
func placed(run mission.Run, suits func(mission.Room) bool) mission.Run {
	if run.Path = []int{slices.IndexFunc(run.Rooms, suits)}; run.Room().Quiet() {
		run.Cleared, run.Due = true, []int{1}
	}
	return run
}

func ofType(t mission.Type) func(mission.Room) bool {
	return func(r mission.Room) bool { return r.Type == t }
}

func isLast(r mission.Room) bool { return len(r.Next) == 0 }

// cleared returns a run whose first fight is won, with choices due to some players.
func cleared(due ...int) mission.Run {
	run := planned(7)
	run.Cleared, run.Due = true, due
	return run
}

func (l *sitting) await(page string) {
	l.t.Helper()
	l.until("the page "+page, func() bool { return l.screens.Page() == page })
}

// walkUp holds the way north until a page opens.
func (l *sitting) walkUp() {
	l.t.Helper()
	for range 3 * data.TickRate {
		l.update(input.Reading{Keys: input.Switches[ebiten.Key]{Down: []ebiten.Key{ebiten.KeyW}}, Pads: l.pads}, ui.Input{}, oneTick)
		if l.screens.Page() != "" {
			return
		}
	}
	l.t.Fatal("nothing lies to the north")
}

// sweep sends each enemy away until the fight is over.
func (l *sitting) sweep() {
	l.until("a win", func() bool {
		for _, body := range l.viewer.shown.Fighters {
			if body.Player == 0 && body.Alive() {
				l.viewer.session.Act(fight.Action{Type: fight.Remove, ID: body.ID})
			}
		}
		return l.viewer.shown.Over != ""
	})
}

func (l *sitting) titleOf(choice int) string {
	c := l.game.Offer().Choices[choice]
	if c.Tattoo != "" {
		return l.game.Tattoo(c.Tattoo).Title
	}
	return data.Default().UpgradeCard(c.Upgrade, c.Rank).Title
}

func TestEachDeviceTakesTheCardThatItPointsTo(t *testing.T) {
	for device, take := range map[string]func(*sitting){
		"keys":  func(l *sitting) { l.tap(ebiten.KeyArrowRight, ebiten.KeyEnter) },
		"pad":   func(l *sitting) { l.push(down, south) },
		"mouse": func(l *sitting) { l.click(l.titleOf(1)) },
		"taps":  func(l *sitting) { l.tapOn(l.titleOf(0), l.titleOf(1), l.titleOf(1)) },
		"Take":  func(l *sitting) { l.tapOn(l.titleOf(1), "Take") },
	} {
		l := sit(t, "")
		if l.pads = []input.Pad{{}}; device == "taps" || device == "Take" {
			l.pickUp(smallUpright)
		}
		l.game.EnterRoom(cleared(1))
		l.await("offer")
		want := l.game.Offer().Choices[1]
		l.look()
		l.wantWords(data.Default().UpgradeCard(want.Upgrade, want.Rank).Text)
		take(l)
		if l.wantAt(flow.Mission, ""); !slices.Equal(l.game.Run().Build(1), []string{want.Upgrade}) {
			t.Errorf("with %s the build is %v, and not %s", device, l.game.Run().Build(1), want.Upgrade)
		}
	}
}

func TestNeitherGoingBackNorTheLabGetsPastAnOffer(t *testing.T) {
	l := sit(t, "")
	l.game.EnterRoom(cleared(1))
	l.await("offer")
	l.look()
	l.tap(ebiten.KeyEscape)
	l.wantAt(flow.Mission, "pause")
	l.tap(ebiten.KeyEscape)
	l.wantAt(flow.Mission, "offer")
	if l.tap(ebiten.KeyF1); !strings.Contains(l.drawOptions().Hint, "choice is waiting") {
		t.Errorf("the lab says %q", l.drawOptions().Hint)
	}
	l.tap(ebiten.KeyF1)
	l.wantAt(flow.Mission, "offer")
}

func TestEachPlayerIsNamedAndTakesOnlyTheirOwnTurn(t *testing.T) {
	l := sit(t, "")
	l.join()
	l.game.EnterRoom(cleared(1, 2))
	l.await("offer")
	for player, presses := range [][2]func(){{func() { l.push(south) }, func() { l.tap(ebiten.KeyEnter) }}, {func() { l.tap(ebiten.KeyEnter) }, func() { l.push(south) }}} {
		l.look()
		l.wantWords([]string{"PLAYER 1", "PLAYER 2"}[player])
		if presses[0](); l.game.Run().Build(player+1) != nil {
			t.Fatalf("player %d's partner has chosen for them", player+1)
		}
		if presses[1](); len(l.game.Run().Build(player+1)) != 1 {
			t.Fatalf("player %d cannot choose", player+1)
		}
	}
	l.wantAt(flow.Mission, "")
}

func TestAPlayerWhoLeavesOnTheirTurnTakesTheirOfferAway(t *testing.T) {
	l := sit(t, "")
	l.join()
	l.game.EnterRoom(cleared(2))
	l.await("offer")
	l.click("Back", "Player 2 leaves", "Resume")
	l.wantAt(flow.Mission, "")
}

func TestADoorSaysWhatItAsksAndPaysAndNothingOfAnAmbush(t *testing.T) {
	run := planned(7)
	ambush := run.Rooms[slices.IndexFunc(run.Rooms, func(r mission.Room) bool { return r.Ambush != "" })]
	run = placed(run, func(r mission.Room) bool { return r.Depth == ambush.Depth-1 })
	next := &run.Rooms[run.Room().Next[0]]
	next.Type, next.Objective, next.Family = mission.Fight, data.Survive, "fire"
	shown := func() render.Options {
		l := sit(t, "")
		l.game.EnterRoom(run)
		l.wait(1)
		return l.drawOptions()
	}
	laid := shown()
	for i := range run.Rooms {
		run.Rooms[i].Ambush = ""
	}
	if plain := shown(); !reflect.DeepEqual(laid.Signs, plain.Signs) || !reflect.DeepEqual(laid.Route, plain.Route) {
		t.Errorf("an ambush turns %+v into %+v", plain.Signs, laid.Signs)
	}
	if sign := laid.Signs[0]; sign.Label != "HOLD OUT" || sign.Badge != render.IconSurvive || sign.Caption != "FIRE" || sign.Tint != data.Default().Card("family.fire").Colour {
		t.Errorf("the door shows %+v", sign)
	}
}

func TestAWinIsToldAndPaidForBeforeItsCard(t *testing.T) {
	l := sit(t, "")
	l.game.EnterRoom(placed(planned(7), isLast))
	l.sweep()
	l.await("ending")
	for _, line := range l.game.Story(data.AtEnding) {
		l.look()
		l.wantWords(line)
		l.tap(ebiten.KeyEnter)
	}
	l.wantAt(flow.Mission, "offer")
	tattoo := l.titleOf(2)
	l.click(tattoo)
	l.wantWords("Unlocked: heat 1; " + tattoo + " at the artist's; Legion in the arenas")
	l.click("The rooftop")
	l.game.ReadOpening()
	l.pauseThen("Mission", "Heat")
	l.wantWords(data.Default().Card("heat." + data.Default().Heats()[0].Name).Text)
	if l.click("Set out"); l.game.Run().Heat != 1 {
		t.Errorf("the next mission is at heat %d", l.game.Run().Heat)
	}
}

func TestTheOpeningComesBeforeTheFirstMissionOnly(t *testing.T) {
	l := sit(t, "")
	l.game.ToHub()
	l.pauseThen("Mission", "Set out")
	l.wantAt(flow.Hub, "opening")
	l.click("Back")
	l.wantAt(flow.Mission, "")
	l = l.again()
	l.game.ToHub()
	l.pauseThen("Mission", "Daily mission", "Set out")
	l.wantAt(flow.Mission, "")
}

func TestADailyResultThatCannotBeCopiedIsShown(t *testing.T) {
	t.Setenv("PATH", t.TempDir()) // which has no program for the clipboard
	l, run := sit(t, ""), planned(7)
	run.Daily, run.Attempt, run.Disqualified, run.Builds, run.Carry = "2027-03-01", 2, true, [][]string{{"cinder"}}, []combat.Carry{{Health: 0.01}}
	l.game.EnterRoom(run)
	l.showResult()
	l.click("Copy result")
	l.until("an answer", func() bool { runtime.Gosched(); return l.reads("cannot be copied") })
	l.wantWords("Outnumbered daily 2027-03-01: room 1 of")
	l.wantWords("| 1 hit taken | Fire | attempt 2 | assisted")
}

func TestNothingNamesABossThatHasNotBeenMet(t *testing.T) {
	l := sit(t, "")
	l.game.ToHub()
	for _, page := range []string{"Arenas", "Enemies"} {
		l.pauseThen(page)
		l.look()
		l.tap(ebiten.KeyArrowUp)
		for range 30 {
			if l.tap(ebiten.KeyArrowUp); l.reads("Rival") || l.reads("ghost") {
				t.Fatalf("%s reads %q", page, l.screens.Widgets().Texts())
			}
			if l.reads("met its enemy") || l.reads("not met") {
				l.tap(ebiten.KeyEnter)
			}
		}
		if l.click("Back", "Resume"); l.game.Place() != flow.Hub {
			t.Fatalf("a blank has led to the %s", l.game.Place())
		}
	}
}
