package fight_test

import (
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"outnumbered/combat"
	"outnumbered/data"
	"outnumbered/game/fight"
)

func TestACloneGoesOnExactlyAsTheFightDoes(t *testing.T) {
	overSeeds(t, 25, func(seed uint64) {
		s := start(t, fairFight(t, seed))
		b := s.bot("regular")
		var clone *fight.Fight
		for s.Tick() < 20*second {
			if s.Tick()%(3*second) == 0 {
				clone = s.Clone()
			}
			in := fight.Input{Commands: []combat.Command{b.Command(&s.frame)}}
			s.input(in)
			if clone.Step(in); s.Tick()%10 == 0 && clone.Hash() != s.Hash() {
				t.Fatalf("seed %d: they differ by tick %d", seed, s.Tick())
			}
		}
	})
}

func TestSteppingACloneLeavesTheFightAlone(t *testing.T) {
	s := builtIn(t, data.Sources{Scenario: "legion"}, 1)
	s.play("expert", 10*second)
	before := s.Hash()
	s.fork().play("expert", 20*second)
	if s.Hash() != before {
		t.Error("the fight changed")
	}
}

func TestTheHashTellsSeedsAndPressesApart(t *testing.T) {
	one, same, other := builtIn(t, data.Sources{}, 1), builtIn(t, data.Sources{}, 1), builtIn(t, data.Sources{}, 2)
	if one.Hash() != same.Hash() || one.Hash() == other.Hash() {
		t.Fatalf("seeds 1, 1 and 2 give %s, %s and %s", one.Hash(), same.Hash(), other.Hash())
	}
	one.wait(1)
	if same.press(combat.Switch); one.Hash() == same.Hash() {
		t.Error("a press left the hash as it was")
	}
}

var rules = []string{"outnumbered/data", "outnumbered/combat/...", "outnumbered/ai/...", "outnumbered/game/fight", "outnumbered/internal/ground"}

func goTool(t *testing.T, env string, args ...string) string {
	t.Helper()
	if runtime.GOARCH == "wasm" {
		t.Skip("needs to run the compiler")
	}
	cmd := exec.Command("go", append(args, rules...)...)
	cmd.Env = append(os.Environ(), env)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%.2000s", err, out)
	}
	return string(out)
}

// A fused multiply and add rounds once where amd64 and wasm round twice.
func TestNoProductIsFusedOnArm64(t *testing.T) {
	assembly := goTool(t, "GOARCH=arm64", "build", "-gcflags=-S")
	if !strings.Contains(assembly, "FMULD") {
		t.Fatal("the compiler printed no assembly")
	}
	for _, m := range regexp.MustCompile(`\((\S+)\)\s+FN?M(ADD|SUB)`).FindAllStringSubmatch(assembly, -1) {
		t.Errorf("%s: wrap the product in float64()", m[1])
	}
}

func TestTheRulesKnowOfNoScreenOrClock(t *testing.T) {
	for line := range strings.Lines(goTool(t, "GOFLAGS=", "list", "-f", "{{.ImportPath}}: {{.Imports}}")) {
		if regexp.MustCompile(`ebiten|[\[ ]time[ \]]|outnumbered/(render|audio|input)`).MatchString(line) {
			t.Errorf("imports too much: %s", line)
		}
	}
}

func TestAnEditThatChangesNothingLeavesTheHash(t *testing.T) {
	plain, edited := builtIn(t, data.Sources{}, 1), builtIn(t, data.Sources{}, 1)
	plain.wait(3*second + 1)
	edited.wait(3 * second)
	if edited.edit("ring.slots", "6"); plain.Hash() != edited.Hash() {
		t.Error("a recording, which holds only what changed, would not verify")
	}
}
