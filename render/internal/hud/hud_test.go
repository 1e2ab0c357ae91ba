package hud

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/scene"
)

func TestAwardGoesToThePlayerWhoEarnedIt(t *testing.T) {
	var h HUD
	h.Observe(&frame.Frame{
		Players: []frame.Player{{Player: 1, Body: 1}, {Player: 2, Body: 2}},
		Events:  []frame.Event{{Type: frame.Score, By: 2, Points: 1350, Detail: "switch strike"}},
	}, data.Default())
	want := []notice{noticeOf(0, "SWITCH STRIKE", "+1,350")}
	if len(h.seats[0].awards) != 0 || !slices.Equal(h.seats[1].awards, want) {
		t.Errorf("the seats are %+v", h.seats)
	}
}

func TestScoreIsGroupedInThousands(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 12480: "12,480", 1234567: "1,234,567", -100: "-100"} {
		if got := scene.Grouped(n); got != want {
			t.Errorf("%d is written %q", n, got)
		}
	}
}

func TestEndlessFightCountsItsWavesWithNoTotal(t *testing.T) {
	for want, f := range map[string]frame.Frame{"WAVE 2 / 3": {Wave: 2, Waves: 3}, "WAVE 7 · ENDLESS": {Wave: 7}, "": {Wave: 1, Waves: 1}} {
		f.Events = []frame.Event{{Type: frame.Wave}}
		var h HUD
		if h.Observe(&f, data.Default()); waveLabel(&f) != want || h.headline.happened != (want != "") {
			t.Errorf("wave %d of %d is labelled %q and announced as %q", f.Wave, f.Waves, waveLabel(&f), h.headline.text)
		}
	}
}

func TestRouteAlwaysShowsThePresentRoomTheNextAndTheEnd(t *testing.T) {
	const last = 15
	for here := range last + 1 {
		nodes := make([]scene.Node, last+1)
		for depth := range nodes {
			nodes[depth] = scene.Node{Depth: depth, Current: depth == here}
		}
		w, taken := windowOf(nodes), map[int]bool{}
		for depth := range nodes {
			column, shown := w.column(depth)
			if shown && taken[column] || !shown && (depth == here || depth == here+1 || depth == last) {
				t.Errorf("from depth %d, depth %d is in column %d and shown is %v", here, depth, column, shown)
			}
			taken[column] = taken[column] || shown
		}
	}
}

func TestHealthStaysTheHerosWhileTheyAreInAHost(t *testing.T) {
	var h HUD
	f := frame.Frame{Fighters: []frame.Fighter{{ID: 2, HP: 9, MaxHP: 10}}, Players: []frame.Player{{Player: 1, Body: 2, Possession: 0.5, Health: 0.25}}}
	if h.Observe(&f, data.Default()); h.seats[0].health.Share != 0.25 {
		t.Errorf("it is %v", h.seats[0].health.Share)
	}
}
