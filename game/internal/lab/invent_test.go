package lab

import (
	"image"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/ui"
	"outnumbered/render"
)

// newInventor has made an ogre from the thug.
func newInventor(t *testing.T) *designer {
	d := newDesigner(t, data.Sources{})
	d.click("Invent", newFromThis)
	d.typeIn("Ogre")
	return d
}

// reach scrolls the Invent tab's rows to a widget.
func (d *designer) reach(name string) string {
	d.Helper()
	inside := d.invent.window.Centre()
	d.do(ui.Input{Cursor: inside, Wheel: 100}, ui.Input{Cursor: inside})
	for range 60 {
		if at, ok := d.ui.Find(name); ok && at.H > 15 {
			break
		}
		d.do(ui.Input{Cursor: inside, Wheel: -2}, ui.Input{Cursor: inside})
	}
	return name
}

func (d *designer) savedLook(kind string) render.Look {
	return must(render.LoadArtFrom(must(d.overrides.Folder()))).Look(kind, d.tuning)
}

func TestAThugWhoseJabSetsYouOnFireTakesAFewClicks(t *testing.T) {
	d := newInventor(t)
	d.click("own copy of thug.jab", "add to move.ogre.jab.effects", aNewEffect)
	d.wantShown("It does nothing yet")
	d.choose("add to What", "status")
	d.wait(2)
	d.typeIn("burning")
	if got := d.inView().String(); got != "on a hit, give the victim burning" {
		t.Fatalf("the effect reads %q", got)
	}
	d.click("Fight it")
	d.until("a burning hero", func() bool { return slices.Contains(d.frame().Fighters[0].Statuses.Names(), "burning") })
	if thug := d.inForce().Kind("thug"); !slices.Equal(thug.Attacks, data.Default().Kind("thug").Attacks) || len(d.inForce().Move("thug.jab").Effects) > 0 {
		t.Errorf("the thug has changed too: %v", thug.Attacks)
	}

	d.click("Invent")
	for d.overrides.CanUndo() {
		was := d.overrides.Tuning()
		if d.click("Undo"); d.overrides.Tuning() == was {
			t.Fatalf("undo is stuck: %s", d.screen())
		}
	}
	if e := d.invent.trail[0].Entry; e.Name != "thug" || d.overrides.Edits() != 0 {
		t.Errorf("undoing it all shows %s, with %d edits", e, d.overrides.Edits())
	}
}

func TestNewFromThisIsOfferedInTuneAndMovesAndWorksOnEveryTable(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.findKeys([]string{"status.burning."})
	d.wait(1)
	d.click("new from status.burning")
	d.click("Moves", newFromThis)
	d.wait(1)
	if want := []invention.Entry{{Table: "move", Name: d.firstMove() + "_2"}, {Table: "status", Name: "burning_2"}}; !slices.Equal(d.ownEntries(), want) || d.tab != inventTab {
		t.Fatalf("the lab has made %v", d.ownEntries())
	}
	for _, table := range data.Tables() {
		d.choose("table", table.Noun)
		from := d.invent.trail.Last()
		d.click(newFromThis)
		if made := d.invent.trail.Last(); !d.isOwn(made) || made.Parent(d.tuning) != from {
			t.Errorf("from %s comes %s: %s", from, made, d.screen())
		}
	}
}

func TestABadOrTakenNameIsExplainedAndChangesNothing(t *testing.T) {
	d := newInventor(t)
	for name, problem := range map[string]string{
		"brute": "exists already", "big ogre": `try "big_ogre"`, " ": "needs a name", "elite": "legend", "plain": "name of a look", strings.Repeat("o", 41): "at most 40",
	} {
		d.click(nameField)
		d.typeIn(name)
		if d.wantShown(problem); d.tuning.Kind("ogre") == nil {
			t.Fatalf("%q took the ogre away", name)
		}
	}
}

func TestAnEntryThatIsInUseStaysAndNamesItsUsers(t *testing.T) {
	d := newInventor(t)
	d.click("own copy of thug.jab", "Remove")
	d.wantShown("ogre.jab stays, since it is used by kind ogre")
	d.click("back", "Look", "swatch 2.9", "Remove")
	if d.tuning.Kind("ogre") != nil || len(d.overrides.Files()) > 0 {
		t.Errorf("the ogre has left %v behind", d.overrides.Files())
	}
}

func TestALookThatARevertLeavesBehindIsWornOnlyWhenAskedFor(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.click("Invent", newFromThis, "Look", "swatch 2.9", "Revert", newFromThis)
	made := d.invent.trail.Last()
	if got := d.savedLook(made.Name).Colours["armour"]; got != art.Look("thug", d.tuning).Colours["armour"] {
		t.Errorf("%s begins in %s", made, got)
	}
	if d.typeIn("thug_2"); d.tuning.Kind("thug_2") == nil {
		t.Errorf("the name cannot be taken back: %s", d.screen())
	}
}

func TestAKindCanBeRenamedAndUndoneWhileItFights(t *testing.T) {
	d := newInventor(t)
	d.click("own copy of thug.jab", "add to move.ogre.jab.effects", aNewEffect, "back", "back")
	for i := range 3 {
		d.act(fight.Action{Type: fight.Spawn, Kind: "ogre", At: d.frame().Fighters[0].Pos().Add(geom.V(30, float64(20*i)))})
	}
	d.click("Tune")
	d.until("a jab", func() bool {
		return slices.ContainsFunc(d.frame().Fighters, func(f frame.Fighter) bool { return f.Action == "ogre.jab" })
	})
	d.click("Invent", nameField)
	d.typeIn("troll")
	d.click("Tune")
	if d.wait(400); d.inForce().Move("troll.jab") == nil {
		t.Error("its move has not followed its name")
	}
	d.click("Revert")
	d.wait(400)
	d.view.Observe(d.frame(), d.inForce())
}

func TestAMapThatPlacesAKindDoesNotKeepItFromBeingRenamed(t *testing.T) {
	d := newInventor(t)
	d.try(d.overrides.SetScenario(must(invention.Trial(d.tuning, invention.Entry{Table: "enemy", Name: "ogre"}))))
	d.click(nameField)
	if d.typeIn("brute"); !invention.Places(d.overrides.Scenario(), d.invent.trail.Last()) {
		t.Error("a name that was refused has emptied the floor")
	}
	d.click(nameField)
	if d.typeIn("troll"); d.tuning.Kind("troll") == nil {
		t.Errorf("there is no troll: %s", d.screen())
	}
}

func TestANewUpgradeIsTriedAndTakenOffAgain(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.invent.open(invention.Entry{Table: "upgrade", Name: "cinder"})
	d.click("Invent", newFromThis, "Try it")
	d.wantInForce(upgradesKey, "cinder_2")
	if card := d.tuning.Card("upgrade.cinder_2"); card.Text != d.tuning.Card("upgrade.cinder").Text {
		t.Errorf("its card reads %q", card.Text)
	}
	d.click("Invent", "Take it off", "Tune")
	d.wantInForce(upgradesKey, "")
}

func TestAnUnfairEffectIsRefusedUnderItsRow(t *testing.T) {
	d := newInventor(t)
	d.click("add to enemy.ogre.effects", aNewEffect)
	d.choose("add to What", "hurt")
	d.choose("phrase on", "every")
	d.wait(3)
	d.wantShown("Not changed: in kind ogre, this would hurt a player with no warning")
	if e := d.tuning.Effect("ogre_effect"); e.On != data.OnHit || e.Hurt == 0 {
		t.Errorf("the effect is %+v", e)
	}
	d.click("phrase hurt")
	d.wait(2)
	d.typeIn("7")
	d.wantShown("hurt the victim by 7")
	d.click("take out effect.ogre_effect.hurt")
	d.wantShown("It does nothing yet")
}

func TestWordsForPlayersAreKeptAsTyped(t *testing.T) {
	d := newInventor(t)
	const title = `"Big" O'Gre, Esq. <b>'`
	d.click("value of enemy.ogre.title")
	d.typeIn(title)
	d.click("value of enemy.ogre.hint")
	d.do(ui.Input{Text: []rune("Run.")})
	d.click("Tune")
	if got, hint := d.tuning.Card("enemy.ogre").Title, d.tuning.Hint(data.AboutKind, "ogre").Text; got != title || hint != "Run." {
		t.Errorf("the title is %q, and the hint %q", got, hint)
	}
}

func TestAListIsAddedToRepeatedReorderedAndTakenFrom(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.enter(upgradesKey, "cinder,pyre")
	d.click("value of " + upgradesKey)
	for _, step := range [][2]string{{"repeat 1", "cinder,cinder,pyre"}, {"raise 3", "cinder,pyre,cinder"}, {"lower 3", "cinder,pyre,cinder"}, {"remove 1", "pyre,cinder"}} {
		d.click(step[0] + " of " + upgradesKey)
		d.wantInForce(upgradesKey, step[1])
	}
	d.click("add to " + upgradesKey)
	if d.do(ui.Input{Keys: []ebiten.Key{ebiten.KeyP}, Text: []rune("p")}); d.session.Paused() {
		t.Error("a letter typed into a menu was taken for a shortcut")
	}
}

func TestEveryKeyThatHoldsNamesOffersThem(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.try(d.overrides.Apply(overrides.Change{Files: pack.Files{"scenarios/pit.toml": []byte(`map = "P"`)}}))
	seen := map[string]bool{}
	for _, g := range d.groups {
		table, _, _ := strings.Cut(g.Name, ".")
		for _, k := range g.Keys {
			v, _ := d.tuning.Value(k.Name)
			_, isNumber := v.Number()
			_, isSwitch := v.Switch()
			sort := table + strings.TrimPrefix(k.Name, g.Name)
			if isNumber || isSwitch || k.Prose() || seen[sort] {
				continue
			}
			seen[sort] = true
			naming, _ := k.Naming()
			options := d.optionsFor(k)
			if len(options) == 0 && naming.Table == "" || naming.Asset == "scenario" && options[0].Name != "pit" {
				t.Errorf("%s offers %v", k.Name, options)
			}
			for _, name := range v.Names() {
				if !slices.ContainsFunc(options, func(o ui.Option) bool { return o.Name == name }) {
					t.Errorf("%s does not offer %s, which it holds", k.Name, name)
				}
			}
		}
	}
}

func TestAColourFollowsADragWithoutReloadingAndUndoesAsOne(t *testing.T) {
	d := newInventor(t)
	d.click("Look")
	was, hue := d.invent.look.look.Colours["armour"], d.find("hue")
	at := func(share float64) geom.Vec { return geom.V(hue.Along(share), hue.Centre().Y) }
	d.do(ui.Input{Cursor: at(0.5), Click: true, Down: true}, ui.Input{Cursor: at(0.14), Down: true}, ui.Input{Cursor: at(0.14), Down: true})
	now := d.invent.look.look.Colours["armour"]
	if d.wantShown("yellow that tells players to parry"); now == was || d.reloads > 0 {
		t.Fatalf("in mid-drag the armour is %s, after %d reloads", now, d.reloads)
	}
	if d.wait(2); d.reloads != 1 || d.savedLook("ogre").Colours["armour"] != now || art.Look("thug", d.tuning).Colours["armour"] != was {
		t.Errorf("after %d reloads the files are %s", d.reloads, d.overrides.Files())
	}
	if d.press(ebiten.KeyZ); len(d.overrides.Files()) > 0 || d.invent.look.look.Colours["armour"] != was {
		t.Errorf("one undo leaves %s", d.overrides.Files())
	}
}

func TestPartsAreHiddenBorrowedResizedAndPainted(t *testing.T) {
	d := newInventor(t)
	d.click("Look", "show crest")
	d.choose("borrow", "brute: horns")
	d.click("swatch 2.6")
	d.drag(d.reach("size of the part"), geom.V(40, 0))
	parts := map[string]map[string]any{}
	for _, p := range d.savedLook("ogre").Parts {
		parts[p.Name] = p.Keys
	}
	horns := parts["brute-horns"]
	if parts["crest_back"]["hide"] != true || horns["colour"] != d.invent.look.mixed.String() || horns["radius"].([]float64)[0] < 2 {
		t.Errorf("the look is:\n%s", d.overrides.Files()["looks/ogre.toml"])
	}
	if d.click(d.reach("Reset the look")); len(d.overrides.Files()) > 0 {
		t.Errorf("a reset leaves %s", d.overrides.Files())
	}
}

// tolerated is the lab's small type, and its small targets that have a larger one beside them.
var tolerated = regexp.MustCompile(`8.8 pixels high$|^"(View|reset .*|phrase .*|value of .*|edge of .*)" is a target of`)

func TestTheInventTabIsWholeOnSmallScreensAndUnderAFinger(t *testing.T) {
	d := newInventor(t)
	d.click("own copy of thug.jab", "add to move.ogre.jab.effects", aNewEffect)
	trails := []invention.Trail{d.invent.trail, d.invent.trail[:2], d.invent.trail[:1], d.invent.trail[:1].To("attacks", invention.Entry{Table: "move", Name: "thug.kick"})}
	for _, entry := range []string{"effect.storm_discharge", "effect.heat_seconds", "upgrade.cinder", "zone.fan", "enemy.furnace"} {
		e, _ := invention.EntryOf(entry)
		trails = append(trails, invention.Trail{{Entry: e}})
	}
	seen := map[string]bool{}
	for _, display := range []ui.Display{{Size: image.Pt(640, 360)}, {Size: image.Pt(1280, 720)}, {Size: image.Pt(1024, 768), Touch: true}} {
		for _, trail := range trails {
			for _, d.invent.onLook = range []bool{false, true} {
				d.invent.follow(slices.Clone(trail))
				d.Update(ui.Input{}, display, 0)
				for _, flaw := range d.ui.Flaws() {
					isList := strings.Contains(flaw, ",") && strings.HasSuffix(flaw, "cut short")
					if !seen[flaw] && !isList && !tolerated.MatchString(flaw) {
						seen[flaw] = true
						t.Errorf("at %v, on %s: %s", display.Size, trail.Last(), flaw)
					}
				}
			}
		}
	}
}

func TestMashingTheInventTabLeavesWorkThatLoads(t *testing.T) {
	d, random := newInventor(t), rand.New(rand.NewPCG(1, 2))
	d.press(ebiten.KeyComma, ebiten.KeyPeriod)
	d.click("Look", "swatch 1.1", "Rules")
	for range 150 {
		at := geom.V(960+310*random.Float64(), 70+500*random.Float64())
		switch random.IntN(12) {
		case 0:
			d.press(ebiten.KeyZ)
		case 3:
			d.press(shortcuts[random.IntN(len(shortcuts))].key)
		case 1:
			d.do(ui.Input{Cursor: at, Wheel: 6 - 12*random.Float64()})
		case 2:
			at = geom.V(940*random.Float64(), 500+210*random.Float64())
			fallthrough
		default:
			d.do(ui.Input{Cursor: at, Click: true, Down: true}, ui.Input{Cursor: at})
		}
		d.tab = inventTab
	}
	if _, err := data.Default().Read("saved", strings.NewReader(string(d.overrides.Changes().TOML()))); err != nil {
		t.Error(err)
	}
	d.savedLook("thug")
}

func TestACampaignsPageTakesItsStory(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.click("Invent")
	d.choose("table", "campaign")
	d.typeIn("night")
	d.click("add a line room2")
	d.typeIn("Catch your breath.")
	d.press(ebiten.KeyB)
	d.click("open night")
	d.wantShown("Catch your breath.")
	if lines := d.tuning.CampaignLines("night", data.BeforeRoom); len(lines) != 1 || lines[0].Room != 2 {
		t.Errorf("its lines are %v", lines)
	}
}
