package app

import (
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/timeline"
	"outnumbered/input"
	"outnumbered/render"
)

// pilot replies to a frame with the hero's next command.
type pilot func(*frame.Frame) combat.Command

// scene is one fight and its picture.
type scene struct {
	fight timeline.Timeline
	view  *render.View
	lab   bool // open

	shown frame.Frame // the fight's own, until that has no more
	since int         // ticks shown since the fight was over
}

func newScene(f timeline.Timeline, art *render.Art, lab bool) *scene {
	s := &scene{fight: f, lab: lab, view: render.NewView(art, f.Scenario().Map, f.Scenario().District)}
	s.follow()
	return s
}

// live returns the fight if it can be played, and nil if it is only watched.
func (s *scene) live() *timeline.Live {
	live, _ := s.fight.(*timeline.Live)
	return live
}

// advance shows the next tick, if there is one.
func (s *scene) advance(hero pilot) bool {
	switch {
	case s.step(hero):
		s.follow()
	case s.shown.Over != "":
		standDown(&s.shown)
		s.show()
	default:
		return false
	}
	return true
}

func (s *scene) step(hero pilot) bool {
	if live := s.live(); live != nil {
		return live.Step(fight.Input{Commands: []combat.Command{hero(live.Frame())}})
	}
	return s.fight.Forward()
}

// follow shows the tick that the fight stands at. It is due whenever that moves.
func (s *scene) follow() {
	s.shown.CopyFrom(s.fight.Frame())
	s.show()
}

func (s *scene) show() {
	if s.since++; s.shown.Over == "" {
		s.since = 0
	}
	s.view.Observe(&s.shown, s.fight.Tuning())
}

// standDown makes up the tick after a finished fight's last, in which the fallen
// settle and the rest stand at ease. The result comes in over such ticks.
func standDown(f *frame.Frame) {
	f.Tick++
	f.Events, f.Cues, f.Shots, f.Hitboxes = f.Events[:0], f.Cues[:0], f.Shots[:0], f.Hitboxes[:0]
	for i := range f.Fighters {
		body := &f.Fighters[i]
		body.Frozen, body.Progress = false, min(body.Progress+1.0/data.TickRate, 1)
		if body.Alive() {
			body.State, body.Action, body.Phase, body.Progress = frame.Free, "", "", 0
		}
	}
}

func (s *scene) draw(screen *ebiten.Image, alpha float64, o render.Options) {
	if s.lab {
		o.Layers, o.Inspection = render.AllLayers, s.fight.Inspection()
	}
	s.view.Draw(screen, alpha, o)
}

func promptsOf(c *input.Controls) render.Prompts {
	return render.Prompts{
		Move: c.MovePrompt(), Attack: c.Prompt(input.Attack), Parry: c.Prompt(input.Parry), Evade: c.Prompt(input.Evade),
		Switch: c.Prompt(input.Switch), Possess: c.Prompt(input.Possess), Ultimate: c.Prompt(input.Ultimate),
		Retry: c.Prompt(input.Retry),
	}
}
