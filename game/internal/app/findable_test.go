package app

import (
	"strings"
	"testing"
)

func TestCrashNamesTheFolderOfItsRecordingInItsFirstLines(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	g := &crashGuard{rescue: func() (string, error) { return "fight-1.rec", nil }}
	g.try(func() { panic("a loose wire\nand a long story") })
	if line := strings.Split(g.crash.Error(), "\n")[1]; !strings.HasSuffix(line, "fight-1.rec, in "+dir) {
		t.Errorf("the second line is %q", line)
	}
}
