package lab

import (
	"fmt"
	"slices"
	"time"

	"outnumbered/game/internal/ui"
)

var lags = []time.Duration{0, 50 * time.Millisecond, 100 * time.Millisecond, 200 * time.Millisecond, 300 * time.Millisecond}

func lagName(roundTrip time.Duration) string {
	if roundTrip == 0 {
		return "none"
	}
	return fmt.Sprintf("%d ms", roundTrip.Milliseconds())
}

// lagRow turns a local game into an online one, with a model for a partner.
func (l *Lab) lagRow(page *ui.Rect) {
	if l.host == nil {
		return
	}
	var names []string
	for _, lag := range lags {
		names = append(names, lagName(lag))
	}
	r := page.CutTop(l.ui.Target(28)).Inset(0, 2)
	name, chosen := l.ui.Choice(r.CutRight(140), "lag", lagName(l.host.Lag()), func() []string { return names })
	l.ui.Text(r, "Lag, with a partner", ui.Prose.In(ui.Soft))
	if chosen {
		l.try(l.host.SetLag(lags[slices.Index(names, name)]))
	}
}

// sharedClock stands in for the keys that move time, which no machine has to itself online.
func (l *Lab) sharedClock(row ui.Rect) {
	words := "online: your edits reach everyone on one tick"
	if !l.host.Leads() {
		words = "online: only the host's edits count"
	}
	l.ui.Fit(row, fmt.Sprintf("tick %d · %s", l.session.Tick(), words), ui.Code.In(ui.White))
}
