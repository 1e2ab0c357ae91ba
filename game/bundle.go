//go:build !js

package game

import (
	"os"
	"strings"
)

// leaveBundle undoes Ebitengine's move into a macOS application's own folder, where
// relative paths would miss and the lab's files be lost. It goes back to the shell's
// folder, or after a double click to the player's home.
func leaveBundle() {
	if dir, _ := os.Getwd(); !strings.HasSuffix(dir, ".app/Contents/Resources") {
		return
	}
	if shell := os.Getenv("PWD"); shell != "/" && os.Chdir(shell) == nil {
		return
	}
	if home, err := os.UserHomeDir(); err == nil {
		_ = os.Chdir(home) // the game plays as well from where it is
	}
}
