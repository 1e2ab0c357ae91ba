package font

import (
	"slices"
	"testing"
)

var typewriter = Style{Face: Mono, Size: 10}

func TestTextBreaksAtSpacesAtItsOwnLineEndsAndInsideALongWord(t *testing.T) {
	got := typewriter.Wrap("parry the yellow one\nin /a/véry/long/path/to/the/saves now", typewriter.Width("parry the yell"))
	if want := []string{"parry the", "yellow one", "in", "/a/véry/long/p", "ath/to/the/sav", "es now"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := typewriter.Wrap("no", -1); !slices.Equal(got, []string{"n", "o"}) {
		t.Errorf("with no room at all, got %q", got)
	}
}

func TestOnlyALineThatIsTooLongIsElided(t *testing.T) {
	for text, want := range map[string]string{"": "", "SWORDS": "SWORDS", "GRABBER": "GRABB…"} {
		if got := typewriter.Elide(text, typewriter.Width("SWORDS")); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestWrappingKeepsBlankLinesAndTheSpacesInsideALine(t *testing.T) {
	got := typewriter.Wrap("Play  P\r\n\n  a\tb  \n", 1000)
	if want := []string{"Play  P", "", "  a b"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
