//go:build !js

package transfer

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// Copy puts text on the clipboard, by way of the system's own program for that. The
// answer is nil, or says why not in words for the player.
func Copy(text string) <-chan error {
	answer, programs := make(chan error, 1), copiers()
	go func() {
		for _, program := range programs {
			if pipe(text, program) == nil {
				answer <- nil
				return
			}
		}
		answer <- errors.New("no clipboard program answers, such as " + usualCopier)
	}()
	return answer
}

var usualCopier = cmp.Or(map[string]string{"darwin": "pbcopy", "windows": "clip"}[runtime.GOOS], "xclip")

// copiers returns those that are installed, each with its arguments.
func copiers() (found [][]string) {
	known := [][]string{{usualCopier}}
	if usualCopier == "xclip" {
		known = [][]string{{"wl-copy"}, {"xclip", "-selection", "clipboard"}, {"xsel", "--clipboard", "--input"}}
	}
	for _, program := range known {
		if path, err := exec.LookPath(program[0]); err == nil {
			found = append(found, append([]string{path}, program[1:]...))
		}
	}
	return found
}

func pipe(text string, program []string) error {
	const patience = 3 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, program[0], program[1:]...)
	cmd.Stdin = strings.NewReader(text)
	return cmd.Run()
}
