package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// game is the package that is shipped, and the name of its program.
const game = "outnumbered"

// target is a system to build for.
type target struct{ os, arch string }

var browser = target{"js", "wasm"}

// UnmarshalText reads a name such as linux/amd64.
func (t *target) UnmarshalText(name []byte) error {
	var found bool
	if t.os, t.arch, found = strings.Cut(string(name), "/"); !found {
		return fmt.Errorf("%q is not a target such as linux/amd64", name)
	}
	return nil
}

// goCommand runs the go command for the target, and returns what it prints.
func (t target) goCommand(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s for %s/%s: %w", args[0], t.os, t.arch, err)
	}
	return strings.TrimSpace(string(out)), nil
}

// release builds the game to give away: with its version, and with none of the
// builder's paths in it.
//
// On Windows it stays a console program, so that its tools can print. Ebitengine
// closes the console that a double click opens.
func (t target) release(version string) ([]byte, error) {
	return t.compile(game, t.releaseFlags(version)...)
}

func (t target) releaseFlags(version string) []string {
	return []string{"-trimpath", "-ldflags=-s -w -X outnumbered/game/internal/about.release=" + version}
}

// draft builds the same code as a release does, with no version.
func (t target) draft() ([]byte, error) { return t.release("") }

func (t target) compile(pkg string, flags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", game)
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	if t == browser {
		smaller, err := wasmFlags(dir)
		if err != nil {
			return nil, err
		}
		flags = slices.Concat(flags, smaller)
	}
	program := filepath.Join(dir, game)
	if _, err := t.goCommand(append(append([]string{"build", "-o", program}, flags...), pkg)...); err != nil {
		return nil, err
	}
	built, err := os.ReadFile(program)
	if err != nil || t != browser {
		return built, err
	}
	return joinSegments(built)
}

// describe names the commit that is checked out, by its tag if it has one.
func describe() string {
	name, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
	if err != nil {
		return "devel" // the source came without its history
	}
	return strings.ReplaceAll(strings.TrimSpace(string(name)), "/", "-")
}
