//go:build unix

package cli

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

const lineVariable = "OUTNUMBERED_TEST_LINE"

// TestMain lets the test program stand in for the game, since signals and the
// standard streams belong to a whole process.
func TestMain(m *testing.M) {
	if line := os.Getenv(lineVariable); line != "" {
		os.Exit(Run(strings.Fields(line), Terminal{os.Stdin, os.Stdout, os.Stderr}))
	}
	m.Run()
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func process(t *testing.T, line string) (*exec.Cmd, *strings.Builder) {
	self, err := os.Executable()
	noError(t, err)
	var complaints strings.Builder
	game := exec.CommandContext(t.Context(), self)
	game.Env, game.Stderr = append(os.Environ(), lineVariable+"="+line), &complaints
	return game, &complaints
}

func drafts() []string {
	names, _ := filepath.Glob(".writing-*")
	return names
}

// wantEndedEarly checks that the file which the complaints name is whole, and ends where they say.
func wantEndedEarly(t *testing.T, game *exec.Cmd, complaints *strings.Builder, cause string) {
	t.Helper()
	if game.Wait(); game.ProcessState.ExitCode() != failure || len(drafts()) > 0 {
		t.Fatalf("%v, leaving %q: %s", game.ProcessState, drafts(), complaints)
	}
	said := regexp.MustCompile(`(a(?:-\d)?\.rec) holds the fight up to tick (\d+)`).FindStringSubmatch(complaints.String())
	if said == nil {
		t.Fatal(complaints)
	}
	wantMatch(t, complaints.String(), cause)
	wantMatch(t, succeed(t, "", "replay "+said[1]+" --verify")[0], "a timeout at tick "+said[2]+",")
}

func TestInterruptedRecordingEndsProperlyAndSparesTheOldOne(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, os.Kill} {
		write(t, "a.rec", "old")
		game, complaints := process(t, "sim --scenario practice --bot idle --ticks 99999999 --record a.rec")
		noError(t, game.Start())
		for begun := false; !begun; time.Sleep(time.Millisecond) {
			for _, name := range drafts() {
				info, err := os.Stat(name)
				begun = err == nil && info.Size() > 0
			}
		}
		noError(t, game.Process.Signal(signal))
		if signal != os.Kill {
			wantEndedEarly(t, game, complaints, "interrupted")
		}
		game.Wait()
		text, _ := os.ReadFile("a.rec")
		wantMatch(t, string(text), "^old$")
	}
}

func TestRecordingOutlivesItsOutsideBot(t *testing.T) {
	t.Chdir(t.TempDir())
	type bot struct {
		game     *os.Process
		commands io.WriteCloser
		lines    io.Closer
	}
	for _, c := range []struct {
		cause     string
		misbehave func(bot)
	}{
		{"interrupted", func(b bot) { b.game.Signal(os.Interrupt) }},
		{"interrupted", func(b bot) { b.game.Signal(os.Interrupt); b.commands.Close() }}, // as in a pipeline
		{"JSON object", func(b bot) { io.WriteString(b.commands, "oops\n") }},
		{"broken pipe", func(b bot) { b.lines.Close(); io.WriteString(b.commands, "{}\n") }},
	} {
		game, complaints := process(t, "sim --bot - --record a.rec")
		commands, _ := game.StdinPipe()
		lines, _ := game.StdoutPipe()
		noError(t, game.Start())
		io.WriteString(commands, "{}\n{}\n")
		for read, line := bufio.NewReader(lines), ""; !strings.HasPrefix(line, `{"tick":2,`); {
			var err error
			line, err = read.ReadString('\n')
			noError(t, err)
		}
		c.misbehave(bot{game.Process, commands, lines})
		wantEndedEarly(t, game, complaints, c.cause)
	}
}

func TestFileOnStandardOutputIsNotSpoiltByRemarks(t *testing.T) {
	t.Chdir(t.TempDir())
	game, complaints := process(t, "balance --runs 1 --out /dev/stdout")
	page, err := game.Output()
	noError(t, err)
	succeed(t, "", "balance --runs 1 --out a.html")
	if want, _ := os.ReadFile("a.html"); string(page) != string(want) {
		t.Errorf("it prints %d bytes, for a report of %d", len(page), len(want))
	}
	wantMatch(t, complaints.String(), "Wrote /dev/stdout")

	game, _ = process(t, "sim --ticks 50 --record /dev/stdout")
	file, err := os.Create("a.rec")
	noError(t, err)
	defer file.Close()
	game.Stdout = file
	noError(t, game.Run())
	wantMatch(t, succeed(t, "", "replay a.rec --verify")[0], "tick 50,")
}

func TestFullDiskSparesOldFilesAndExportCanBeRetried(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a", "old")
	for _, line := range []string{"export mine", "sim --record a", "balance --runs 1 --out a"} {
		game, complaints := process(t, line)
		game.Path, game.Args = "/bin/sh", []string{"sh", "-c", `ulimit -f 4 && exec "$0"`, game.Path}
		if game.Run() == nil {
			t.Errorf("%s succeeded", line)
		}
		wantMatch(t, complaints.String(), `cannot write (a|mine/\S+): file too large`)
	}
	succeed(t, "", "export mine")
	if text, _ := os.ReadFile("a"); string(text) != "old" || len(drafts()) > 0 {
		t.Errorf("the old file holds %.20q, beside %q", text, drafts())
	}
}

func TestBadPathIsFoundBeforeTheWork(t *testing.T) {
	t.Chdir(t.TempDir())
	fail(t, "", "balance --runs 1000000 --out nowhere/a", "cannot write nowhere/a")
	fail(t, "", "shot --tick 1 --out nowhere/a", "cannot write nowhere/a")
}

func TestOutsideBotMayBeginWithAByteOrderMark(t *testing.T) {
	const commands = "{\"move\":[1,0]}\r\n{}\r\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(commands)
	want := succeed(t, commands, "sim --bot -")[4]
	for _, marked := range []string{"\uFEFF" + commands, wide} {
		if got := succeed(t, marked, "sim --bot -")[4]; got != want {
			t.Errorf("%q ends in %s, want %s", marked, got, want)
		}
	}
}

func TestInterruptedProbeSparesTheOldRecording(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.rec", "old")
	game, _ := process(t, "probe --tries 1000000 --record a.rec")
	game.Stderr = nil
	bar, _ := game.StderrPipe()
	noError(t, game.Start())
	_, err := bufio.NewReader(bar).ReadString('%')
	noError(t, err)
	noError(t, game.Process.Signal(os.Interrupt))
	game.Wait()
	if text, _ := os.ReadFile("a.rec"); string(text) != "old" || len(drafts()) > 0 {
		t.Errorf("the old file holds %.20q, beside %q", text, drafts())
	}
}
