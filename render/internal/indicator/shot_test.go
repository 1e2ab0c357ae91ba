package indicator

import (
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/render/internal/paint"
)

func TestArrowWearsItsAnswerInColourAndShapeEvenInAnOlderRecording(t *testing.T) {
	for unparriable, want := range map[string]arrowLook{
		"true":  {colour: paint.Evade, barbs: 2},
		"false": {colour: paint.Parry, diamond: true},
	} {
		rules, err := data.Load(data.Sources{Set: []string{"move.archer.shot.unparriable=" + unparriable, "enemy.archer.links=1"}})
		if err != nil {
			t.Fatal(err)
		}
		setup, err := rules.Tuning.Read("duel", strings.NewReader("map = '.P....a.'\nlegend.a = 'archer'"))
		if err != nil {
			t.Fatal(err)
		}
		duel, f := fight.New(fight.Setup{Scenario: setup.Scenario, Tuning: rules.Tuning, Seed: 1}), &frame.Frame{}
		for f.Tick < 1000 && len(f.Shots) == 0 {
			duel.Step(fight.Input{})
			duel.Frame(f)
		}
		if len(f.Shots) == 0 {
			t.Fatal("the archer never shot")
		}
		older := f.Shots[0]
		older.Answer = ""
		if now, then := lookOf(f, &f.Shots[0]), lookOf(f, &older); now != want || then != want {
			t.Errorf("with unparriable %s, an arrow is %+v, and in an older recording %+v", unparriable, now, then)
		}
	}
}

func TestArrowThatAsksForNothingWearsNeitherCuesColour(t *testing.T) {
	f := &frame.Frame{Cues: []frame.Cue{{By: 2, Answer: frame.AnswerParry}}}
	for _, shot := range []frame.Shot{{By: 2, Friendly: true}, {By: 3}} {
		if look := lookOf(f, &shot); look.colour == paint.Parry || look.colour == paint.Evade {
			t.Errorf("%+v is %+v", shot, look)
		}
	}
}
