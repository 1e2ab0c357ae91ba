package hud

import (
	"slices"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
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

func TestRouteShowsAWholeDistrictAndNothingPastItsBoss(t *testing.T) {
	nodes := make([]scene.Node, 21)
	for depth := range nodes {
		if nodes[depth] = (scene.Node{Depth: depth, Current: depth == 9}); depth%7 == 6 {
			nodes[depth].Icon = scene.IconBoss
		}
	}
	for depth := range nodes {
		if _, shown := windowOf(nodes).column(depth); shown != (depth >= 6 && depth <= 13) {
			t.Errorf("depth %d: shown is %v", depth, shown)
		}
	}
}

func TestBossBarFollowsAGhostIntoABodyAndOnlyADeathEndsIt(t *testing.T) {
	var h HUD
	rival := frame.Fighter{ID: 2, Kind: "rival", HP: 8, MaxHP: 10, Stage: 1}
	host := frame.Fighter{ID: 3, Kind: "thug", HP: 1, MaxHP: 10, Ghost: frame.Ghost{ID: 2, Kind: "rival", HP: 8, MaxHP: 10, Stage: 1}}
	for _, body := range []frame.Fighter{rival, host, rival} {
		if h.Observe(&frame.Frame{Fighters: []frame.Fighter{body}}, data.Default()); h.boss.ID != 2 || h.boss.health.Share != 0.8 || h.headline.happened {
			t.Errorf("in a %s the bar is %+v, and the news %q", body.Kind, h.boss, h.headline.text)
		}
	}
	rival.State = frame.Dead
	if h.Observe(&frame.Frame{Fighters: []frame.Fighter{rival}}, data.Default()); h.boss.ID != 0 || h.headline.text != "THE RIVAL FALLS" {
		t.Errorf("dead, the bar is %+v, and the news %q", h.boss, h.headline.text)
	}
}

func TestFirstAdviceWaitsForTheEndOfAnEntrance(t *testing.T) {
	var h HUD
	tuning := data.Default()
	f := frame.Frame{Tick: 1, Fighters: []frame.Fighter{{ID: 2, Kind: "legion", Stage: 1, State: frame.Entering}}, Events: []frame.Event{{Type: frame.Stage, By: 2}}}
	if h.Observe(&f, tuning); h.headline.happened {
		t.Errorf("%q is announced under the name card", h.headline.text)
	}
	f.Tick, f.Fighters[0].State, f.Events = 150, frame.Free, nil
	if h.Observe(&f, tuning); h.headline.tick != 150 || h.headline.detail != tuning.Card("stage.gathering").Text {
		t.Errorf("the news is %+v", h.headline)
	}
}

func TestObjectiveTakesThePlaceOfWavesUntilItIsDecided(t *testing.T) {
	var h HUD
	f := frame.Frame{Wave: 2, Waves: 3, Objective: frame.Objective{Type: "protect"}}
	for _, step := range []struct {
		kind  string
		event frame.Event
		want  string
	}{
		{"survive", frame.Event{Type: frame.Wave}, "HOLD OUT"},
		{"survive", frame.Event{Type: frame.Wave}, "HOLD OUT"},
		{"survive", frame.Event{Type: frame.Goal, Detail: "met"}, "OBJECTIVE MET"},
		{"protect", frame.Event{Type: frame.Wave}, "WAVE 2"},
		{"protect", frame.Event{Type: frame.Goal, Detail: "failed"}, "OBJECTIVE FAILED"},
	} {
		f.Tick++
		f.Objective.Type, f.Events = step.kind, []frame.Event{step.event}
		if h.Observe(&f, data.Default()); h.headline.text != step.want {
			t.Errorf("on tick %d the news is %q, not %q", f.Tick, h.headline.text, step.want)
		}
	}
}

func TestPipsOfAFamilyStandTogetherInItsColour(t *testing.T) {
	setup, err := data.Load(data.Sources{Set: []string{"build.upgrades=cinder,arc,brand,plasma"}})
	if err != nil {
		t.Fatal(err)
	}
	fire, _ := paint.Parse(setup.Tuning.Card("family.fire").Colour)
	pips := pipsOf(setup.Tuning, 1)
	if len(pips) != 4 || pips[0].colours[0] != fire || pips[1].colours[0] != fire || pips[2].colours[0] == fire || len(pips[3].colours) != 2 {
		t.Errorf("the pips are %v", pips)
	}
}
