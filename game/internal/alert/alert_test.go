package alert

import (
	"fmt"
	"strings"
	"testing"
)

func TestBoxHoldsTheCauseAndFitsTheScreen(t *testing.T) {
	var shown []string
	stderr := keeping(func(text string) { shown = append(shown, text) })
	stderr.Show()
	fmt.Fprint(stderr, "it\x00 crashed\nsaved as fight-1.rec\n", strings.Repeat("a frame of the stack\n", 200))
	stderr.Show()
	if len(shown) != 1 || !strings.HasPrefix(shown[0], "it crashed\nsaved as fight-1.rec\n") || strings.Count(shown[0], "\n") >= mostLines {
		t.Errorf("the boxes hold %q", shown)
	}
}
