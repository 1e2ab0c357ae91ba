package rating

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"outnumbered/combat/arena"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/background"
)

func load(t *testing.T, src data.Sources) fight.Setup {
	t.Helper()
	loaded, err := data.Load(src)
	if err != nil {
		t.Fatal(err)
	}
	return fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: 1}
}

// room takes a map, and after a blank line the rest of a scenario.
func room(t *testing.T, text string, sets ...string) fight.Setup {
	t.Helper()
	cells, rest, _ := strings.Cut(text, "\n\n")
	file := filepath.Join(t.TempDir(), "room.toml")
	text = "map = '''\n" + cells + "\n'''\nlegend = { t = 'thug', d = 'dummy', f = 'zone puddle' }\n" + rest
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return load(t, data.Sources{Scenario: file, Set: sets})
}

func rated(t *testing.T, setup fight.Setup, rounds int) *Rating {
	t.Helper()
	r, err := rate(background.AllCores(), setup, rounds, func(*Rating) {})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func wantRemark(t *testing.T, r *Rating, words string) {
	t.Helper()
	if said := strings.Join(r.Remarks(), " "); !strings.Contains(said, words) {
		t.Errorf("it says %q, and not %q, of %+v", said, words, r.Models)
	}
}

// deadly has models who stand idle until the first hit fells them.
func deadly(more ...string) []string {
	for _, model := range []string{"novice", "regular", expert, plodder} {
		more = append(more, "bot."+model+".skills=", "bot."+model+".ground=false", "bot."+model+".still=true")
	}
	return append(more, "enemy.hero.health=1")
}

func TestARatingFillsInAndIsTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	setup := room(t, "t..P..t")
	var reports []*Rating
	r, err := rate(background.AllCores(), setup, 2, func(r *Rating) { reports = append(reports, r) })
	if err != nil || len(reports) != 9 || r.total().Wins != 8 || r.Models[0].Seconds() == 0 {
		t.Fatalf("%d reports, and then %+v, %v", len(reports), r, err)
	}
	for i, report := range reports {
		if report.total().Fights != i {
			t.Errorf("report %d has come to hold %d fights", i, report.total().Fights)
		}
	}
	runtime.GOMAXPROCS(1)
	if alone := rated(t, setup, 2); !reflect.DeepEqual(alone, r) {
		t.Errorf("one core gives %+v, and five %+v", alone, r)
	}
}

func TestInvincibilityDoesNotFlatterARoomThatIsNeverWon(t *testing.T) {
	r := rated(t, room(t, "t.P.t", deadly("assist.invincible=true")...), 2)
	wantRemark(t, r, "No model ever won. They played without invincibility")
	if _, whyNot := r.Medals(); whyNot == "" {
		t.Error("it suggests medals")
	}
}

func TestHitsAreMappedWhereTheyLandAndNamedForWhatDealtThem(t *testing.T) {
	r := rated(t, room(t, "#########\n######Pt#\n#########", deadly("enemy.thug.attacks=brute.swipe")...), 2)
	if want := []Cause{{"thug's brute.swipe", 1}}; !reflect.DeepEqual(r.Causes(), want) {
		t.Errorf("the causes are %v", r.Causes())
	}
	if n := r.Hits[arena.Cell{X: 6, Y: 1}] + r.Hits[arena.Cell{X: 7, Y: 1}]; n != 6 {
		t.Errorf("three models fell twice each to one hit, and the map is %v", r.Hits)
	}
	r = rated(t, room(t, "Pf.........t", deadly("enemy.thug.speed=0", "zone.puddle.radius=60")...), 1)
	if want := []Cause{{"puddle", 1}}; !reflect.DeepEqual(r.Causes(), want) {
		t.Errorf("in a puddle, the causes are %v", r.Causes())
	}
}

func TestARoomWithNobodyToBeatIsNotPlayed(t *testing.T) {
	if _, err := Rate(background.AllCores(), room(t, "P...d"), func(*Rating) {}); !errors.Is(err, ErrNobody) {
		t.Errorf("the error is %v", err)
	}
}

func TestARoomThatNeverEndsIsGivenUp(t *testing.T) {
	r := rated(t, room(t, "P.t", "enemy.thug.health=100000", "enemy.thug.poise=0", "enemy.thug.attacks=", "enemy.thug.speed=0"), Rounds)
	if wantRemark(t, r, "No fight was won or lost"); r.Models[0].Fights != patientUntil {
		t.Errorf("it played %d rounds", r.Models[0].Fights)
	}
}

func TestAnEndlessRoomHasMedalsOnlyIfEveryModelFalls(t *testing.T) {
	r := rated(t, room(t, "S.P.t\n\nendless = true", deadly()...), 2)
	wantRemark(t, r, "endless")
	if _, whyNot := r.Medals(); !strings.Contains(whyNot, "score nothing") {
		t.Errorf("of models who never swing, it says %q", whyNot)
	}
	for i := range 3 * len(r.Models) {
		r.add(&r.Models[i/3], &bout{over: frame.Loss, score: 1000 * (i + 1)})
	}
	if m, whyNot := r.Medals(); m.Bronze <= 0 || m.Silver <= m.Bronze || m.Gold <= m.Silver {
		t.Errorf("the medals are %+v: %s", m, whyNot)
	}
	r.add(&r.Models[2], &bout{score: 100})
	if _, whyNot := r.Medals(); !strings.Contains(whyNot, "never falls") || r.Models[2].Wins != 1 {
		t.Errorf("after the expert has lasted, it has %d wins, and says %q", r.Models[2].Wins, whyNot)
	}
}

func TestACrowdedRoomIsGivenUpAfterOneFight(t *testing.T) {
	if !*full {
		t.Skip("slow; run with -full")
	}
	rows := strings.Repeat(strings.Repeat("t", 50)+"\n", 39) + "P" + strings.Repeat("t", 49)
	r := rated(t, room(t, rows), Rounds)
	if wantRemark(t, r, "too crowded"); r.total().Fights != 1 {
		t.Errorf("it played %d fights", r.total().Fights)
	}
}
