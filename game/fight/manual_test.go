package fight_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

func TestTheManualsNewEnemyFightsFairly(t *testing.T) {
	manual, err := os.ReadFile("../../docs/tuning.md")
	dir := t.TempDir()
	for _, m := range regexp.MustCompile("(?s)as `mydata/(\\S+)`:\\s+```toml(.*?)```").FindAllSubmatch(manual, -1) {
		file := filepath.Join(dir, string(m[1]))
		err = errors.Join(err, os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, m[2], 0o644))
	}
	if err != nil {
		t.Fatal(err)
	}
	src := data.Sources{Dir: dir, Scenario: "lancers", Set: []string{invincible}}
	idle, reader := builtIn(t, src, 1), builtIn(t, src, 1)
	idle.wait(30 * second)
	if hits := idle.moves(frame.Hit, 0); !strings.Contains(hits, "lancer.thrust") || !strings.Contains(hits, "lancer.skewer") {
		t.Errorf("an idle player was hit by %s", hits)
	}
	if reader.play("reader", 120*second); reader.frame.Over != frame.Win {
		t.Error("reader did not win")
	}
	reader.wantHitsTaken(0)
}
