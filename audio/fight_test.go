package audio

import (
	"testing"

	"outnumbered/ai/bot"
	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
)

// recordFight has a bot play a scenario for some ticks, to music. It returns the
// sound and each tick's events.
func recordFight(t *testing.T, overlay, scenario, player string, ticks int) (heard take, events [][]frame.Event) {
	t.Helper()
	setup, err := data.Load(data.Sources{Scenario: scenario})
	if err != nil {
		t.Fatal(err)
	}
	b, err := bot.New(player, 1, setup.Scenario.Map, setup.Tuning)
	if err != nil {
		t.Fatal(err)
	}
	f := fight.New(fight.Setup{Scenario: setup.Scenario, Tuning: setup.Tuning, Seed: 1})
	m := NewMixer(newStudio(t, overlay).bank)
	m.SetMusic(FightMusic)
	for range ticks {
		var now frame.Frame
		f.Frame(&now)
		m.Observe(&now, setup.Tuning)
		heard, events = heard.readTick(m), append(events, now.Events)
		f.Step(fight.Input{Commands: []combat.Command{b.Command(&now)}})
	}
	return heard, events
}

func TestAFightIsLoudAndPeaksUnderFullScale(t *testing.T) {
	for scenario, player := range map[string]string{"brawl": "masher", "gauntlet": "expert", "legion": "regular"} {
		heard, _ := recordFight(t, "", scenario, player, 20*second)
		if peak, level := heard.peak(), heard.level(); !(peak > 0.5 && peak < 0.9) || level < -26 {
			t.Errorf("%s peaks at %.2f, with a level of %.1f dB", scenario, peak, level)
		}
	}
}

func TestEveryCueOfAFightIsHeardOnItsTick(t *testing.T) {
	const ticks = 20 * second
	heard, events := recordFight(t, "", "legion", "regular", ticks)
	rest, _ := recordFight(t, mute, "legion", "regular", ticks)
	cues := 0
	for tick := range ticks - 6 {
		for _, e := range events[tick] {
			if e.Type != frame.Warn {
				continue
			}
			cues++
			pitch := cuePitch[e.Answer]
			adds := func(ticks int) float64 {
				return heard.ticks(tick, tick+ticks).band(pitch).level() - rest.ticks(tick, tick+ticks).band(pitch).level()
			}
			if adds(1) <= 0 || adds(6) < 2 {
				t.Errorf("the %s cue of tick %d adds %.1f dB to it, and %.1f dB to the first six", e.Answer, tick, adds(1), adds(6))
			}
		}
	}
	if cues < 5 {
		t.Errorf("the fight had only %d cues", cues)
	}
}
