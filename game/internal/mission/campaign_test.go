package mission_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/pack"
)

func packOf(files map[string]string) data.Sources {
	all := pack.Files{}
	for name, text := range files {
		all[name] = []byte(text)
	}
	return all.Folder("mine.zip").Sources()
}

// drawing is a scenario in which t is a thug. Slashes part the rows of its map.
func drawing(rows, more string) string {
	return fmt.Sprintf("map = \"\"\"\n%s\n\"\"\"\nlegend.t = 'thug'\n%s", strings.ReplaceAll(rows, "/", "\n"), more)
}

func campaignOf(t *testing.T, files map[string]string, players int) (*mission.Content, *mission.Run) {
	t.Helper()
	c, err := mission.Open(packOf(files), mission.FromFiles)
	if err != nil {
		t.Fatal(err)
	}
	run, err := c.NewCampaign("mine", 1, players)
	if err == nil {
		err = run.Validate()
	}
	if err != nil {
		t.Fatal(err)
	}
	return c, run
}

func TestAnyRoomThatCanBeDrawnIsPlayedAsItStandsAndCanBeLeft(t *testing.T) {
	t.Parallel()
	const wave = "[[wave]]\nenemies = { thug = 2 }"
	rooms := map[string]string{
		"no_entrance":     drawing("#######/#.t...#/#...P.#/#######", ""),
		"no_rim":          drawing("t...../....../...P..", ""),
		"south_entrance":  drawing("######/#...P#/#....#/##S###", wave),
		"one_row":         drawing("P.....t", ""),
		"one_cell":        drawing("P", ""),
		"island":          drawing("S..t~~~~/~~~~~~~~/~~~~~.P.", wave),
		"entrance_bridge": drawing("..P.S...t", ""),
		"nobody":          drawing("##S##/#...#/#.P.#/#####", ""),
		"allies":          drawing("..a../..P..", "legend.a = 'ally thug'"),
		"nothing_to_hold": drawing("...../..P..", "objective = 'protect'"),
		"empty_wave":      drawing("S..../..P..", "[[wave]]\nenemies = { thug = 0 }"),
		"only_a_goal":     drawing("g..../..P..", "objective = 'capture'\nlegend.g = 'goal'\nset.objectives.capture = 1"),
		"only_a_runner":   drawing("S....../......./...P...", "objective = 'hunt'"),
		"endless_hold":    drawing("S....../......./...P...", "objective = 'survive'\nendless = true\nset.objectives.survive = 5"),
		"floor_falls":     drawing("........./....z..../........./........./........./t...P....", "legend.z = 'zone pit'"),
	}
	for name, text := range rooms {
		for players := 1; players <= 2; players++ {
			c, run := campaignOf(t, map[string]string{
				"scenarios/room.toml": text, "scenarios/end.toml": yard("thug"),
				"mine.toml": "campaign.mine.rooms = ['room', 'end']\nassist.invincible = true\n[zone.pit]\nradius = 40\ndrops = true\neffects = []",
			}, players)
			drawn, _ := c.Level(run, players)
			alone, err := data.Load(c.Sources(run, players))
			if err != nil {
				t.Fatal(name, err)
			}
			want, _ := alone.Scenario.Map.MarshalText()
			if got, _ := drawn.Setup.Scenario.Map.MarshalText(); string(got) != string(want) {
				t.Errorf("%s has become\n%s", name, got)
			}
			_, err = c.Play(run, mission.Model{Bot: "reader", Players: players, Ticks: 90 * data.TickRate})
			if err != nil || run.Outcome != frame.Win {
				t.Errorf("%s, for %d: a %s in room %d: %v", name, players, run.Outcome, len(run.Path), err)
			}
		}
	}
}

func TestACampaignsRoomKeepsItsOwnWavesObjectiveNameAndValues(t *testing.T) {
	t.Parallel()
	c, run := campaignOf(t, map[string]string{
		"mine.toml": "campaign.mine.rooms = ['pit', 'pit']",
		"scenarios/pit.toml": drawing("S..../..P..", "name = 'The pit'\ndistrict = 'spire'\nobjective = 'survive'\n"+
			"set.mission.heat = 2\nset.build.upgrades = ['cinder']\nset.ring.slots = 3\n[[wave]]\nenemies = { brute = 1 }"),
	}, 1)
	run.Path, run.Builds = []int{0, 1}, [][]string{{"cinder"}}
	level := levelOf(t, c, run, 1)
	s, tuning := level.Setup.Scenario, level.Setup.Tuning
	got := fmt.Sprintln(s.Name, s.District, s.Objective, s.Waves, tuning.Mission.Heat, tuning.Mission.Progress, tuning.Build.Upgrades, tuning.Ring.Slots)
	if want := "The pit spire survive [{map[brute:1]}] 2 0 [cinder cinder] 3\n"; got != want {
		t.Errorf("it is %s", got)
	}
}

func TestACampaignHasItsRoomsInOrderWithWordsForAMissions(t *testing.T) {
	t.Parallel()
	plan := func(keys string) (words []string) {
		_, run := campaignOf(t, map[string]string{"mine.toml": "[campaign.mine]\n" + keys, "scenarios/reward.toml": yard("thug")}, 1)
		for _, room := range run.Rooms {
			words = append(words, fmt.Sprint(room.Type, ":", room.District))
		}
		return words
	}
	const rooms = "rooms = ['rest', 'furnace', 'elites', 'reward', 'practice', 'fight']\n"
	for keys, want := range map[string]string{
		"title = 'Bare'":                        "fight:neon rest:neon boss:neon",
		rooms:                                   "rest:foundry boss:foundry elites:foundry fight:neon passage:neon fight:neon",
		rooms + "districts = ['spire', 'neon']": "rest:spire boss:spire elites:spire fight:neon passage:neon fight:neon",
	} {
		if got := strings.Join(plan(keys), " "); got != want {
			t.Errorf("%s gives %s", keys, got)
		}
	}
}

func TestACampaignCarriesHealthAndUpgradesThroughEverySortOfRoom(t *testing.T) {
	t.Parallel()
	c, run := campaignOf(t, map[string]string{
		"mine.toml":           "campaign.mine.rooms = ['reward', 'fight', 'rest', 'boss', 'end']\nenemy.chief = { extends = 'thug', boss = true }",
		"scenarios/boss.toml": yard("chief"), "scenarios/end.toml": yard("thug"),
	}, 1)
	report, err := c.Play(run, mission.Model{Bot: "reader", Players: 1, Ticks: 300 * data.TickRate})
	if err != nil || run.Outcome != frame.Win || len(run.Build(1)) != 4 || len(report.Rooms[1].Enemies) == 0 || report.Rooms[3].Boss != "chief" {
		t.Fatalf("%+v, with %v: %v", report, run.Build(1), err)
	}
	run.Outcome, run.Cleared, run.Carry[0].Health = "", false, 0.25
	if got := fight.New(levelOf(t, c, run, 1).Setup).Carry()[0].Health; got != 0.25 {
		t.Errorf("the hero comes in with %g", got)
	}
}

func TestWhatAPackCannotPlayIsRefusedAtItsLine(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("secret", []byte(yard("thug")), 0o644); err != nil {
		t.Fatal(err)
	}
	const mine, line = "campaign.mine.", "campaign.mine.title = 'Mine'\nline.a = "
	for text, want := range map[string]string{
		mine + "rooms = []": "mine.toml:1: campaign.mine.rooms: a campaign has from 1 to 100 rooms",
		mine + "rooms = [" + strings.Repeat("'alley',", 101) + "]": "and this has 101",
		mine + "rooms = ['aley']":                                  `room 1 cannot be "aley", since there is no such scenario; did you mean "alley"?`,
		mine + "rooms = ['alley', 'endless']":                      "it is endless",
		mine + "rooms = ['alley', 'rest']":                         "a campaign ends by winning its last room",
		mine + "rooms = ['practice']":                              "it has nobody to beat",
		mine + "districts = ['neon', 'neon', 'neon', 'neon']":      "more districts than rooms",
		mine + "rooms = ['secret']":                                "no such scenario",
		mine + "rooms = ['./secret']":                              "with no folder and no .toml",
		"pack.room = 'secret'":                                     "pack.room: unknown scenario",
		"pack.room = './secret'":                                   "pack.room: unknown scenario",
		"mission.ambush = './secret'":                              "unknown scenario",
		"mission.bosses = ['secret']":                              "unknown scenario",
		line + "{ when = 'room', room = 1 }":                       "needs a campaign",
		line + "{ when = 'room', campaign = 'mine', room = 4 }":    "mine.toml:2: line.a.room: must be from 1 to 3",
		line + "{ when = 'lost', campaign = 'mine' }":              "lost is for the artist",
	} {
		if c, err := mission.Load(packOf(map[string]string{"mine.toml": text}), mission.FromFiles); c != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: want %q, got %v", text, want, err)
		}
	}
}

func TestASavedRunGoesOnInANewerEditionOfItsCampaign(t *testing.T) {
	t.Parallel()
	edition := func(rooms string) (*mission.Content, *mission.Run) {
		return campaignOf(t, map[string]string{"mine.toml": "campaign.mine.rooms = " + rooms}, 1)
	}
	_, saved := edition("['brawl', 'alley', 'dozen']")
	saved.Path, saved.Cleared, saved.Due, saved.Score = []int{0, 1}, true, []int{1}, 7
	for rooms, want := range map[string]string{
		"['dozen', 'alley', 'rest', 'brawl']": "alley true [1]",
		"['brawl', 'dozen', 'alley']":         "dozen false []",
		"['brawl', 'alley']":                  "alley false []",
		"['dozen']":                           "dozen false []",
	} {
		c, _ := edition(rooms)
		run, err := c.Resume(*saved)
		if got := fmt.Sprint(run.Room().Layout, " ", run.Cleared, " ", run.Due); err != nil || run.Validate() != nil || run.Score != 7 || got != want {
			t.Errorf("with %s it is in %s: %v", rooms, got, err)
		}
	}
}

func TestMissionsUseTheLayoutsAndBossesOfAFolderOrAPack(t *testing.T) {
	t.Parallel()
	files := map[string]string{
		"scenarios/jetty.toml":  drawing("#####S#####/S.........S/#....P....#/###########", "room.districts = ['neon', 'foundry', 'spire']"),
		"scenarios/legion.toml": "name = 'My lair'\n" + yard("legion"),
		"scenarios/chief.toml":  "name = 'My chief'\n" + yard("duelist"),
		"mine.toml":             "mission.bosses = ['chief', 'furnace', 'legion']",
	}
	for _, src := range []data.Sources{{Dir: folder(t, files)}, packOf(files)} {
		c, err := mission.Open(src, mission.FromFiles)
		if err != nil {
			t.Fatal(err)
		}
		var found []string
		eachRoom(c, 1, func(run *mission.Run) {
			if room := run.Room(); room.Type == mission.Boss {
				found = append(found, levelOf(t, c, run, 1).Setup.Scenario.Name)
			} else if room.Layout == "jetty" && room.Ambush == "" {
				found = append(found, fmt.Sprint("width ", levelOf(t, c, run, 1).Setup.Scenario.Map.Width))
			}
		})
		if !slices.Contains(found, "My lair") || !slices.Contains(found, "My chief") || !slices.Contains(found, "width 11") {
			t.Errorf("the mission of %s has %q", src.Dir, found)
		}
	}
}

func TestEachLayoutIsCheckedWithItsOwnValuesAndNoOthers(t *testing.T) {
	t.Parallel()
	const borrower = "map = 'S.P.o'\nlegend.o = 'ogre'\nroom.districts = ['neon']\n"
	for _, name := range []string{"ab", "zz"} { // the first to be loaded with no [set], and the last
		files := map[string]string{"scenarios/aa.toml": borrower + "set.enemy.ogre.extends = 'thug'"}
		if _, err := mission.Load(packOf(files), mission.FromFiles); err != nil {
			t.Fatal(err)
		}
		files["scenarios/"+name+".toml"] = borrower
		_, err := mission.Load(packOf(files), mission.FromFiles)
		if err == nil || !strings.Contains(err.Error(), name+".toml:2") || !strings.Contains(err.Error(), "ogre") {
			t.Errorf("%s has another layout's kind, and the error is %v", name, err)
		}
	}
}
