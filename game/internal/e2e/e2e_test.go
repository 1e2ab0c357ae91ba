//go:build e2e

// Package e2e drives the real programs as a player would: the window with keys,
// the mouse and a pad, and the page in Chromium. Run it with make e2e.
//
// The game tells the tests what happens through play --events. They wait for
// those and never for a set time, so a busy machine only makes them slower.
//
// A test is parallel only if the game's clock waits for it, or there is none. Go
// holds those back until the rest are over, so a game in real time has the machine to itself.
package e2e

import (
	"bufio"
	"context"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// patience is how long one test may take.
const patience = 4 * time.Minute

// programs holds what the tests build.
var programs string

func TestMain(m *testing.M) {
	var err error
	if programs, err = os.MkdirTemp("", "outnumbered-e2e"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(programs)
	m.Run()
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func deadline(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

// command returns a program to run with more in its environment.
func command(t testing.TB, env []string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(deadline(t), args[0], args[1:]...)
	cmd.Env = append(os.Environ(), env...)
	// Xvfb leaves its socket behind unless it is asked nicely.
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.WaitDelay = 5 * time.Second
	return cmd
}

// run returns what a program prints, and fails the test if the program does.
func run(t testing.TB, env []string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	cmd := command(t, env, args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", args, err, &complaints)
	}
	return strings.TrimSpace(string(out))
}

// start runs a program until the test ends, and returns the lines that it prints.
func start(t testing.TB, cmd *exec.Cmd) <-chan string {
	t.Helper()
	var complaints strings.Builder
	cmd.Stderr = &complaints
	out, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	t.Cleanup(func() {
		if _ = cmd.Wait(); t.Failed() { // the end of the test is what stops it
			t.Logf("%s said:\n%s", cmd.Args[0], &complaints)
		}
	})
	return linesOf(out)
}

// backlog is enough lines that a program never waits for a test to read them.
const backlog = 1 << 16

func linesOf(r io.Reader) <-chan string {
	lines := make(chan string, backlog)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(r); scanner.Scan(); {
			lines <- scanner.Text()
		}
	}()
	return lines
}

var building sync.Mutex

// build compiles a package, once, and returns the program's path.
func build(t testing.TB, name string, env []string, args ...string) string {
	t.Helper()
	building.Lock()
	defer building.Unlock()
	path := filepath.Join(programs, name)
	if _, err := os.Stat(path); err != nil {
		run(t, env, append([]string{"go", "build", "-o", path}, args...)...)
	}
	return path
}

func game(t testing.TB) string { return build(t, "outnumbered", nil, "outnumbered") }

// The game's window has its usual size on a screen with room for it.
var windowSize, screenSize = image.Pt(1280, 720), image.Pt(1440, 900)

// display starts an X server, and returns the environment of a new player at it.
func display(t testing.TB, flags ...string) []string {
	t.Helper()
	server := []string{"Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", screenSize.X, screenSize.Y), "-nolisten", "tcp", "-noreset"}
	number, ok := <-start(t, command(t, nil, append(server, flags...)...))
	if !ok {
		t.Fatal("Xvfb did not start")
	}
	return []string{"DISPLAY=:" + number, "XDG_CONFIG_HOME=" + t.TempDir()}
}
