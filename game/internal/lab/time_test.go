package lab

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/lab/meter"
	"outnumbered/game/internal/timeline"
	"outnumbered/game/internal/ui"
)

// hitAfterAnEarlyPress has the hero parry 14 ticks too soon.
func hitAfterAnEarlyPress(t *testing.T) (*designer, timeline.Mark) {
	d := newDesigner(t, data.Sources{Preset: "duel"})
	d.hero = func(f *frame.Frame) combat.Buttons {
		if len(f.Cues) > 0 && f.Cues[0].ImpactIn == f.Cues[0].Window+14 {
			return combat.Parry
		}
		return 0
	}
	d.until("a hit", func() bool { return len(d.session.Fight().Marks()) > 0 })
	d.wait(40)
	return d, d.session.Fight().Marks()[0]
}

func TestAWiderWindowTurnsARecordedEarlyPressIntoAParry(t *testing.T) {
	d, hit := hitAfterAnEarlyPress(t)
	d.wantShown("parry pressed 14 ticks before the window opened")
	d.click("Play it again")
	d.until("the pause", d.session.Paused)
	d.wantShown("now: still a hit")

	d.click("Tune it", "value of defence.parry_window")
	d.typeIn("0.6")
	d.click("Play it again")
	d.until("the pause", d.session.Paused)
	d.wantShown("before:", "now: parried")
	ghost, _ := d.session.Ghost()
	if now := d.session.Fight().Marks()[0]; now.Type != frame.Parry || ghost.Marks()[0] != hit || d.session.GhostFrame().Players[0].HitsTaken != 1 {
		t.Errorf("the fight has %+v, and its ghost %+v", now, ghost.Marks())
	}
}

func TestARewindAndRerunWithNoChangeEndsOnTheSameHash(t *testing.T) {
	d, _ := hitAfterAnEarlyPress(t)
	d.enter("ring.slots", "4")
	d.wait(200)
	d.press(ebiten.KeyP)
	end, hash := d.session.Tick(), d.session.Live().Hash()
	if d.drag("scrub", geom.V(-200, 0)); d.session.Tick() > end/4 {
		t.Fatalf("the scrub bar went back to tick %d of %d", d.session.Tick(), end)
	}
	d.hero = func(*frame.Frame) combat.Buttons { return combat.Evade } // which the past must not hear
	d.press(ebiten.KeyP)
	d.until("the end", d.session.Paused)
	if d.session.Tick() != end || d.session.Live().Hash() != hash {
		t.Errorf("the rerun stops at tick %d with %s, not at %d with %s", d.session.Tick(), d.session.Live().Hash(), end, hash)
	}
}

func TestAChangeMadeWhilePausedHoldsFromWhereverPlayGoesOn(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.wait(200)
	d.press(ebiten.KeyP)
	d.enter("ring.slots", "3")
	d.click("scrub")
	from := d.session.Tick()
	if d.press(ebiten.KeyPeriod); d.session.Tick() != from+1 || d.inForce().Ring.Slots != 3 {
		t.Errorf("a step from tick %d goes to %d, with %d slots", from, d.session.Tick(), d.inForce().Ring.Slots)
	}
	if d.press(ebiten.KeyComma); d.session.Tick() != from || d.inForce().Ring.Slots != 6 {
		t.Errorf("a step back goes to tick %d, with %d slots", d.session.Tick(), d.inForce().Ring.Slots)
	}
}

func TestTakingTheControlsReplacesWhatCameAfter(t *testing.T) {
	d, hit := hitAfterAnEarlyPress(t)
	d.seek(hit.Tick - 10)
	d.hero = func(f *frame.Frame) combat.Buttons { return combat.Evade }
	d.press(ebiten.KeyT)
	d.wait(20)
	if marks := d.session.Fight().Marks(); d.session.InPast() || len(marks) != 1 || marks[0].Type != frame.Evade {
		t.Errorf("the marks are %+v; want one evade", marks)
	}
}

func TestSpeedRunsFromATenthToFourTimes(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	for key, want := range map[ebiten.Key]int{ebiten.KeyBracketLeft: 5, ebiten.KeyBracketRight: 200} {
		d.press(slices.Repeat([]ebiten.Key{key}, 7)...)
		from := d.session.Tick()
		if d.wait(50); d.session.Tick()-from != want {
			t.Errorf("50 draws take %d ticks, not %d", d.session.Tick()-from, want)
		}
	}
}

func TestTheMeterShowsThePressTheWindowAndTheStunAfterASeekToo(t *testing.T) {
	d, hit := hitAfterAnEarlyPress(t)
	d.wait(600)
	d.seek(hit.Tick + 10)
	m, player, thug := d.session.Meter(), meter.Row{Player: 1}, meter.Row{ID: hit.By, Kind: "thug"}
	if rows := m.Rows(hit.Tick-60, hit.Tick, 5); !slices.Equal(rows, []meter.Row{player, thug}) {
		t.Errorf("the rows are %v", rows)
	}
	for ago, want := range map[int]meter.Doing{21: meter.Windup, 20: meter.ParryWindow, 1: meter.ParryWindow, 0: meter.Swing} {
		if got := m.Cell(thug, hit.Tick-ago).Doing; got != want {
			t.Errorf("%d ticks before its hit the thug's cell is %d, not %d", ago, got, want)
		}
	}
	if m.Cell(player, hit.Tick-33).Pressed != combat.Parry || m.Cell(player, hit.Tick+5).Doing != meter.Stunned {
		t.Error("the player's row lacks the press or the stun")
	}
}

func TestTheCrowdSaysWhyEachEnemyWaitsAndLookingChangesNothing(t *testing.T) {
	var hashes []string
	for _, tab := range []string{"Crowd", "View"} {
		d := newDesigner(t, data.Sources{Set: []string{"role.attacker.extra=4", "director.wait=0"}})
		d.click(tab)
		if tab == "Crowd" {
			d.until("a refusal", func() bool { return d.shows("await token 2 of 2 tokens out") && d.shows("token, lease") })
			d.wantShown("Impacts on #1 hero", "slot", "flanker 0.")
		}
		d.until("tick 900", func() bool { return d.session.Tick() == 900 })
		hashes = append(hashes, d.session.Live().Hash())
	}
	if hashes[0] != hashes[1] {
		t.Error("inspecting the fight changed it")
	}
}

func TestEveryPanelFitsAnyScreen(t *testing.T) {
	d, _ := hitAfterAnEarlyPress(t)
	for tab := range tabNames {
		d.click(tabNames[tab])
		for _, size := range [][2]int{{1, 1}, {480, 270}, {800, 600}, {5120, 1440}, {1280, 720}} {
			d.Update(ui.Input{}, ui.Display{Size: image.Pt(size[0], size[1])}, oneTick)
			if _, ok := d.ui.Find("A / B"); !ok && size[0] > 1 {
				t.Errorf("at %v the %s tab has no footer", size, tabNames[tab])
			}
		}
	}
}
