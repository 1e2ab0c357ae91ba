package lab

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/ui"
	"outnumbered/render"
)

var cast = string(must(os.ReadFile("testdata/effects/cast.toml")))

// amongEffects opens the lab on a map whose middle row is given.
func amongEffects(t *testing.T, row string, set ...string) *designer {
	dir := t.TempDir()
	floor := strings.Repeat(strings.Repeat(".", len(row))+"\n", 4)
	legend := `legend = { m = "medic", b = "bomber", t = "torch", T = "thug", L = "legion", o = "prop barrel", s = "zone spikes" }`
	write(t, filepath.Join(dir, "cast.toml"), cast)
	write(t, filepath.Join(dir, "scenarios", "room.toml"), "map = '''\n"+floor+row+"\n"+floor+"'''\n"+legend)
	return newDesigner(t, data.Sources{Dir: dir, Scenario: "room", Set: set})
}

func TestTheLogSaysWhatAnEffectDidAndGoesToItsTickAndItsKeys(t *testing.T) {
	d := amongEffects(t, "P......sT.m", "enemy.thug.speed=0", "zone.spikes.length=100")
	d.click("Effects")
	d.wantShown("No effect has fired")
	d.until("a heal", func() bool { return d.shows("healed") })
	healedAt := d.session.Tick() - 1
	d.wantShown("spikes (the map, zone spikes) hurt #2 thug by 9", "mend (#3 medic, move medic.mend) healed #2 thug by 9")

	d.wait(30)
	d.click("effect", "mend")
	if d.shows("hurt") {
		t.Errorf("the log is not of one effect: %s", d.screen())
	}
	d.click(fmt.Sprintf("tick %d", healedAt))
	if !d.session.Paused() || !slices.ContainsFunc(d.frame().Events, func(e frame.Event) bool { return e.Type == frame.Heal }) {
		t.Errorf("the click went to tick %d, with the events %+v", d.session.Tick(), d.frame().Events)
	}
	d.click("tune mend")
	d.find("value of effect.mend.on")

	d.enter("effect.mend.heal", "5")
	d.press(ebiten.KeyComma, ebiten.KeyComma, ebiten.KeyP)
	d.click("Effects")
	d.until("the rerun's heal", func() bool { return d.shows("healed #2 thug by 5") })
	if d.shows("by 9") {
		t.Errorf("the log keeps the heal that was replaced: %s", d.screen())
	}
}

func TestTheCrowdTabShowsStatusesStagesZonesAndProps(t *testing.T) {
	d := amongEffects(t, "..P.t.......s.o")
	d.click("Crowd")
	d.until("a second stack", func() bool { return d.shows("burning ×2") })
	d.wantShown("4.0 s left · from #2", "spikes", "harms players", "laid by the map", "#3 barrel", "health 10 of 10")

	d = amongEffects(t, "..P....L..")
	d.click("Crowd")
	d.wantShown("stage 1 of 3: gathering")
}

func TestAGroundHitCanBeTunedAndPlayedAgain(t *testing.T) {
	d := amongEffects(t, "..Ps....", "zone.spikes.length=100")
	d.until("a hit", func() bool { return d.shows("Why hit?") })
	d.wait(60)
	d.wantShown("the map's zone spikes hit at tick 90", "stood on ground that was marked for 90 ticks")
	d.click("Tune it")
	d.find("ground.leeway")
	d.click("value of zone.spikes.warning")
	d.typeIn("5")
	d.click("Play it again")
	d.until("the end of the rerun", d.session.Paused)
	d.wantShown("that hit has not landed")
}

func TestPropsAndZonesArePlacedRemovedAndSavedWithTheArrangement(t *testing.T) {
	d := amongEffects(t, ".....P.....")
	d.press(ebiten.KeyP)
	d.view.Observe(d.frame(), d.inForce())
	d.view.Draw(ebiten.NewImage(948, 542), 1, d.Options(render.Options{}))
	hero := d.frame().Fighters[0].Pos()
	mouse := func(off geom.Vec, in ui.Input) {
		in.Cursor = d.view.ToScreen(hero.Add(off))
		d.do(in, ui.Input{Cursor: in.Cursor})
	}
	d.click("Spawn")
	d.choose("prop or zone", "prop barrel")
	mouse(geom.V(64, 0), ui.Input{Click: true, Down: true})
	mouse(geom.V(-64, 0), ui.Input{Click: true, Down: true})
	mouse(geom.V(64, 0), ui.Input{RightClick: true, RightDown: true})
	d.choose("prop or zone", "zone spikes")
	mouse(geom.V(0, 64), ui.Input{Click: true, Down: true})
	d.click("Save scenario")

	saved := must(data.Load(data.Sources{Dir: d.overrides.Sources().Dir, Scenario: "arrangement-1"})).Scenario
	want := []data.PlacedFixture{{Fixture: data.Fixture{Prop: "barrel"}, X: 3, Y: 4}, {Fixture: data.Fixture{Zone: "spikes"}, X: 5, Y: 6}}
	if got := saved.Fixtures(); !slices.Equal(got, want) {
		t.Errorf("the scenario has %+v, not %+v", got, want)
	}
}

func TestEachTableOfEffectsCanBeEditedInTheRunningFight(t *testing.T) {
	d := amongEffects(t, "..P..", "player.1.defence.perfect=0.15")
	for key, value := range map[string]string{
		"effect.mend.heal": "3", "effect.burn.on": "end", "status.burning.time": "9", "zone.blast.radius": "60", "prop.barrel.mass": "2",
		"base.prop.kick": "50", "build.effects": "mend", "ground.walk": "1", "player.1.defence.perfect": "0.2",
	} {
		d.enter(key, value)
		d.wait(2)
		if got, _ := d.inForce().Value(key); got.Plain() != value {
			t.Errorf("%s is %s in the fight; the screen reads: %s", key, got, d.screen())
		}
	}
	d.press(ebiten.KeySlash)
	d.typeIn("player.1")
	d.click("reset player.1.defence.perfect", "reset player.1.defence.perfect")
	if got, want := d.inForce().Player(1).Defence.Perfect, data.Default().Defence.Perfect; got != want {
		t.Errorf("once reset, the player's own value is %v, not %v", got, want)
	}
}

func TestAMovesTimelineShowsItsEffectsAndDragsTheirBeats(t *testing.T) {
	d := amongEffects(t, "..P..")
	d.click("Moves")
	for move, want := range map[string][]string{
		"medic.mend": {"by medic", "mend"}, "bomber.lob": {"by bomber", "lob"}, "torch.jab": {"ignite on hit"}, "dancer.backhand": {"by hero"},
	} {
		d.previewMove(move)
		d.wait(2)
		d.wantShown(want...)
		d.moves.preview.Seek(400)
	}
	d.previewMove("dancer.spin")
	d.wait(2)
	d.wantShown("backhand: hitbox")
	if w := d.moves.preview.Further; len(w) != 1 || w[0].Impact-w[0].Opens != 20 || w[0].Impact != int(d.moves.preview.TickAt(2.6)+0.5) {
		t.Errorf("the hitbox at tick %g has the windows %+v", d.moves.preview.TickAt(2.6), w)
	}
	d.drag("edge of effect.backhand.beat", geom.V(-40, 0))
	if beat := d.tuning.Effect("backhand").Beat; beat >= 2.6 || beat < 2.3 {
		t.Errorf("the beat went from 2.6 to %g", beat)
	}
}

func TestNoTextAboutEffectsIsCutShortOnASmallScreen(t *testing.T) {
	d := amongEffects(t, "b.Pst...m.o", "zone.spikes.length=100")
	d.until("a status's harm", func() bool { return d.shows("the status burning") })
	d.press(ebiten.KeyP)
	d.previewMove("torch.jab")
	for d.tab = range tab(len(tabNames)) {
		for _, size := range []image.Point{{640, 360}, {1280, 720}} {
			d.Update(ui.Input{}, ui.Display{Size: size}, 0)
			for _, flaw := range d.ui.Flaws() {
				if strings.HasSuffix(flaw, "is cut short") && !strings.Contains(flaw, "search…") {
					t.Errorf("at %v, on the %s tab, %s", size, tabNames[d.tab], flaw)
				}
			}
		}
	}
}
