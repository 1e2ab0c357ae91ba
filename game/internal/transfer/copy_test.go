//go:build unix

package transfer

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTextGoesToTheSystemsProgramOrThePlayerIsToldWhyNot(t *testing.T) {
	const text = "won | $HOME; 'as typed'"
	dir := t.TempDir()
	t.Setenv("PATH", dir)
	if err := <-Copy(text); err == nil || !strings.Contains(err.Error(), usualCopier) {
		t.Errorf("with no program the answer is %v", err)
	}
	script := "#!/bin/sh\nread -r line; printf %s \"$line\" > \"$0.got\"\n"
	if err := os.WriteFile(filepath.Join(dir, usualCopier), []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	err := <-Copy(text)
	if got, _ := os.ReadFile(filepath.Join(dir, usualCopier+".got")); err != nil || string(got) != text {
		t.Errorf("the program got %q (%v)", got, err)
	}
}
