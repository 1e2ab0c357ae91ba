package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// lay writes files, given as a name and then a text. A text that begins with
// "-> " makes a link.
func lay(t testing.TB, files ...string) {
	t.Helper()
	for i := 0; i < len(files); i += 2 {
		if err := os.MkdirAll(filepath.Dir(files[i]), 0o777); err != nil {
			t.Fatal(err)
		}
		if target, link := strings.CutPrefix(files[i+1], "-> "); link {
			if err := os.Symlink(target, files[i]); err != nil {
				t.Skip(err) // Windows allows links to few users
			}
		} else if err := os.WriteFile(files[i], []byte(files[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

// wantRemarks checks the folder d, which must pass.
func wantRemarks(t *testing.T, want ...string) {
	t.Helper()
	var out, remarks strings.Builder
	if status := Run([]string{"check", "d"}, Terminal{Out: &out, Err: &remarks}); status != 0 || out.String() != "d: ok\n" {
		t.Fatalf("status %d: %s%s", status, &out, &remarks)
	}
	if diff := cmp.Diff(strings.Join(want, "\n"), strings.TrimSpace(filepath.ToSlash(remarks.String()))); diff != "" {
		t.Error(diff)
	}
}

func TestEveryReaderFollowsALinkToAFolderOrAFile(t *testing.T) {
	for _, sub := range []string{"mine", "mine/deeper", "tuning", "presets", "scenarios", "tattoos", "looks", "looks/districts", "poses", "sounds"} {
		up := "-> " + strings.Repeat("../", strings.Count(sub, "/")+1)
		for link, target := range map[string]string{sub: up + "common", sub + "/x.toml": up + "../common/x.toml"} {
			t.Chdir(t.TempDir())
			lay(t, "common/x.toml", "\nmistake = 1", "d/"+link, target)
			fail(t, "", "check d", filepath.FromSlash("d/"+sub+"/x.toml:2: mistake"))
		}
	}
}

func TestALinkedFolderIsPlayedInTheOrderOfItsName(t *testing.T) {
	t.Chdir(t.TempDir())
	lay(t, "common/x.toml", "ring.slots = 2\nenemy.thug.health = 1", "d/m", "-> ../common",
		"d/a.toml", "enemy.thug.health = 2", "d/z.toml", "ring.slots = 3")
	linked := succeed(t, "", "sim --json --data d")[0]
	if typed := succeed(t, "", "sim --json --set ring.slots=3 --set enemy.thug.health=1")[0]; linked != typed {
		t.Errorf("got %s\nwant %s", linked, typed)
	}
}

func TestLinksThatAddNothingAreNamedAndChangeNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	lay(t, "Cargo.toml", "[package]\nedition = 1", "d/presets/p.toml", "ring.slots = 1", "common/x.toml", "",
		"d/favourites", "-> presets", "d/gone", "-> nowhere", "d/one", "-> ../common", "d/self", "-> .", "d/two", "-> ../common",
		"d/up", "-> ..", "common/back", "-> ../d", "d/knot", "-> knot", "d/.#lock.toml", "-> editor@host")
	wantRemarks(t,
		"d/gone: warning: skipped: the link to nowhere is broken: no such file or directory",
		"d/knot: warning: skipped: the link to knot is broken: too many levels of symbolic links",
		"d/favourites: warning: skipped: the same folder is read as d/presets",
		"d/self: warning: skipped: the link leads back to a folder that holds it",
		"d/two: warning: skipped: the same folder is read as d/one",
		"d/up: warning: skipped: the link leads back to a folder that holds it",
		"d/one/back: warning: skipped: the link leads back to a folder that holds it",
	)
	if with, without := succeed(t, "", "sim --json --data d")[0], succeed(t, "", "sim --json")[0]; with != without {
		t.Errorf("got %s\nwant %s", with, without)
	}
}

func TestABrokenLinkToADataFileIsAFault(t *testing.T) {
	for _, file := range []string{"d/x.toml", "d/presets/x.toml", "d/looks/x.toml", "d/sounds/x.toml"} {
		t.Chdir(t.TempDir())
		lay(t, file, "-> gone.toml")
		fail(t, "", "check d", filepath.FromSlash(file)+": the link to gone.toml is broken")
	}
}

func TestAFolderIsFoundFromAWorkingDirectoryThatIsALink(t *testing.T) {
	t.Chdir(t.TempDir())
	lay(t, "far/d/x.toml", "mistake = 1", "far/work/notes.txt", "", "near", "-> far/work")
	here, _ := filepath.Abs("near")
	t.Chdir(here)
	fail(t, "", "check ../d", "x.toml:1: mistake")
}

func TestCheckNamesBothFilesThatSetAKeyAndTheOneThatWins(t *testing.T) {
	t.Chdir(t.TempDir())
	lay(t, "d/a.toml", "ring.radius = 60\nring.slots = 1", "d/b/c.toml", "[Ring]\n\nSlots = 2", "d/b.toml", "ring = { slots = 3 }",
		"d/presets/p.toml", "ring.slots = 4", "d/presets/q.toml", "ring.slots = 5",
		"d/looks/a.toml", "look.thug.build = { scale = 2, hips = 1 }", "d/looks/b.toml", "[look.thug.build]\nscale = 3",
		"d/poses/a.toml", "[[clip.thug.idle.keys]]\nat = 0\n[[clip.thug.idle.keys]]\nat = 1", "d/poses/b.toml", "clip.thug.idle.keys = [{ at = 0 }]",
		"d/sounds/a.toml", "sound.hit.gain = 1", "d/sounds/b.toml", "sound.hit.gain = 1")
	wantRemarks(t,
		"d/a.toml:2: warning: ring.slots has no effect here: d/b.toml:1 sets it too, and wins",
		"d/b/c.toml:3: warning: ring.slots has no effect here: d/b.toml:1 sets it too, and wins",
		"d/looks/a.toml:1: warning: look.thug.build.scale has no effect here: d/looks/b.toml:2 sets it too, and wins",
		"d/poses/a.toml:1: warning: clip.thug.idle.keys has no effect here: d/poses/b.toml:1 sets it too, and wins",
		"d/sounds/a.toml:1: warning: sound.hit.gain has no effect here: d/sounds/b.toml:1 sets it too, and wins",
	)
	if files, typed := succeed(t, "", "sim --json --data d")[0], succeed(t, "", "sim --json --set ring.slots=3 --set ring.radius=60")[0]; files != typed {
		t.Errorf("the winner that was named did not win: %s", files)
	}
}

func TestAFileOverAnExportIsOnlyNotedUntilAnEditIsLost(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "", "export d")
	wantRemarks(t)

	lay(t, "d/a.toml", "ring.slots = 2\nring.radius = 50", "d/tuning/crowd.toml", "[ring]\nslots = 6\nradius = 68")
	wantRemarks(t, "d/a.toml:1: note: ring.slots wins over the exported d/tuning/crowd.toml:2 (2 keys in all)")

	lay(t, "d/tuning/crowd.toml", "[ring]\nslots = 6\nradius = 99")
	wantRemarks(t,
		"d/tuning/crowd.toml:3: warning: ring.radius has no effect here: d/a.toml:2 sets it too, and wins",
		"d/a.toml:1: note: ring.slots wins over the exported d/tuning/crowd.toml:2",
	)
}

func TestCheckNamesTheFilesThatNothingReads(t *testing.T) {
	t.Chdir(t.TempDir())
	lay(t, "d/looks/mine/x.toml", "", "d/mine.toml", "ring.slots = 2\nname = 'My tuning'", "d/presets/P.toml", "#", "d/presets/p.toml", "#",
		"d/notes.txt", "", "d/ogre.toml.txt", "", "d/tattoos/hawk.toml", "")
	want := []string{
		"d/looks/mine: warning: skipped: only the files directly in d/looks are read",
		"d/ogre.toml.txt: warning: skipped: the name must end in .toml",
		"d/mine.toml:2: warning: skipped: the key name makes this file a scenario, and those belong in scenarios/",
	}
	if presets, _ := os.ReadDir("d/presets"); len(presets) == 2 {
		want = append(want, "d/presets/P.toml: warning: skipped: d/presets/p.toml has the same name, and wins")
	}
	wantRemarks(t, append(want, "d/tattoos/hawk.toml: warning: the file is empty")...)
}

func TestALoneFileOfMediaIsCheckedWithItsFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	lay(t, "looks/districts/x.toml", "district.neon.floor = '#102030'", "d/looks/districts/x.toml", "\n[District.Neon]\nFloor = 'mauve'")
	succeed(t, "", "check looks/districts/x.toml")
	fail(t, "", "check d/looks/districts/x.toml", "x.toml:3: district.neon.floor")
}

// BenchmarkCheck should take ten times as long, at most, for ten times the files.
func BenchmarkCheck(b *testing.B) {
	kinds := []string{"kN.toml", "[enemy.kN]\nextends = 'thug'\nhealth = 1N"}
	presets := []string{"presets/pN.toml", "enemy.thug.health = 1N\nbase.enemy.tempo = 1.2"}
	scenarios := []string{"scenarios/sN.toml", "map = 'P.t'\nlegend.t = 'own'\nset.enemy.own.extends = 'thug'"}
	looks := []string{"looks/kN.toml", "[look.kN]\nbuild.scale = 1.1"}
	for _, sort := range []struct {
		name  string
		files []string
	}{{"kinds", kinds}, {"presets", presets}, {"scenarios", scenarios}, {"looks", looks}, {"all", slices.Concat(kinds, presets, scenarios, looks)}} {
		for _, n := range []int{90, 900} {
			b.Run(fmt.Sprintf("%s/%d", sort.name, n), func(b *testing.B) {
				b.Chdir(b.TempDir())
				for i := range n {
					for pair := range slices.Chunk(sort.files, 2) {
						lay(b, strings.ReplaceAll(pair[0], "N", fmt.Sprint(i)), strings.ReplaceAll(pair[1], "N", fmt.Sprint(i)))
					}
				}
				for b.Loop() {
					if Run([]string{"check", "."}, Terminal{Out: io.Discard, Err: os.Stderr}) != 0 {
						b.FailNow()
					}
				}
			})
		}
	}
}

func TestCheckNamesMistakesInWhatMissionsUse(t *testing.T) {
	const room = "map = 'SP.g'\nlegend.g = 'thug'\n"
	for _, c := range []struct{ file, text, words string }{
		{"mission.toml", "mission.bosses = ['duelsit']", `unknown scenario "duelsit"; did you mean "duelist"?`},
		{"scenarios/a.toml", room + "arena.boss = 'duelsit'", `the scenario a: arena.boss: unknown kind "duelsit"; did you mean "duelist"?`},
		{"scenarios/a.toml", room + "objective = 'captur'", `a.toml:3: objective: unknown name "captur"; did you mean "capture"?`},
		{"scenarios/a.toml", room + "room.districts = ['neno']", `a.toml:3: room.districts: unknown name "neno"; did you mean "neon"?`},
		{"scenarios/a.toml", "map = 'SP.g'\nlegend.g = 'gaol'", `did you mean "goal"?`},
		{"scenarios/a.toml", "map = 'SP.g'\nlegend.g = 'elite goal'", "a goal is a place"},
		{"scenarios/a.toml", "map = 'SP.g'\nlegend.g = 'sleeping prop crate'", "a prop or a zone takes no word before it"},
		{"scenarios/a.toml", "map = 'SP.g'\nlegend.g = 'sleeping watching thug'", "neither sleeping nor patrolling"},
		{"scenarios/a.toml", room + "[objective]\ntype = 'hunt'", "an objective is one word"},
		{"scenarios/a.toml", "map = 'SP.g'\nlegend.g = 'goal'", "a.toml:2: legend.g: a goal is for a scenario that has an objective"},
	} {
		t.Chdir(t.TempDir())
		write(t, "mine/"+c.file, c.text)
		fail(t, "", "check mine", c.words)
	}
}
