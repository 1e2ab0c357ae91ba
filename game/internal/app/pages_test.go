package app

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat"
	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/touch"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

const longSeed = 999_999_999_999_999_999

// veteran is a player whose save makes every page as full as it gets.
func veteran(t testing.TB) *sitting {
	l := sit(t, "")
	g, p := l.game, l.game.Progress()
	p.Tutorial, p.Missions, p.Wins, p.Attempts[longSeed] = true, 1234, 567, 88
	for _, tattoo := range g.Tattoos()[3:] {
		p.Tattoos = append(p.Tattoos, tattoo.Name)
	}
	p.Worn = p.Tattoos[:flow.MostWorn]
	for _, a := range g.Arenas() {
		p.Arenas[a.Scenario] = save.Record{Attempts: 1234, Score: 888_888, Disqualified: a.Order%2 == 0}
	}
	for _, a := range g.Arenas()[:2] {
		p.SetBest(a.Scenario, save.Record{Score: 888_888, Disqualified: true, Scoring: save.PresentScoring})
	}
	p.HeatWon = data.Default().TopHeat()
	for _, kind := range g.Enemies()[1:] {
		p.Faced = append(p.Faced, kind.Name)
	}
	g.ReadOpening()
	g.Settings().Bindings.Keys = map[string][]string{"possess": {"NumpadMultiply"}, "ultimate": {"NumpadMultiply"}, "attack": {"ShiftRight"}}
	l.seats.Bind(g.Settings().Bindings)
	g.ApplySettings()
	return l
}

// fullBuild has as many upgrades as a mission gives, and the wordiest.
func fullBuild() (names []string) {
	t := data.Default()
	all := t.Upgrades()
	words := func(u *data.Upgrade) int { return len(t.UpgradeCard(u.Name, u.Ranks).Text) }
	slices.SortStableFunc(all, func(a, b *data.Upgrade) int { return words(b) - words(a) })
	for _, u := range all[:min(16, len(all))] {
		names = append(names, u.Name)
	}
	return append(names, names[0])
}

// lastRoom returns a long mission at its end.
func lastRoom() mission.Run {
	run := planned(longSeed)
	run.Path, run.Attempt, run.Disqualified = []int{len(run.Rooms) - 3}, 88, true
	run.Score, run.Ticks, run.Parries, run.BestCombo = 8_888_888, 100*60*data.TickRate, 1234, 888
	run.Heat, run.Builds = data.Default().TopHeat(), [][]string{fullBuild(), fullBuild()}
	return run
}

func (l *sitting) showResult() {
	l.until("a result", func() bool { return l.screens.Page() == "result" })
}

func (l *sitting) pauseThen(labels ...string) {
	l.screens.Pause()
	l.click(labels...)
}

// tour goes through every page of the game, and stops to have each one looked at.
func tour(t testing.TB, stop func(l *sitting, page string)) {
	l := sit(t, "")
	at := func(page string) {
		t.Helper()
		if l.look(); l.screens.Page() != page {
			t.Fatalf("the tour is under %q, and not %q", l.screens.Page(), page)
		}
		stop(l, page)
	}
	at("menu")
	l.click("Start")
	for l.game.Coach() != nil {
		at("")
		lesson := l.game.Coach().Card().Number
		l.game.Coach().Pass()
		l.until("the next lesson", func() bool { return l.game.Coach() == nil || l.game.Coach().Card().Number > lesson })
	}

	l = veteran(t)
	g := l.game
	g.Progress().Lesson = "Chain and switch"
	g.Progress().AddRun(lastRoom())
	at("menu")
	g.Warn("Your save is damaged: line 120 is garbled. It is kept untouched as /Users/somebody with a long name/Library/Application Support/outnumbered/save-kept-12.json, and a new one begins")
	at("notice")
	l.click("OK", "Settings")
	g.Tell("This browser, or the page about the game, does not allow fullscreen")
	at("settings")
	for _, device := range []string{"Keyboard", "Mouse", "Pad"} {
		l.reach(device)
		l.click(device)
		at("settings")
		l.reach("Attack")
		l.click("Attack")
		at("settings")
		l.click("Back")
	}
	l.update(input.Reading{Raw: []input.RawPad{{Model: "odd", Buttons: input.Switches[ebiten.GamepadButton]{Pressed: []ebiten.GamepadButton{0}}}}}, ui.Input{}, oneTick)
	l.raw = []input.RawPad{{Model: "odd"}}
	at("settings")
	l.raw = nil
	sample, err := os.ReadFile("../save/testdata/format1.json")
	check(t, err)
	l.drop(fstest.MapFS{"outnumbered-save (12).json": {Data: sample}})
	at("import")
	l.click("Cancel", "Back", "The rooftop")

	l.screens.Pause()
	at("pause")
	l.click("Tattoos")
	at("artist")
	l.click("Back", "Arenas")
	at("arenas")
	l.click("Back", "History")
	at("history")
	l.click("Back", "Campaigns")
	at("campaigns")
	l.click("Back", "Enemies")
	at("bestiary")
	for _, kind := range []string{"captain", "duelist"} {
		title := data.Default().Card("enemy." + kind).Title
		l.reach(title)
		l.click(title)
		at("enemy")
		l.click("Back")
	}
	l.click("Back", "Mission")
	l.look()
	l.tap(ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowUp, ebiten.KeyArrowUp) // the top heat
	at("mission")
	for _, story := range [][2]string{{"Why you climb", "opening"}, {"At the top", "ending"}} {
		l.click(story[0])
		for range g.Story(data.Occasion(story[1])) {
			at(story[1])
			l.tap(ebiten.KeyEnter)
		}
	}
	l.click("Set out afresh")
	at("give up")
	l.click("Keep it")
	for seed := range uint64(4) {
		g.Progress().AddRun(planned(longSeed - 1 - seed))
	}
	l.reach("Set out afresh")
	l.click("Set out afresh", "OK")
	at("give up")
	l.click("Keep them")
	l.reach("Seed")
	l.click("Seed")
	for range 18 {
		l.update(input.Reading{}, ui.Input{Text: []rune("8")}, oneTick)
	}
	at("seed")

	for _, tattoo := range g.Tattoos() {
		g.Progress().Unseen = append(g.Progress().Unseen, tattoo.Name)
	}
	g.ToHub()
	for range g.Tattoos() {
		at("prize")
		l.click("Keep it for later")
	}

	l.join()
	g.Progress().SetWorn(2, g.Progress().Tattoos[1:3])
	g.Progress().Unseen = g.Progress().Tattoos[4:5]
	g.ToHub()
	at("prize")
	l.click("Choose what to wear")
	at("artist")
	l.click("Back")
	l.pauseThen("Player 2 leaves", "Resume")

	g.GiveUp(g.SavedMissions())
	l.tourMission(at)

	glass := g.Arenas()[slices.IndexFunc(g.Arenas(), func(a data.Arena) bool { return a.Scenario == "glass" })]
	g.ToArena(glass)
	g.Disqualify()
	l.wait(1)
	l.showResult()
	at("result")

	l = sit(t, "")
	l.game.ToArena(l.game.Arenas()[0])
	l.viewer.session.HandTo("expert")
	l.showResult()
	at("result")
	l.click("Arenas", l.game.Arenas()[0].Title)
	at("arena")

	l = sit(t, "")
	l.tourPack(at, packCalled("The night shift", "Six roofs between you and the morning, and not one of them empty.", 2))

	tourRoom(t, func(machine *sitting, page string) {
		t.Helper()
		l = machine
		at(page)
	})
}

// tourMission goes through the pages in and after a mission.
func (l *sitting) tourMission(at func(page string)) {
	g := l.game
	l.t.Setenv("PATH", l.t.TempDir()) // so that the clipboard is left alone
	for _, room := range []mission.Type{mission.Rest, mission.Reward} {
		g.EnterRoom(placed(lastRoom(), ofType(room)))
		l.walkUp()
		at("offer")
		g.GiveUp(g.SavedMissions())
	}

	daily := lastRoom()
	daily.Path, daily.Daily, daily.Heat, daily.Builds, daily.Carry = []int{0}, g.Today(), 0, daily.Builds[:1], []combat.Carry{{Health: 0.01}}
	g.EnterRoom(daily)
	l.showResult()
	at("result")
	l.click("Copy result")
	at("share")
	l.click("Back", "Try again")
	g.ToHub()
	l.pauseThen("Mission", "Daily mission")
	at("daily")
	g.GiveUp(g.SavedMissions())

	l.join()
	won := placed(lastRoom(), ofType(mission.Elites))
	won.Cleared, won.Due, won.Heat = true, []int{2}, 0
	g.EnterRoom(won)
	l.await("offer")
	at("offer")
	g.GiveUp(g.SavedMissions())

	g.EnterRoom(placed(lastRoom(), isLast))
	l.screens.Pause()
	at("pause")
	l.click("Build")
	at("build")
	l.click("Back", "Resume")
	l.sweep()
	l.await("ending")
	l.click("Back")
	for range 2 {
		l.await("offer")
		l.click(l.titleOf(0))
		if l.wait(1); l.screens.Page() == "prize" {
			l.click("Keep it for later")
		}
	}
	at("result")
	l.click("The rooftop")
	l.pauseThen("Player 2 leaves", "History")
	at("history")
	l.tap(ebiten.KeyEnter)
	at("log")
}

// reach moves down a menu until a row is in full view.
func (l *sitting) reach(label string) {
	l.t.Helper()
	for range 40 {
		if r, ok := l.screens.Widgets().Find(label); ok && r.H > 29 {
			return
		}
		l.tap(ebiten.KeyArrowDown)
		l.wait(1)
	}
	l.t.Fatalf("the page %q never shows %q", l.screens.Page(), label)
}

// eachView shows the page that is open at each size of screen and of text.
func (l *sitting) eachView(look func(view string)) {
	screen, settings := l.screen, l.game.Settings()
	for _, l.screen = range []image.Point{{480, 270}, {640, 320}, {640, 360}, {800, 450}, {800, 600}, {960, 540}, {1280, 720}, {1920, 1080}, {2560, 1080}, {720, 1280}, {360, 640}} {
		for settings.TextSize = save.TextSizes.Min; settings.TextSize <= save.TextSizes.Max; settings.TextSize += save.TextSizes.Step {
			look(fmt.Sprintf("%dx%d, text %g", l.screen.X, l.screen.Y, settings.TextSize))
		}
	}
	for _, p := range phones {
		l.pickUp(p)
		for settings.TextSize = save.TextSizes.Min; settings.TextSize <= save.TextSizes.Max; settings.TextSize += 2 * save.TextSizes.Step {
			look(fmt.Sprintf("%v, text %g", p, settings.TextSize))
		}
	}
	l.screen, settings.TextSize, l.fingers.reading = screen, 1, touch.Reading{}
	l.show(ebiten.KeyControl)
}

// show lays the page out, with no time passing.
func (l *sitting) show(keys ...ebiten.Key) {
	if l.fingers.reading.OnlyFingers { // keys walk its pages too, but must not put the phone down
		l.update(input.Reading{Touch: input.Touch{Used: true}, Raw: l.raw}, ui.Input{}, 0)
	}
	l.update(input.Reading{Keys: input.Switches[ebiten.Key]{Pressed: keys}, Raw: l.raw}, ui.Input{}, 0)
}

func TestEveryPageCanBeReadAtEverySizeOfScreenAndText(t *testing.T) {
	tour(t, func(l *sitting, page string) {
		rows := map[string]int{"settings": 24, "artist": 13, "arenas": len(l.game.Arenas()), "mission": 9, "give up": 7, "pause": 12, "menu": 8, "campaigns": 8, "bestiary": len(l.game.Enemies()), "history": 4}[page]
		if l.reads("Press a button") { // where a key would do more than move the focus
			rows = 0
		}
		walk := slices.Concat(slices.Repeat([]ebiten.Key{ebiten.KeyArrowDown}, rows), slices.Repeat([]ebiten.Key{ebiten.KeyArrowUp}, rows))
		l.eachView(func(view string) {
			u, flaws := l.screens.Widgets(), []string(nil)
			for _, key := range append(walk, ebiten.KeyControl) { // each shows where the one before has scrolled to
				l.show(key)
				flaws = append(flaws, u.Flaws()...)
			}
			if slices.Sort(flaws); len(flaws) > 0 {
				t.Errorf("%q at %s: %q", page, view, slices.Compact(flaws))
			}
			wayOut := map[bool]string{true: "The rooftop", false: "Go on alone"}[l.game.Leads()]
			for _, way := range map[string][]string{"result": {wayOut}, "notice": {"OK"}, "prize": {"Keep it for later"}, "offer": {"Back"}, "": {"Pause"}}[page] {
				if r, _ := u.Find(way); min(r.W, r.H) < 20 {
					t.Errorf("%q at %s has no %q to click on", page, view, way)
				}
			}
		})
	})
}

func TestEveryUpgradeAndTattooFitsItsCard(t *testing.T) {
	l := sit(t, "")
	l.game.EnterRoom(cleared(1))
	l.await("offer")
	l.look()
	var all []mission.Choice
	for _, u := range data.Default().Upgrades() {
		all = append(all, mission.Choice{Upgrade: u.Name, Rank: u.Ranks})
	}
	for _, tattoo := range l.game.Tattoos() {
		all = append(all, mission.Choice{Tattoo: tattoo.Name})
	}
	for _, p := range []phone{smallSideways, smallUpright} {
		l.pickUp(p)
		for l.game.Offer().Choices = range slices.Chunk(all, 3) {
			if l.show(ebiten.KeyControl); len(l.screens.Widgets().Flaws()) > 0 || !l.reads(strings.ToUpper(l.titleOf(0))) {
				t.Errorf("on %v, %q has the flaws %q", p, l.screens.Widgets().Texts(), l.screens.Widgets().Flaws())
			}
		}
	}
}
