package audio

import (
	"fmt"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

func TestPanicInTheMixingIsRaisedWhereTheGameCanCatchIt(t *testing.T) {
	m := newStudio(t, "").Mixer
	graph := m.graph
	m.graph = nil
	if _, err := (recovering{m}).Read(make([]byte, TickBytes)); err == nil {
		t.Fatal("the player is not stopped")
	}
	m.graph = graph
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "mixBlock") {
			t.Errorf("the next tick raises %s", cause)
		}
	}()
	m.Observe(&frame.Frame{}, data.Default())
}
