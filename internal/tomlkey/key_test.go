package tomlkey_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"outnumbered/internal/tomlkey"
)

const sample = `# A comment.
[Pose.jab]
keys = [
	{ at = 0, hand = [1, 2] },
	{ at = 0.5 },
]
note = """
two lines"""
[[wave]]
[[wave]]
[wave.enemies]
"elite thug" = true
`

func TestScanGivesEachKeyItsPathLineAndValue(t *testing.T) {
	keys, err := tomlkey.Scan([]byte(sample))
	var got []string
	for _, k := range keys {
		got = append(got, fmt.Sprintf("%d %s %q %d", k.Line, k.Path, k.Text, len(k.Items)))
	}
	want := []string{
		`2 pose.jab "" 0`, `3 pose.jab.keys "" 2`,
		`4 pose.jab.keys[1].at "0" 0`, `4 pose.jab.keys[1].hand "" 2`, `5 pose.jab.keys[2].at "0.5" 0`,
		`7 pose.jab.note "two lines" 0`,
		`9 wave[1] "" 0`, `10 wave[2] "" 0`, `11 wave[2].enemies "" 0`, `12 wave[2].enemies.elite thug "true" 0`,
	}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
}

func TestFindSettlesForWhatWouldHoldAMissingKey(t *testing.T) {
	keys, _ := tomlkey.Scan([]byte(sample))
	for name, want := range map[string]string{
		"pose.jab.keys[2].at":      "5 pose.jab.keys[2].at",
		"pose.jab.keys[2].hand":    "5 pose.jab.keys[2]",
		"pose.jab.keys[1].hand[2]": "4 pose.jab.keys[1].hand",
		"pose.jab.key":             "2 pose.jab",
		"pose.jabs":                "2 pose",
		"wave[2].enemies.thug":     "11 wave[2].enemies",
		"look":                     "0 ",
	} {
		if line, found := tomlkey.Find(keys, name); fmt.Sprint(line, " ", found) != want {
			t.Errorf("%s is found on line %d as %q; want %s", name, line, found, want)
		}
	}
}

func TestScanStopsAtAFaultAndKeepsWhatCameBefore(t *testing.T) {
	for rest, long := range map[string]bool{
		"b = = 2\nc = 3": false,
		"[" + strings.Repeat("b.", 200) + "b]\nc = 3": true,
	} {
		keys, err := tomlkey.Scan([]byte("a = 1\n\n" + rest))
		bad, ok := errors.AsType[*tomlkey.Error](err)
		if !ok || bad.Line != 3 || errors.Is(err, tomlkey.ErrTooLong) != long || len(keys) != 1 {
			t.Errorf("%.20q gives %d keys and %v", rest, len(keys), err)
		}
	}
}
