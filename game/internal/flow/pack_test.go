package flow

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/example"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/save"
)

const (
	pit = "name = 'The pit'\nmap = '''\n####S####\n#...o...#\n#...P...#\n#########'''\nlegend.o = 'ogre'\n"

	ogre  = "enemy.ogre = { extends = 'thug', hint = 'Ogre: mind it.' }\n"
	climb = `
campaign.climb = { title = "The climb", rooms = ["pit", "reward", "pit"] }
line.a = { campaign = "climb", when = "opening", text = "Up." }
line.b = { campaign = "climb", when = "room", room = 3, text = "Nearly." }
line.c = { campaign = "climb", when = "ending", text = "There." }
`
)

func packOf(name, tuning string) data.Folder {
	return pack.Files{
		"mine.toml": []byte(ogre + tuning), "scenarios/pit.toml": []byte(pit), "scenarios/ring.toml": []byte(pit + "arena.boss = 'ogre'"),
	}.Folder(name)
}

func (s *sitting) reachRoom(number int) {
	s.t.Helper()
	s.until("a door", func() bool { return len(s.Run().Path) == number })
}

// mainGame is all that the store holds but for the packs' own.
func (s *sitting) mainGame() string {
	s.Finish()
	s.Refresh()
	stored, err := save.Open(s.store)
	check(s.t, err)
	stored.Ledgers = nil
	files, _ := filepath.Glob(s.store.Where("*"))
	text, _ := json.Marshal(files)
	return string(stored.Export()) + string(text)
}

func TestNothingThatIsDoneInAPackChangesTheMainGame(t *testing.T) {
	s := newPlayer(t)
	s.LeaveTutorial()
	s.Progress().Tattoos, s.Progress().Worn = []string{"anvil"}, []string{"anvil"}
	s.NewMission(4, 0)
	before := s.mainGame()

	s.PlayPack(packOf("a.zip", climb+"mission.rooms = 1\nmission.bosses = ['ring', 'ring', 'ring']"))
	if worn := s.local.Overrides().Sources().Tattoos; len(worn) > 0 || s.SavedMissions() != nil {
		t.Errorf("the main game's %v and %v are in the pack", worn, s.SavedMissions())
	}
	if r := s.finish(); r.Outcome != frame.Win || r.Disqualified || s.Offer() != nil {
		t.Fatalf("%+v, and the offer %+v", r, s.Offer())
	}
	s.ToTutorial()
	s.LeaveTutorial()
	s.ReadOpening()
	ring := s.Contents().Arenas[0]
	s.ToArena(ring)
	if !s.finish().NewBest || s.CanWatch(ring, save.PresentScoring) {
		t.Error("a pack's arena should keep a score, and no recording")
	}
	s.NewDaily(s.Today())
	s.GiveUp(s.SavedMissions())
	s.NewMission(4, 0)
	s.reachLast()
	s.win()
	s.until("a tattoo", func() bool { return len(s.Progress().Tattoos) > 0 })
	s.PlayPack(example.Folder())
	s.step(10 * data.TickRate)
	s.LeavePack()

	if after := s.mainGame(); after != before || s.InPack() || s.Place() != Hub {
		t.Errorf("the save was\n%s\nand is\n%s", before, after)
	}
	if s.Start(); s.Place() != Mission || s.Run().Seed != 4 || s.Fight().Tuning().Kind("ogre") != nil {
		t.Errorf("the mission is not there to go on with, in %s", s.Place())
	}
}

func (s *sitting) reachLast() {
	run := s.Run().Clone()
	run.Path = []int{len(run.Rooms) - 1}
	s.replaceRun(*s.Run(), run)
}

func TestAFoldersCampaignIsApartAndTheRestOfItIsNot(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, packOf("", climb).Files))
	s := newPlayer(t)
	var err error
	s.inUse, err = readFolder(data.Folder{Dir: dir})
	check(t, err)
	s.home = s.folder
	s.LeaveTutorial()
	before := s.mainGame()
	s.NewCampaign(s.Contents().Campaigns[0].Name)
	s.finish()
	s.ToHub()
	if s.mainGame() != before || s.Contents().Campaigns[0].Wins != 1 {
		t.Errorf("%+v, and the save is %s", s.Contents(), s.mainGame())
	}
	s.PlayPack(example.Folder())
	s.LeavePack()
	s.NewMission(1, 0)
	if s.step(1); s.save.Progress.Missions != 1 || !s.disqualified || s.Fight().Tuning().Kind("ogre") == nil {
		t.Error("a folder's mission should be the main game's, and marked")
	}
}

func TestACampaignIsKnownByItsPacksTitleAndGoesOnFromItsDoor(t *testing.T) {
	const titled = climb + "pack.title = 'Mine'\n"
	s := newPlayer(t)
	s.PlayPack(packOf("a.zip", titled))
	told := s.Prelude()
	s.reachRoom(3)
	if told = append(told, s.Prelude()...); !s.DoorSaved() || !slices.Equal(told, []string{"Up.", "Nearly."}) || len(s.Run().Build(1)) != 2 {
		t.Fatalf("it has told %q, and given %v", told, s.Run().Build(1))
	}
	for _, c := range []struct {
		name, tuning string
		room         int
	}{
		{"a.zip", climb + "pack.title = 'Theirs'", 1},
		{"a.zip", climb, 1},
		{"a (1).zip", titled, 3},
		{"v2.zip", strings.Replace(titled, `"reward", "pit"`, `"ring", "ring", "pit"`, 1), 3},
	} {
		s = s.again()
		if s.PlayPack(packOf(c.name, c.tuning)); len(s.Run().Path) != c.room {
			t.Fatalf("%+v is in room %d", c, len(s.Run().Path))
		}
	}
	score := s.finish().Mission.Score
	if got := s.Story(data.AtEnding); !slices.Equal(got, []string{"There."}) {
		t.Errorf("it ends with %q", got)
	}
	s.ToHub()
	if got := s.Story(data.AtOpening); slices.Contains(got, "Up.") || len(got) == 0 {
		t.Errorf("a mission opens with %q", got)
	}
	if got := s.again().Standing("Mine", "climb"); got.Run != nil || got.Wins != 1 || got.Attempts != 1 || got.Best.Score != score {
		t.Errorf("%+v", got)
	}
}

func TestAPacksRoomIsTheVeryFightThatItsDesignerHad(t *testing.T) {
	folder := packOf("a.zip", climb+"pack = { room = 'pit', seed = 77 }")
	src := folder.Sources()
	src.Scenario = "pit"
	loaded, err := data.Load(src)
	check(t, err)
	want := fight.New(fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: 77})

	s := newPlayer(t)
	s.Settings().Difficulty, s.Settings().Invincible = "hard", true
	s.SetPlayers(2)
	s.ToTitle()
	s.PlayPack(folder)
	for attempt := range 2 {
		for range 300 {
			s.Step(func(*frame.Frame) []combat.Command { return nil })
			if attempt == 0 {
				want.Step(fight.Input{})
			}
		}
		if s.local.Snapshot().Hash() != want.Hash() {
			t.Errorf("attempt %d is another fight", attempt+1)
		}
		s.Retry()
	}
}

func TestAPackThatCannotBePlayedLeavesTheGameAsItWas(t *testing.T) {
	s := newPlayer(t)
	s.NewMission(1, 0)
	for _, files := range []pack.Files{{"a.toml": []byte("ring.slots = -1")}, {"scenarios/hub.toml": []byte("map = '.'")}} {
		if s.PlayPack(files.Folder("a.zip")); s.InPack() || s.Place() != Mission || len(s.News()) != 1 || !s.DoorSaved() {
			t.Errorf("%s has led to %s", files, s.Place())
		}
	}
}

func TestALabelIsOneShortLineOfWhatCanBeSeen(t *testing.T) {
	for text, want := range map[string]string{
		" a\x00\n\tb\u202e\u200bc ": "a bc", "\u2066\u2069": "", strings.Repeat("é", 1000): strings.Repeat("é", 47) + "…",
	} {
		if got := Label(text); got != want {
			t.Errorf("%q, not %q", got, want)
		}
	}
}
