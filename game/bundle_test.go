//go:build unix

package game

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAMacAppWorksInTheShellsFolderOrElseAtHome(t *testing.T) {
	root := t.TempDir()
	home, shell, resources := filepath.Join(root, "home"), filepath.Join(root, "shell"), filepath.Join(root, "Outnumbered.app/Contents/Resources")
	for _, dir := range []string{home, shell, resources} {
		if err := os.MkdirAll(dir, 0o777); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("HOME", home)
	for _, c := range []struct{ in, pwd, want string }{
		{resources, shell, shell},
		{resources, "/", home},
		{resources, "", home},
		{root, shell, root},
	} {
		t.Chdir(c.in)
		t.Setenv("PWD", c.pwd)
		leaveBundle()
		if got, _ := os.Getwd(); filepath.Base(got) != filepath.Base(c.want) {
			t.Errorf("from %s with PWD=%s it works in %s", c.in, c.pwd, got)
		}
	}
}
