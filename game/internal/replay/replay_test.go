package replay

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/fight"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func brawl(set ...string) fight.Setup {
	loaded := must(data.Load(data.Sources{Set: set}))
	return fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: 7}
}

// meddler plays as the reader, and on the way edits the tuning and spawns a brute.
func meddler(s fight.Setup) Player {
	reader := must(bot.New("reader", s.Seed, s.Scenario.Map, s.Tuning))
	return func(seen *frame.Frame) (fight.Input, error) {
		in := fight.Input{Commands: []combat.Command{reader.Command(seen)}}
		switch seen.Tick {
		case 20:
			in.Tuning = must(s.Tuning.With("test", data.Values{"ring.radius": data.Typed("81.234")}))
		case 30:
			in.Actions = []fight.Action{{Type: fight.Spawn, Kind: "brute", At: geom.V(100.123, 70.456)}}
		}
		return in, nil
	}
}

func linesOf(s fight.Setup, ticks int) []string {
	var out strings.Builder
	must(Run(s, ticks, meddler(s), &out))
	return slices.Collect(strings.Lines(out.String()))
}

func packed(lines ...string) *bytes.Reader {
	var file bytes.Buffer
	w := gzip.NewWriter(&file)
	must(io.WriteString(w, strings.Join(lines, "")))
	w.Close()
	return bytes.NewReader(file.Bytes())
}

func watch(file io.ReadSeeker) (*Recording, error) { return Read(file, func(*frame.Frame) {}) }

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v; want one with %q", err, words)
	}
}

func TestAFightWithEditsAndSpawnsVerifies(t *testing.T) {
	result, err := Verify(packed(linesOf(brawl("ring.slots=4"), 300)...))
	if err != nil || result.Ticks != 300 || result.Outcome != frame.Timeout {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestARecordingCarriesTheObjectiveTheBuildTheHeatAndAHeal(t *testing.T) {
	for _, asks := range []string{`objective = "capture"`, `room.idea = "Its goal is for missions."`} {
		loaded := must(data.Default().Read("room", strings.NewReader(asks+`
			map = "S.P.g...t"
			legend = { g = "goal", t = "thug" }
			set = { build.upgrades = ["cinder"], mission.heat = 6 }`)))
		s := fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Carry: []combat.Carry{{Health: 0.25}}}
		var file bytes.Buffer
		must(Record(&file, s, 1, func(*frame.Frame) (fight.Input, error) {
			return fight.Input{Actions: []fight.Action{{Type: fight.Heal, ID: 1, Share: 0.5}}}, nil
		}, io.Discard))
		if _, err := Verify(bytes.NewReader(file.Bytes())); err != nil {
			t.Fatalf("%s: %v", asks, err)
		}
		recording := must(watch(bytes.NewReader(file.Bytes())))
		seen, _ := recording.At(1)
		hero, tuning := seen.Fighter(1), recording.Tuning()
		if hero.HP != 0.75*hero.MaxHP || seen.Objective.Type != string(s.Scenario.Objective) || len(tuning.Build.Held()) != 1 || tuning.Heat().Level != 6 {
			t.Errorf("%s: %g health, %+v, %v and heat %d", asks, hero.HP, seen.Objective, tuning.Build.Upgrades, tuning.Heat().Level)
		}
	}
}

func TestEveryTickLineHasTheFixedFields(t *testing.T) {
	lines := linesOf(brawl(), 100)
	for tick, line := range lines[1 : len(lines)-1] {
		var fields map[string]json.RawMessage
		if err := json.Unmarshal([]byte(line), &fields); err != nil || string(fields["tick"]) != fmt.Sprint(tick) {
			t.Fatalf("tick %d is %s (%v)", tick, line, err)
		}
		for _, name := range []string{"hash", "commands", "edits", "fighters", "cues", "events"} {
			if text := string(fields[name]); text == "" || text == "null" {
				t.Fatalf("tick %d has %q for %s", tick, text, name)
			}
		}
	}
}

func TestFramesAreRoundedAndInputsAreNot(t *testing.T) {
	exact := regexp.MustCompile(`\d+\.\d{3,}|-0[,\]}]`)
	got := exact.FindAllString(strings.Join(linesOf(brawl(), 200)[1:], ""), -1)
	if want := []string{"81.234", "100.123", "70.456"}; !slices.Equal(got, want) {
		t.Errorf("the numbers not in hundredths are %v; want %v", got, want)
	}
}

func TestVerifyNamesTheFirstTickThatDiffers(t *testing.T) {
	lines := linesOf(brawl(), 60)
	lines[1+5] = strings.Replace(lines[1+5], `"commands":[{}]`, `"commands":[{"move":[1,0]}]`, 1)
	_, err := Verify(packed(lines...))
	wantError(t, err, "tick 5 differs")
}

func TestVerifyChecksTheResult(t *testing.T) {
	lines := linesOf(brawl(), 10)
	lines[len(lines)-1] = strings.Replace(lines[len(lines)-1], "timeout", "win", 1)
	_, err := Verify(packed(lines...))
	wantError(t, err, "the result differs")
}

func TestARecordingFromOtherRulesCanStillBeWatched(t *testing.T) {
	lines := linesOf(brawl(), 400)
	lines[0] = strings.Replace(lines[0], `"tuning":{`, `"novel":1,"tuning":{"gone.key":{"a":[1]},`, 1)
	lines[1+5] = strings.Replace(lines[1+5], `"commands":[{}]`, `"novel":[],"commands":[{"hold":["jump"]}]`, 1)
	recording, err := watch(packed(lines...))
	if err != nil {
		t.Fatal(err)
	}
	for _, tick := range []int{400, 5, 250, 0} {
		if seen, _ := recording.At(tick); seen.Tick != tick || len(seen.Fighters) == 0 {
			t.Errorf("at tick %d it shows %+v", tick, seen)
		}
	}
	if recording.Tuning() != data.Default() {
		t.Error("it should be drawn with the built-in tuning")
	}
	if _, err := Verify(packed(lines...)); err == nil {
		t.Error("it verified")
	}
}

func TestABrokenFileIsRefusedWithItsCause(t *testing.T) {
	lines := linesOf(brawl(), 10)
	whole := must(io.ReadAll(packed(lines...)))
	crowd := `{"tick":0,"fighters":[{}` + strings.Repeat(",{}", data.MaxFighters) + "]}\n"
	for _, c := range []struct {
		file  io.ReadSeeker
		words string
	}{
		{strings.NewReader(""), "empty"},
		{strings.NewReader("name = 'a scenario'"), "not a recording"},
		{packed("{}\n"), "not a recording"},
		{bytes.NewReader(whole[:200]), "cut off"},
		{packed(lines[0]), "cut off"},
		{bytes.NewReader(whole[:5]), "cut off"},
		{strings.NewReader(lines[0][:100]), "cut off, in line 1"},
		{strings.NewReader(lines[0] + lines[1][:100]), "cut off, in line 2"},
		{packed(lines[0], `{"tick":0,"players":[{},{},{},{},{}]}`), "players"},
		{packed(`{"format":1,"carry":[{}` + strings.Repeat(",{}", maxLineValues+1) + "]}"), "line 1: over the limit"},
		{packed(`{"format":2,"scenario":7}`), "format 2"},
		{packed(`{"format":1,"scenario":{}}`), "no scenario with a map"},
		{packed(lines[0], lines[1], lines[3]), "line 3: tick 1 should be here"},
		{packed(lines[0], lines[len(lines)-1]), "tick 0 should be here"},
		{packed(lines[0], "{]\n"), "line 2"},
		{packed(lines[0], `{"tick":0,"objective":{"type":"capture","goals":1000000000}}`), "2000 goals"},
		{packed(lines[0], `{"tick":0,"objective":{"type":"capture","goals":2,"taken":3}}`), "no more taken"},
		{packed(lines[0], `{"tick":0,"zones":[{}`+strings.Repeat(`,{"fallen":true}`, maxFallen+1)+"]}"), "2500 places"},
		{packed(lines[0], crowd), "2000 fighters"},
		{packed(`{"format":1,"scenario":{"map":"` + strings.Repeat(`\n`, 1<<20) + `P"}}`), "256 by 256"},
		{packed(lines[0], `{"cues":[0`+strings.Repeat(",0", maxLineValues+1)+"]}"), "2000 fighters"},
		{packed(lines[0], strings.Repeat(" ", 2*maxLine)), "16 MiB"},
	} {
		_, err := watch(c.file)
		wantError(t, err, c.words)
		_, err = Verify(c.file)
		wantError(t, err, c.words)
	}
}

func TestPlainLinesVerifyAsAWindowsShellSavesThem(t *testing.T) {
	text := strings.ReplaceAll(strings.Join(linesOf(brawl(), 10), ""), "\n", "\r\n")
	saved := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text))
	if result, err := Verify(strings.NewReader(saved)); err != nil || result.Ticks != 10 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestAHugeCrowdIsRefusedBeforeItIsMade(t *testing.T) {
	wantError(t, checkValues([]byte(`{"fighters":[{}`+strings.Repeat(",{}", maxLineValues/2)+"]}")), "2000 fighters")
}

func TestARecordingOverTheLimitIsRefused(t *testing.T) {
	mebibyte := must(io.ReadAll(packed(strings.Repeat(" ", 1<<20))))
	_, err := watch(bytes.NewReader(bytes.Repeat(mebibyte, 1<<10+1))) // gzip files can be joined
	wantError(t, err, "1 GiB")
}

func TestAMinuteWithTwelveEnemiesTakesUnderAMegabyte(t *testing.T) {
	s := brawl("assist.invincible=true", "enemy.thug.health=5000")
	s.Scenario.Map = must(data.ParseMap(`
		..t..t..t..t..t..t..
		....................
		....................
		....................
		.........P..........
		....................
		....................
		....................
		..t..t..t..t..t..t..`))
	var file bytes.Buffer
	out := Pack(&file)
	result := must(Run(s, 60*data.TickRate, meddler(s), out))
	out.Close()
	if t.Logf("%d bytes", file.Len()); result.Outcome != frame.Timeout || file.Len() >= 1e6 {
		t.Errorf("%+v takes %d bytes", result, file.Len())
	}
}
