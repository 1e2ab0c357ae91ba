package cli

import (
	"os"
	"strings"
	"testing"

	"outnumbered/data"
	"outnumbered/game/internal/pack"
)

func TestAPackGivesTheFightOfItsFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "mine/ogre.toml", "[enemy.ogre]\nextends = \"thug\"\nhealth = 77")
	write(t, "mine/presets/slow.toml", "enemy.ogre.tempo = 0.8")
	write(t, "mine/scenarios/pit.toml", "map = \"P....o\"\n[legend]\no = \"ogre\"")
	wantMatch(t, succeed(t, "", "pack mine --out mine.zip")[0], "^Wrote mine.zip")
	wantMatch(t, succeed(t, "", "check mine.zip")[0], "mine.zip: ok")
	const fight = "sim --json --scenario pit --preset slow --data "
	if zipped, loose := succeed(t, "", fight+"mine.zip")[0], succeed(t, "", fight+"mine")[0]; zipped != loose {
		t.Errorf("the pack gives %s, and its folder %s", zipped, loose)
	}
	if left, _ := os.ReadDir("."); len(left) != 2 {
		t.Errorf("the pack has been unpacked: %v", left)
	}
}

func TestAWholeExportIsWithinAPacksLimits(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "", "export all")
	files, err := pack.Collect(data.Folder{Dir: "all"})
	if err == nil {
		_, err = pack.Read("all.zip", files.Zip())
	}
	if err != nil || len(files) < 100 {
		t.Errorf("its %d files give %v", len(files), err)
	}
}

func TestAFolderWithAFaultLeavesItsOldPackAlone(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "mine.zip", "the old one")
	write(t, "mine/a.toml", "ring.slot = 8")
	fail(t, "", "pack mine --out mine.zip", "a.toml:1", "ring.slots")
	fail(t, "", "pack nowhere --out mine.zip", "nowhere")
	fail(t, "", "pack mine --out nowhere/mine.zip", "nowhere")
	fail(t, "", "sim --data mine.zip", "mine.zip: this is no zip")
	if kept, _ := os.ReadFile("mine.zip"); !strings.Contains(string(kept), "old") {
		t.Errorf("the old pack now holds %q", kept)
	}
}

func TestAPacksKeysGiveNoOrdersToTheTerminal(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "bad.zip", string(pack.Files{"a.toml": []byte(`"\u001b[31m".b = 1`), "b.toml": []byte(`"\u001b[31m".b = 2`)}.Zip()))
	var said strings.Builder
	if Run([]string{"check", "bad.zip"}, Terminal{Out: &said, Err: &said}); strings.Count(said.String(), "\ufffd") < 2 || strings.Contains(said.String(), "\x1b") {
		t.Errorf("it prints %q", &said)
	}
}
