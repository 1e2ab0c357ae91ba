package cli

import (
	"bufio"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"outnumbered/combat/frame"
)

// succeed runs a command line that should work, and returns the lines it prints.
func succeed(t *testing.T, stdin, line string) []string {
	t.Helper()
	var out, complaints strings.Builder
	if status := Run(strings.Fields(line), Terminal{strings.NewReader(stdin), &out, &complaints}); status != 0 {
		t.Fatalf("%s: status %d: %s", line, status, &complaints)
	}
	return strings.Split(strings.TrimSpace(out.String()), "\n")
}

// fail runs a command line that should be refused, with some words in the cause.
func fail(t *testing.T, stdin, line string, words ...string) {
	t.Helper()
	var complaints strings.Builder
	status := Run(strings.Fields(line), Terminal{strings.NewReader(stdin), io.Discard, &complaints})
	for _, w := range words {
		if status == 0 || !strings.Contains(complaints.String(), w) {
			t.Errorf("%s: status %d and %q; want a failure with %q", line, status, &complaints, w)
		}
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func wantMatch(t *testing.T, got, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(got) {
		t.Errorf("got %.300s\nwant a match for %s", got, pattern)
	}
}

func TestSimPlaysTheBrawlWithTheReaderOnSeedOne(t *testing.T) {
	plain := succeed(t, "", "sim --json")[0]
	wantMatch(t, plain, `^\{"seed":1,"outcome":"win","ticks":\d+,"hits_taken":0,"score":\d+,"hash":"[0-9a-f]{16}"\}$`)
	if spelt := succeed(t, "", "sim --json --scenario brawl --preset standard --bot reader --seed 1")[0]; spelt != plain {
		t.Errorf("with its defaults spelt out it gives %s", spelt)
	}
}

func TestALossAndATimeoutAreNotErrors(t *testing.T) {
	wantMatch(t, succeed(t, "", "sim --json --bot idle")[0], `"outcome":"loss".*"hits_taken":[1-9].*"score":0`)
	wantMatch(t, succeed(t, "", "sim --json --ticks 50")[0], `"outcome":"timeout","ticks":50,`)
	wantMatch(t, succeed(t, "", "sim --json --scenario practice --bot idle")[0], `"outcome":"timeout","ticks":18000,`)
}

func TestRunsCountUpFromTheSeedWhichMayBeZero(t *testing.T) {
	runs := succeed(t, "", "sim --json --ticks 200 --seed 0 --runs 40")
	for _, seed := range []int{0, 1, 39} {
		if alone := succeed(t, "", fmt.Sprint("sim --json --ticks 200 --seed ", seed))[0]; len(runs) != 40 || runs[seed] != alone {
			t.Fatalf("seed %d alone gives %s, and among the runs:\n%s", seed, alone, runs)
		}
	}
	wantMatch(t, runs[0], `^\{"seed":0,`)
	wantMatch(t, strings.Join(succeed(t, "", "sim --runs 2"), "\n"), `(?s)^seed +outcome.*\n +1  win.*\n +2  win.*Won 2 of 2`)
}

func TestLaterLayersWinAndASetMayHoldCommas(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "mine/ring.toml", "[ring]\nslots = 3\nradius = 70\nrefresh = 0.5\n[director]\nlease = 4")
	write(t, "room.toml", "map = 'P.t'\nlegend.t = 'thug'\n[set.ring]\nslots = 4\nradius = 71\nrefresh = 0.6")
	write(t, "feel.toml", "ring.slots = 5\nring.radius = 72")
	header := succeed(t, "", "sim --bot - --data mine --scenario room.toml --preset feel.toml"+
		" --set ring.slots=7 --set enemy.thug.attacks=thug.kick,thug.hook")[0]
	for _, value := range []string{
		`"director.lease":4,`, `"ring.refresh":0.6,`, `"ring.radius":72,`, `"ring.slots":7,`, `"enemy.thug.attacks":["thug.kick","thug.hook"]`,
	} {
		wantMatch(t, header, regexp.QuoteMeta(value))
	}
}

func TestABadCommandLineIsToldItsCause(t *testing.T) {
	t.Chdir(t.TempDir())
	for line, words := range map[string]string{
		"simm":                                "simm",
		"sim --sead 1":                        "--seed",
		"sim --seed=-1":                       "--seed",
		"sim --runs 0":                        "--runs must be 1 or more",
		"sim --ticks=-5":                      "--ticks",
		"sim --runs 2 --record a.rec":         "--runs does not go with --record",
		"sim --runs 2 --bot -":                "--runs does not go with --bot -",
		"sim --bot raeder --record a.rec":     `"reader"`,
		"sim --scenario brawll":               `"brawl"`,
		"sim --set ring.slots":                "KEY=VALUE",
		"sim --set ring.slots=-1":             "ring.slots: must be a whole number from",
		"sim --data nowhere":                  "nowhere",
		"sim --record nowhere/a.rec":          "nowhere",
		"play --preset nice":                  "standard",
		"shot --tick 1":                       "--out",
		"shot --out a.png":                    "--tick",
		"shot --out a.png --tick=-1":          "--tick must be from 0",
		"shot --out a.png --tick 1 --size 9":  "WxH",
		"shot --out a.png --tick 1 --strip 0": "--strip",
		"shot --out a.png --tick 1 --bot -":   "unknown bot",
		"shot --out a.png --sheet tug":        "thug",
		"replay a.rec":                        "a.rec",
		"replay . --verify":                   "directory",
		"check":                               "path",
		"check nowhere":                       "nowhere",
	} {
		fail(t, "", line, words)
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("a refused command wrote %v", left)
	}
	wantMatch(t, succeed(t, "", "shot --help")[0], "Usage: outnumbered shot")
}

func TestAnOutsideBotIsAnsweredLineByLine(t *testing.T) {
	stdin, commands := io.Pipe()
	replies, stdout := io.Pipe()
	go func() {
		Run(strings.Fields("sim --bot - --ticks 3"), Terminal{stdin, stdout, io.Discard})
		stdout.Close()
		stdin.Close()
	}()
	lines := bufio.NewReader(replies)
	next := func() string {
		line, _ := lines.ReadString('\n')
		return line
	}
	wantMatch(t, next(), `^\{"format":1,"seed":1,"scenario":\{.*"tuning":\{.*"ring.slots":6`)
	for tick, c := range []struct{ want, reply string }{
		{`"commands":\[\]`, `{"move":[30,-40]}`},
		{`"commands":\[\{"move":\[0.6,-0.8\]\}\]`, `{"aim":[1,0],"hold":["attack"]}`},
		{`"action":"swords.light1","phase":"windup".*\{"type":"attack","by":1`, `{}`},
		{`"commands":\[\{\}\]`, `{}`},
	} {
		wantMatch(t, next(), fmt.Sprintf(`^\{"tick":%d,.*%s`, tick, c.want))
		if _, err := fmt.Fprintln(commands, c.reply); err != nil {
			t.Fatalf("the reply to tick %d was not read", tick)
		}
	}
	wantMatch(t, next()+next(), `^\{"seed":1,"outcome":"timeout","ticks":3,.*\}\n$`)
}

func TestTheEndOfABotsInputIsATimeoutAndABadCommandAnError(t *testing.T) {
	lines := succeed(t, "{}\r\n{\"note\":1}", "sim --bot - --json")
	if wantMatch(t, lines[len(lines)-1], `"outcome":"timeout","ticks":2,`); len(lines) != 5 {
		t.Errorf("it printed %d lines; want a header, three ticks and a result", len(lines))
	}
	for command, words := range map[string]string{
		"parry":                     "JSON object",
		"null":                      "JSON object",
		"":                          "JSON object",
		"{} {}":                     "JSON object",
		`{"move":[1]}`:              "two numbers",
		`{"move":[1e999,0]}`:        "two numbers",
		`{"hold":["jump"]}`:         "ultimate",
		strings.Repeat(" ", 70_000): "64 KiB",
	} {
		fail(t, "{}\n"+command+"\n", "sim --bot -", "tick 1", words)
	}
}

func TestARecordingHoldsWhatAnOutsideBotSawAndItsCommandsPlayTheSameFight(t *testing.T) {
	t.Chdir(t.TempDir())
	result := succeed(t, "", "sim --json --bot regular --seed 4 --record a.rec")[0]
	wantMatch(t, succeed(t, "", "replay a.rec --verify")[0], "ok")

	recorded, commands := unpacked(t, "a.rec"), ""
	for _, text := range recorded[2 : len(recorded)-1] {
		var line struct{ Commands []json.RawMessage }
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			t.Fatal(err)
		}
		commands += string(line.Commands[0]) + "\n"
	}
	shown := succeed(t, commands, "sim --bot - --seed 4 --record b.rec")
	for _, again := range [][]string{shown, unpacked(t, "b.rec")} {
		if strings.Join(again, "\n") != strings.Join(recorded, "\n") || again[len(again)-1] != result {
			t.Errorf("the same commands end in %s, and not %s", again[len(again)-1], result)
		}
	}
	wantMatch(t, recorded[len(recorded)-2], fmt.Sprintf(`"over":"(%s|%s)"`, frame.Win, frame.Loss))
}

func unpacked(t *testing.T, path string) []string {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	lines, err := gzip.NewReader(file)
	if err != nil {
		t.Fatal(err)
	}
	text, err := io.ReadAll(lines)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(text)), "\n")
}

func TestARecordingVerifiesWithoutTheDataThatMadeIt(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "mine/ogre.toml", "[enemy.ogre]\nextends = 'thug'\nhealth = 70")
	write(t, "room.toml", "map = 'P....o'\nlegend.o = 'ogre'")
	succeed(t, "", "sim --data mine --scenario room.toml --ticks 300 --record a.rec")
	succeed(t, "", "replay a.rec --verify")

	succeed(t, "", "check room.toml --data mine")
	fail(t, "", "check room.toml", "room.toml:2", "ogre")
	fail(t, "", "replay room.toml --verify", "room.toml", "not a recording")
}

func TestAnExportedFolderIsTheSameGameAndKeepsItsEdits(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "", "export mine")
	succeed(t, "", "export mine")
	succeed(t, "", "check mine mine/presets/duel.toml mine/scenarios/legion.toml mine/enemies/thug.toml mine/looks/thug.toml")
	if with, without := succeed(t, "", "sim --json --data mine")[0], succeed(t, "", "sim --json")[0]; with != without {
		t.Errorf("the folder gives %s, and the built-in data %s", with, without)
	}

	for _, file := range []string{"enemies/thug.toml", "looks/thug.toml", "poses/thug.toml", "sounds/cues.toml", "presets/duel.toml"} {
		path := filepath.Join("mine", file)
		write(t, path, "\nnonsense = = 1")
		fail(t, "", "export mine", path, "--force")
		fail(t, "", "check mine", path+":2")
		fail(t, "", "check nowhere "+path, "nowhere", path+":2")
		succeed(t, "", "export mine --force")
	}
}
