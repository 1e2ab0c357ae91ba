package app

import (
	"bytes"
	"io"
	"maps"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
	"outnumbered/internal/datadir"
)

const pit = "name = \"The pit\"\nmap = \"\"\"\n........\n.P..x.o.\n........\n\"\"\"\n[legend]\no = \"ogre\"\nx = \"zone vent\"\n[set]\ndirector.wait = 2\n"

// designing opens the lab on a page, and makes a room with a new kind, and a value that the room sets too.
func designing(t *testing.T) *sitting {
	t.Chdir(t.TempDir())
	l := sit(t, "lab&seed=9")
	l.wait(1)
	l.make(overrides.Change{
		Values: data.Values{"enemy.ogre.extends": data.Typed("brute"), "director.wait": data.Number(0.3)},
		Files:  pack.Files{"scenarios/pit.toml": []byte(pit), "looks/ogre.toml": []byte(`look.ogre.colours.armour = "#336699"`)},
	})
	l.inLab("Pack", "edit pit", "Play the room", "Pack")
	return l
}

func (l *sitting) make(c overrides.Change) {
	l.t.Helper()
	check(l.t, l.options.Values.Apply(c))
	l.wait(data.TickRate / 2)
}

func (l *sitting) inLab(names ...string) {
	l.t.Helper()
	widgets := l.viewer.lab.Widgets()
	for _, name := range names {
		r, ok := widgets.Find(name)
		if !ok {
			l.t.Fatalf("the lab has no %q: %q", name, widgets.Texts())
		}
		l.update(input.Reading{}, ui.Input{Cursor: widgets.Pixels(r.Centre()), Click: true}, oneTick)
		l.wait(2)
	}
}

func (l *sitting) labSays(words string) {
	l.t.Helper()
	if l.wait(1); !strings.Contains(strings.Join(l.viewer.lab.Widgets().Texts(), " "), words) {
		l.t.Fatalf("the lab reads %q, without %q", l.viewer.lab.Widgets().Texts(), words)
	}
}

func (l *sitting) dropFile(name string, content []byte) {
	l.drop(fstest.MapFS{name: {Data: content}})
	l.wait(2)
}

func (l *sitting) savedPack() []byte {
	l.t.Helper()
	l.inLab("Save pack")
	zipped, err := os.ReadFile("pack-1.zip")
	check(l.t, err)
	return zipped
}

// course returns the hash of the fight after some seconds in which nobody touches a key.
func (l *sitting) course() string {
	const tick = 4 * data.TickRate
	l.until("the tick", func() bool { return l.viewer.session.Tick() >= tick })
	l.viewer.session.Seek(tick)
	return l.viewer.session.Snapshot().Hash()
}

func (l *sitting) reload() *sitting {
	o := linked(l.t, "lab")
	o.Store = l.store
	next := sitWith(l.t, o)
	next.wait(2)
	return next
}

func TestAFriendGetsTheDesignersFightByAPackALinkOrASite(t *testing.T) {
	designer := designing(t)
	zipped, link, want := designer.savedPack(), designer.link(), designer.course()

	dropped := sit(t, "")
	dropped.game.Settings().Difficulty = "hard"
	dropped.dropFile("pack-1 (2).ZIP", zipped)
	site, err := FromLink("", zipped, io.Discard)
	check(t, err)
	site.Store = dropped.store
	for way, friend := range map[string]*sitting{"a drop": dropped, "a link": sit(t, link), "a site": sitWith(t, site)} {
		if got := friend.course(); got != want || !friend.game.InPack() {
			t.Errorf("%s gives %q with the hash %s, not %s", way, friend.viewer.ground.Name, got, want)
		}
		if _, err := friend.viewer.folder.Files.Open("looks/ogre.toml"); err != nil {
			t.Errorf("%s is drawn without the ogre's look: %v", way, err)
		}
	}
	if len(link) > 2000 {
		t.Errorf("the link has %d letters", len(link))
	}
}

func TestAPackLeavesOutThePlayersOwnDifficultyAndBuild(t *testing.T) {
	l := sit(t, "")
	l.game.Settings().Difficulty, l.game.Settings().Invincible = "hard", true
	l.game.NewMission(1, 0)
	check(t, l.options.Values.Set("ring.slots", data.Number(9)))
	files, err := l.options.Values.Pack(nil)
	if got := string(files[datadir.LabValues]); err != nil || got != "ring.slots = 9\n" {
		t.Errorf("it holds %q: %v", got, err)
	}
}

func TestADraftOutlastsAReloadAndASecondTab(t *testing.T) {
	first := designing(t)
	second := first.reload()
	second.labSays("Your draft is back")
	if got, want := second.options.Values, first.options.Values; !maps.EqualFunc(got.Files(), want.Files(), bytes.Equal) || got.Edits() != want.Edits() {
		t.Fatalf("it has %d edits and the files %q", got.Edits(), got.Files())
	}
	second.make(overrides.Change{Values: data.Values{"pack.title": data.Typed("Second")}})
	first.make(overrides.Change{Values: data.Values{"pack.title": data.Typed("First")}})

	third := first.reload()
	if title := third.options.Values.Tuning().Pack.Title; title != "First" {
		t.Errorf("the draft that comes back is %q", title)
	}
	third.inLab("Pack", "open draft 1", "Save")
	if title := third.options.Values.Tuning().Pack.Title; title != "Second" {
		t.Errorf("the other draft is %q", title)
	}
}

func TestADraftIsKeptOutOfTheGameAndOfOtherPeoplesLinks(t *testing.T) {
	designer := designing(t)
	for _, link := range []string{"", "lab&ring.slots=9", "?lab" + designer.link()} {
		o := linked(t, link)
		o.Store = designer.store
		l := sitWith(t, o)
		if l.wait(data.TickRate); len(o.Values.Files()) > 0 {
			t.Errorf("%.20q has the draft in it", link)
		}
	}
	designer.reload().labSays("Your draft is back")
}

func TestDiscardedWorkLeavesNoDraft(t *testing.T) {
	l := designing(t)
	l.inLab("Start afresh", "Discard")
	if l.wait(data.TickRate); !l.options.Values.Work().Empty() || !l.reload().options.Values.Work().Empty() {
		t.Error("the work is still there")
	}
}

func TestTryingThePackKeepsTheWorkAndItsUndo(t *testing.T) {
	l := designing(t)
	work := l.options.Values.Work()
	l.inLab("Try the pack")
	if l.wait(data.TickRate); !l.game.InPack() || l.viewer.lab.IsOpen() || l.viewer.ground.Name != "The pit" {
		t.Fatalf("it plays %q", l.viewer.ground.Name)
	}
	l.reload().labSays("Your draft is back")
	l.tap(ebiten.KeyF1)
	if l.wait(2); l.game.InPack() || !l.options.Values.Work().Equal(work) || !l.options.Values.CanUndo() {
		t.Error("the lab does not open on the work as it was")
	}
	l.inLab("Try the pack")
	l.viewer.lab.AskToQuit()
	l.labSays("The lab's work is not saved")
}

func TestADroppedPackAsksAboutUnsavedWorkAndPlaysWithoutIt(t *testing.T) {
	l := designing(t)
	theirs := pack.Files{"a.toml": []byte(`pack.room = "alley"`)}.Zip()
	l.dropFile("theirs.zip", theirs)
	if l.inLab("Keep working"); l.game.InPack() {
		t.Fatal("the pack is played all the same")
	}
	l.dropFile("theirs.zip", theirs)
	l.inLab("Save")
	if _, err := os.Stat("pack-1.zip"); err != nil || !l.game.InPack() || l.viewer.session.Fight().Tuning().Kind("ogre") != nil {
		t.Errorf("the work is unsaved, or lies over the pack: %v", err)
	}
}

func TestWorkThatCannotBePlayedYetIsSavedAndCanBeMended(t *testing.T) {
	l := designing(t)
	l.make(overrides.Change{Files: pack.Files{"scenarios/half.toml": []byte(`map = "..."`)}})
	zipped := l.savedPack()
	l.labSays("cannot be played until")

	friend := sit(t, "")
	friend.dropFile("pack-1.zip", zipped)
	if friend.labSays("there is no player"); friend.game.InPack() {
		t.Error("it is played")
	}
	later := sit(t, "lab")
	later.dropFile("pack-1.zip", zipped)
	later.inLab("Mend it in the lab")
	if got := later.options.Values; !bytes.Equal(got.Files()["scenarios/pit.toml"], []byte(pit)) || got.Tuning().Kind("ogre") == nil {
		t.Errorf("the lab has the files %q", got.Files())
	}
}

func TestABadPackOrLinkChangesNothing(t *testing.T) {
	l := sit(t, "scenario=alley")
	l.dropFile("big.zip", make([]byte, pack.MaxSize+2))
	l.labSays("at most 4 MiB")
	l.drop(fstest.MapFS{"a.zip": {}, "b.toml": {}})
	if l.labSays("drop it by itself"); l.game.Fights() != 0 {
		t.Error("another fight has begun")
	}
	bad, _ := pack.Files{"a.toml": []byte(`pack.room = "/etc/hosts"`)}.Fragment()
	for link, cause := range map[string]string{bad: "pack.room", bad[:60]: "cut off"} {
		if _, err := FromLink(link, nil, io.Discard); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q; got %v", cause, err)
		}
	}
}

func TestNoEditCrossesIntoAPackOrOutOfOne(t *testing.T) {
	l := sit(t, "")
	l.dropFile("theirs.zip", pack.Files{"a.toml": []byte("enemy.ogre.extends = \"thug\"\npack.room = \"alley\"")}.Zip())
	l.make(overrides.Change{Values: data.Values{"enemy.ogre.health": data.Number(9)}})
	l.tap(ebiten.KeyEscape)
	l.click("Leave the pack")
	if l.wait(data.TickRate); !l.game.InPack() {
		t.Fatal("the pack is left with no question")
	}
	if l.inLab("Discard"); l.game.InPack() || l.options.Values.Edits() > 0 {
		t.Errorf("%d edits are left, in %s", l.options.Values.Edits(), l.game.Place())
	}
}

func TestARoomIsPlayedAsItsPackWillBeWhereverTheLabWasOpened(t *testing.T) {
	t.Chdir(t.TempDir())
	l := sit(t, "")
	l.game.Settings().Difficulty = "hard"
	l.game.NewMission(1, 0)
	l.tap(ebiten.KeyEscape)
	l.tap(ebiten.KeyF1)
	l.make(overrides.Change{Values: data.Values{"enemy.ogre.extends": data.Typed("brute")}, Files: pack.Files{"scenarios/pit.toml": []byte(pit)}})
	l.inLab("Pack", "edit pit", "Play the room")
	friend := sit(t, "")
	friend.dropFile("pack.zip", l.savedPack())
	if got, want := friend.course(), l.course(); got != want {
		t.Errorf("the pack gives %s, not %s", got, want)
	}
}
