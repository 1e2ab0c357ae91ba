package tutorial

import (
	"slices"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// meeting is a guide over a frame that a test changes by hand.
type meeting struct {
	Guide
	frame    frame.Frame
	scenario data.Scenario
	tuning   *data.Tuning
	met      []string
}

func newMeeting(t *testing.T, sets ...string) *meeting {
	t.Helper()
	setup, err := data.Load(data.Sources{Set: append([]string{
		"effect.nudge.push=1", "zone.mat.effects=nudge", "zone.mat.hint=A mat.", "zone.rug.extends=mat", "prop.box.hint=A box.",
	}, sets...)})
	if err != nil {
		t.Fatal(err)
	}
	m := &meeting{tuning: setup.Tuning}
	m.frame.Fighters, m.frame.Players = []frame.Fighter{{ID: 1, Kind: "hero", Player: 1}}, []frame.Player{{Body: 1}}
	return m
}

func (m *meeting) enter(kinds ...string) {
	for _, kind := range kinds {
		m.frame.Fighters = append(m.frame.Fighters, frame.Fighter{ID: frame.ID(len(m.frame.Fighters) + 1), Kind: kind})
	}
}

// wait returns each thing that is said, and each silence, in turn.
func (m *meeting) wait(ticks int) (said []string) {
	for range ticks {
		if name := m.Observe(&m.frame, &m.scenario, m.tuning, m.met); name != "" {
			m.met = append(m.met, name)
		}
		said = append(said, m.Hint())
	}
	return slices.Compact(said)
}

func (m *meeting) about(kind string) string { return m.tuning.Hint(data.AboutKind, kind).Text }

func TestEachThingIsIntroducedOnceAndAloneWithNoGapBetween(t *testing.T) {
	m := newMeeting(t, "enemy.lout.extends=thug")
	m.enter("lout", "thug", "archer", "dummy")
	m.frame.Zones = []frame.Zone{{Kind: "rug", X: 90}, {Kind: "mat", X: 100}}
	m.frame.Props = []frame.Prop{{Kind: "box", X: 50}}
	if said := m.wait(hintTicks); !slices.Equal(said, []string{m.about("thug")}) {
		t.Errorf("at first it says %q", said)
	}
	if said := m.wait(9 * hintTicks); !slices.Equal(said, []string{m.about("archer"), "A box.", "A mat.", ""}) {
		t.Errorf("then it says %q", said)
	}
	if !slices.Equal(m.met, []string{"thug", "archer", "prop box", "zone mat"}) {
		t.Errorf("the save would hold %q", m.met)
	}
}

func TestAHostIsSpokenOfBeforeItIsLeft(t *testing.T) {
	m := newMeeting(t)
	m.enter("archer", "thug", "brute")
	m.wait(1)
	m.frame.Players[0], m.frame.Fighters[3].Player = frame.Player{Body: 4, Possession: 1}, 1
	if said := m.wait(readTicks + 1); !slices.Equal(said, []string{m.about("archer"), m.tuning.Hint(data.AboutHost, "brute").Text}) {
		t.Errorf("it says %q", said)
	}
}

func TestAHintThatWasCutShortIsGivenAgain(t *testing.T) {
	m := newMeeting(t)
	m.enter("thug")
	if m.wait(data.TickRate); m.Hint() == "" || m.met != nil {
		t.Errorf("a second into %q, the save would hold %q", m.Hint(), m.met)
	}
}

func TestTheBandStaysOpenWhileTheFightHasMoreToIntroduce(t *testing.T) {
	m := newMeeting(t)
	m.scenario.Waves = []data.Wave{{Enemies: map[string]int{"elite brute": 1}}}
	m.frame.Zones = []frame.Zone{{Kind: "mat", X: 2 * inSight}}
	m.enter("thug")
	said := m.wait(3 * hintTicks)
	m.enter("brute")
	said = append(said, m.wait(3*hintTicks)...)
	m.frame.Zones[0].X = 0
	said = append(said, m.wait(3*hintTicks)...)
	if !slices.Equal(said, []string{m.about("thug"), m.about("brute"), "A mat.", ""}) {
		t.Errorf("it says %q", said)
	}
}

func TestAnObjectiveSleepersAndATraitAreIntroducedButNoOnlooker(t *testing.T) {
	m := newMeeting(t)
	m.enter("brute", "archer", "thug")
	m.frame.Fighters[1].State, m.frame.Fighters[3].Trait = frame.Watching, "volatile"
	m.frame.Fighters[2].Asleep, m.frame.Fighters[2].Unaware = true, true
	m.frame.Objective.Type = string(data.Hunt)
	said := m.wait(6 * hintTicks)
	if !slices.Equal(m.met, []string{"objective hunt", "sleepers", "thug", "trait volatile"}) || !strings.HasSuffix(said[3], m.tuning.Card("status.volatile").Text) {
		t.Errorf("it says %q, of %q", said, m.met)
	}
}

func TestTeamMovesAreIntroducedOnlyToATeam(t *testing.T) {
	m := newMeeting(t)
	m.frame.Cues = []frame.Cue{{On: 1}}
	if m.wait(hintTicks); len(m.met) > 0 {
		t.Errorf("one player is told of %q", m.met)
	}
	m.frame.Players = append(m.frame.Players, frame.Player{})
	m.frame.Cues[0].Cover = m.frame.Cues[0].Cover.With(2)
	if said := m.wait(3 * hintTicks); !slices.Equal(said, []string{covering.Text, passing.Text, ""}) {
		t.Errorf("two are told %q", said)
	}
}
