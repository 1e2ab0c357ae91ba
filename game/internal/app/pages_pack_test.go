package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/adrg/xdg"
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/pack"
)

// packCalled has a room that is played first, an arena and some campaigns, with a title and a text wherever one can go.
func packCalled(title, text string, campaigns int) pack.Files {
	tuning := fmt.Appendf(nil, "pack = { title = %q, room = 'pit' }\nbase.campaign.rooms = ['pit', 'rest', 'pit']\n", title)
	tuning = fmt.Appendf(tuning, "line.a = { campaign = 'c0', when = 'opening', text = %q }\nline.b = { campaign = 'c0', when = 'ending', text = %[1]q }\n", text)
	for i := range campaigns {
		tuning = fmt.Appendf(tuning, "campaign.c%d = { title = %q, text = %q }\n", i, title, text)
	}
	pit := fmt.Sprintf("name = %q\nmap = '''\n##S##\n#.t.#\n#.P.#\n#####'''\nlegend.t = 'thug'\n", title)
	return pack.Files{"a.toml": tuning, "scenarios/pit.toml": []byte(pit), "scenarios/ring.toml": fmt.Appendf([]byte(pit), "arena.idea = %q", text)}
}

// download puts a pack among the downloads, which are the test's own.
func download(t testing.TB, files pack.Files) {
	downloads := xdg.UserDirs.Download
	t.Cleanup(func() { xdg.UserDirs.Download = downloads })
	xdg.UserDirs.Download = t.TempDir()
	check(t, os.WriteFile(filepath.Join(xdg.UserDirs.Download, "a.zip"), files.Zip(), 0o644))
}

// tourPack goes from the title through the pages of a pack and its first campaign.
func (l *sitting) tourPack(at func(page string), files pack.Files) {
	g := l.game
	download(l.t, files)
	l.click("Open a pack…")
	at("open a pack")
	g.PlayPack(files.Folder("a.zip"))
	l.viewer.session.Pause(true)
	at("")
	l.viewer.session.Pause(false)
	l.sweep()
	l.showResult()
	at("result")
	g.ToTitle()
	at("menu")
	g.NewCampaign("c0")
	if l.wait(1); l.screens.Page() != "" {
		at("room")
		l.tap(ebiten.KeyEnter)
	}
	l.screens.Pause()
	at("pause")
	l.click("Back to the rooftop")
	l.pauseThen("Campaigns")
	at("campaigns")
	l.tap(ebiten.KeyArrowDown, ebiten.KeyEnter)
	at("campaign")
	run := *g.Contents().Campaigns[0].Run
	run.Path = []int{0, 1, 2}
	g.EnterRoom(run)
	l.sweep()
	l.until("an end", func() bool { return l.screens.Page() != "" })
	if l.screens.Page() != "result" {
		at("ending")
		l.click("Back")
	}
	at("result")
}

func TestAPacksTextCannotOverflowAPage(t *testing.T) {
	for words, campaigns := range map[string]int{strings.Repeat("W", 160): 1, "": 1000, strings.Repeat("\u202eשלום \b<b>{attack} مرحبا\n", 5): 1} {
		l := sit(t, "")
		l.tourPack(func(page string) {
			if l.look(); l.screens.Page() != page {
				t.Fatalf("the tour is under %q, and not %q", l.screens.Page(), page)
			}
			l.eachView(func(view string) {
				l.show(ebiten.KeyControl)
				u := l.screens.Widgets()
				flaws := slices.DeleteFunc(u.Flaws(), func(flaw string) bool { return words != "" && strings.HasSuffix(flaw, `…" is cut short`) })
				if len(flaws) > 0 || strings.ContainsAny(strings.Join(u.Texts(), ""), "\u202e\n\b") {
					t.Errorf("%q at %s, with %.9q: %q", page, view, words, flaws)
				}
			})
		}, packCalled(words, words, campaigns))
	}
}

func TestThereIsAWayOutOfAPackWhoseOwnPlacesAreNonsense(t *testing.T) {
	for _, nonsense := range []string{"map = 'P'", "map = 'SPb'\nlegend.b = 'brute'\nendless = true\nset.enemy.hero.health = 1", "map = 'P~S'\nobjective = 'hunt'"} {
		text := []byte(nonsense)
		folder := pack.Files{"scenarios/hub.toml": text, "scenarios/tutorial.toml": text, "scenarios/gauntlet.toml": text}.Folder("a.zip")
		l := sit(t, "")
		for _, to := range []func(){l.game.ToHub, l.game.ToTutorial, l.game.ToTitle} {
			l.game.PlayPack(folder)
			l.wantWords("IN THIS PACK")
			to()
			if l.wait(5 * data.TickRate); l.screens.Page() == "mission" { // the hero has been knocked into the door
				l.click("Back")
			}
			l.screens.Pause()
			l.look()
			l.reach("Leave the pack")
			l.click("Leave the pack")
			if l.wait(1); l.game.InPack() || l.game.Place() != flow.Title || l.viewer.folder != (data.Folder{}) {
				t.Fatalf("with %q the player is in %s", nonsense, l.game.Place())
			}
		}
	}
}
