package app

import (
	"testing"
	"time"

	"outnumbered/game/internal/ui"
	"outnumbered/input"
	"outnumbered/render"
)

// machine is the frame rate at which one draws each quality.
type machine [3]int

// run returns the share of the time that went on each quality.
func (m machine) run(g *governor, length time.Duration) (shares [3]float64) {
	for passed := time.Duration(0); passed < length; {
		frame := time.Second / time.Duration(m[g.quality])
		shares[g.quality] += frame.Seconds() / length.Seconds()
		passed += frame
		g.observe(frame)
	}
	return shares
}

func TestAMachineSettlesOnTheQualityThatItCanDraw(t *testing.T) {
	for m, want := range map[machine]render.Quality{
		{60, 60, 60}: render.High, {45, 60, 60}: render.Medium, {30, 30, 30}: render.Medium, {12, 15, 35}: render.Low, {5, 6, 9}: render.Low,
	} {
		if shares := m.run(&governor{}, 10*time.Minute); shares[want] < 0.95 {
			t.Errorf("at %v frames a second, the qualities get %.2f of the time", m, shares)
		}
	}
}

func TestEffectsComeBackAfterABusySpellAndOutlastAStall(t *testing.T) {
	var g governor
	machine{10, 10, 10}.run(&g, 10*time.Second)
	machine{60, 60, 60}.run(&g, time.Minute)
	g.observe(5 * time.Second)
	if shares := (machine{60, 60, 60}).run(&g, time.Minute); shares[render.High] < 0.99 {
		t.Errorf("the qualities get %.2f of the time", shares)
	}
}

func TestASlowMachineKeepsTheGamesSpeedAndShedsUnlessToldNotTo(t *testing.T) {
	l := sit(t, "scenario=practice")
	for range 100 {
		l.update(input.Reading{}, ui.Input{}, 6*oneTick)
	}
	if quality := l.drawOptions().Comfort.Quality; l.viewer.shown.Tick != 600 || quality != render.Low {
		t.Errorf("ten seconds are %d ticks, at quality %d", l.viewer.shown.Tick, quality)
	}
	if l.game.Settings().Quality = "high"; l.drawOptions().Comfort.Quality != render.High {
		t.Error("the player's choice is overruled")
	}
}
