package app

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/ui"
	"outnumbered/input"
)

func (l *sitting) labKey(key ebiten.Key) {
	l.update(input.Reading{}, ui.Input{Keys: []ebiten.Key{key}}, oneTick)
	l.wait(data.TickRate / 2)
}

// friend saves the pack, and drops it on another's game.
func (l *sitting) friend() *sitting {
	l.t.Helper()
	l.labKey(ebiten.KeyF3)
	saved, _ := filepath.Glob("*.zip")
	if len(saved) == 0 {
		l.t.Fatalf("no pack is saved: %q", l.viewer.lab.Widgets().Texts())
	}
	zipped, err := os.ReadFile(saved[len(saved)-1])
	check(l.t, err)
	friend := sit(l.t, "")
	friend.dropFile("p.zip", zipped)
	return friend
}

// wantFriendToGetIt returns the friend, with the lab open.
func (l *sitting) wantFriendToGetIt() *sitting {
	l.t.Helper()
	friend, mine := l.friend(), l.viewer.session.Fight()
	theirs := friend.viewer.session.Fight()
	differing := theirs.Tuning().Diff(mine.Tuning())
	delete(differing, "pack.room")
	delete(differing, "pack.seed")
	if len(differing) > 0 || theirs.Scenario().Name != mine.Scenario().Name {
		l.t.Fatalf("the friend has %q with %v, and the designer %q", theirs.Scenario().Name, differing, mine.Scenario().Name)
	}
	friend.tap(ebiten.KeyF1)
	friend.wait(1)
	return friend
}

func setting(key, value string) overrides.Change {
	return overrides.Change{Values: data.Values{key: data.Typed(value)}}
}

func TestAPackThatIsPassedBackAndForthIsAlwaysTheFightInHand(t *testing.T) {
	second := designing(t).wantFriendToGetIt()
	second.make(setting("director.wait", "2")) // the room's own
	second.wantFriendToGetIt()

	resumed := second.reload()
	check(t, resumed.options.Values.Reset("director.wait"))
	resumed.inLab("Pack", "edit pit", "Play the room")
	third := resumed.wantFriendToGetIt()

	third.dropFile("alley.toml", []byte("name = \"Mine\"\nmap = \"P.o\"\nlegend.o = \"ogre\""))
	fourth := third.wantFriendToGetIt()
	fourth.make(setting("campaign.night.rooms", "pit"))
	if place := fourth.friend().game.Place(); place != flow.Mission {
		t.Errorf("a pack that has gained a campaign opens on %s", place)
	}
}

func TestTheLabsValuesWinOverAFileOfAnyName(t *testing.T) {
	t.Chdir(t.TempDir())
	l := sit(t, "lab")
	l.dropFile("p.zip", pack.Files{"änderungen.toml": []byte("ring.slots = 3\npack.room = \"alley\"")}.Zip())
	l.make(setting("ring.slots", "9"))
	l.wantFriendToGetIt()
}

func TestAPackOfARecordingHasItsValues(t *testing.T) {
	t.Chdir(t.TempDir())
	var file bytes.Buffer
	played := sit(t, "scenario=alley&enemy.thug.health=7")
	played.wait(100)
	check(t, played.viewer.session.Live().Save(&file))
	l := sit(t, "lab")
	l.dropFile("fight.rec", file.Bytes())
	l.wantFriendToGetIt()
}

func TestAPackFromTheRooftopOpensOnItsOwnRooftop(t *testing.T) {
	t.Chdir(t.TempDir())
	l := sit(t, "")
	l.game.ToHub()
	l.tap(ebiten.KeyF1)
	l.make(setting("ring.slots", "9"))
	if place := l.friend().game.Place(); place != flow.Hub {
		t.Errorf("it opens on %s", place)
	}
}

func TestNoOneKeyCostsADraft(t *testing.T) {
	for _, key := range []ebiten.Key{ebiten.KeyZ, ebiten.KeyB} {
		first := sit(t, "lab")
		first.make(setting("enemy.ogre.extends", "brute"))
		second := first.reload()
		if second.labKey(key); second.reload().options.Values.Tuning().Kind("ogre") == nil {
			t.Errorf("%s does", key)
		}
	}
}

func TestADraftComesBackOnlyOverThePackThatItWasMadeOver(t *testing.T) {
	one, _ := pack.Files{"a.toml": []byte(`pack.room = "alley"`)}.Fragment()
	other, _ := pack.Files{"a.toml": []byte(`pack.room = "turns"`)}.Fragment()
	first := sit(t, "?lab"+one)
	first.make(setting("ring.slots", "9"))
	for link, back := range map[string]bool{one: true, other: false} {
		o := linked(t, "?lab"+link)
		o.Store = first.store
		if sitWith(t, o).wait(2); o.Values.Edited("ring.slots") != back {
			t.Errorf("over %s, that it is back is %v", o.Values.Tuning().Pack.Room, !back)
		}
	}
}

func TestTryingACampaignStartsItAfreshAndLeavesItsProgressAlone(t *testing.T) {
	l := designing(t)
	l.make(overrides.Change{Values: data.Values{"campaign.night.rooms": data.Typed("rest,pit"), "pack.title": data.Typed("Night")}})
	for range 2 {
		l.inLab("Try the pack")
		run := l.game.Run().Clone()
		if len(run.Path) != 1 {
			t.Fatalf("it starts in room %d", len(run.Path))
		}
		run.Path = append(run.Path, 1)
		l.game.EnterRoom(run)
		l.tap(ebiten.KeyF1)
		l.wait(2)
	}
	if standing := l.game.Standing("Night", "night"); standing.Run != nil {
		t.Error("the pack itself has a run under way")
	}
}
