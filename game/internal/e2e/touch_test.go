//go:build e2e

package e2e

import (
	"image"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/input"
)

// targets is where a new player finds some things to tap.
type targets struct{ start, pause, resume, arenas, fight, rooftop geom.Vec }

var targetsOn = map[image.Point]targets{
	sideways: {start: geom.V(100, 98), pause: geom.V(612, 28), resume: geom.V(100, 86), arenas: geom.V(100, 182), fight: geom.V(570, 294), rooftop: geom.V(520, 250)},
	upright:  {start: geom.V(100, 396), pause: geom.V(292, 28), resume: geom.V(100, 86), arenas: geom.V(100, 182), fight: geom.V(250, 614), rooftop: geom.V(230, 505)},
}

func TestFingersAlonePlayTheTutorialAndWinAnArena(t *testing.T) {
	t.Parallel()
	for name, size := range map[string]image.Point{"sideways": sideways, "upright": upright} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, at := pickUp(t, size, ""), targetsOn[size]
			p.want(blindfold)
			p.choose(at.start, "tutorial", "")
			p.passTutorial()
			p.want("buzzes >= 3")

			p.choose(at.pause, "hub", "pause")
			p.choose(at.arenas, "hub", "arenas")
			p.choose(at.fight, "arena", "")
			p.fightItOut()
			if !p.player.ended(frame.Win) {
				t.Fatal("the first arena was lost")
			}
			p.rest(data.TickRate)
			p.choose(at.rooftop, "hub", "")
			p.want(`visualViewport.scale === 1 && scrollX === 0 && scrollY === 0 && getSelection().isCollapsed`)
		})
	}
}

// fightItOut parries each cue, and strikes between them, until there is a result.
func (p *phone) fightItOut() {
	for answered := len(p.seen); p.screen.Page == ""; {
		cued := has(frame.Warn)(tick{Events: p.seen[answered:]})
		if answered = len(p.seen); cued {
			p.rest(23)
			p.tap(8, input.Parry)
		} else {
			p.tap(8, input.Attack)
		}
	}
}

func TestThePageLosesNoTapAndHoldsNoCancelledTouch(t *testing.T) {
	t.Parallel()
	p := pickUp(t, sideways, "seed=1&enemy.thug.speed=0")
	did := func(what frame.EventType) (n int) {
		for _, e := range p.seen {
			if e.Type == what && e.By == hero {
				n++
			}
		}
		return n
	}
	for _, b := range p.layout.Buttons {
		if b.Intent == input.Switch {
			p.dab(b.At)
			p.dab(b.At)
		}
	}
	if p.rest(9); did(frame.Switch) != 2 {
		t.Errorf("two taps between frames switched %d times", did(frame.Switch))
	}

	p.hold(input.Attack, 5)
	p.cancel()
	if p.rest(2 * data.TickRate); did(frame.Attack) != 1 || did(frame.Charged) > 0 {
		t.Errorf("a cancelled touch made %d attacks and %d charges", did(frame.Attack), did(frame.Charged))
	}

	p.hold(input.Attack, 5)
	p.turn(upright)
	p.frames(1, 1, 1)
	p.wantScreen("fight", "pause")
	p.dab(targetsOn[upright].resume)
	p.frames(1, 1)
	p.wantScreen("fight", "")
	if p.frames(9, 9, 9, 9, 9, 9, 9, 9, 9, 9); did(frame.Charged) > 0 {
		t.Error("a finger that was down as the phone turned still charged")
	}
}
