package app

import (
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/lab"
	"outnumbered/game/internal/session"
	"outnumbered/render"
)

// scene is one fight, its picture and the lab over it.
type scene struct {
	session *session.Local
	lab     *lab.Lab
	view    *render.View
	media   Media
	dir     string // of the data that the media come from

	ground *data.Scenario // that the view is of
	shown  frame.Frame    // the fight's own, until that has no more
	played func()         // called for each tick shown, but for those that a seek passes through
}

func newScene(o Options) *scene {
	s := &scene{media: o.Media, dir: o.Values.Sources().Dir, played: func() {}}
	s.session = session.NewLocal(o.Fight, s.follow)
	s.lab = lab.New(s, o.Values, s.session)
	if s.follow(false); o.Lab {
		s.lab.Toggle()
	}
	return s
}

// View implements [lab.Game].
func (s *scene) View() *render.View { return s.view }

// Art implements [lab.Game].
func (s *scene) Art() *render.Art { return s.media.Art }

// ReloadMedia implements [lab.Game].
func (s *scene) ReloadMedia() error {
	media, err := LoadMedia(s.dir)
	if err == nil {
		s.media = media
		s.view.SetArt(media.Art)
	}
	return err
}

// advance shows the next tick, if there is one.
func (s *scene) advance(players session.Pilot) bool {
	if s.session.Step(players) {
		return true
	}
	if s.shown.Over == "" {
		return false
	}
	standDown(&s.shown)
	s.show(true)
	return true
}

// follow shows the tick that the fight stands at. It is due whenever that moves.
func (s *scene) follow(played bool) {
	f := s.session.Fight()
	if ground := f.Scenario(); ground != s.ground {
		s.ground, s.view = ground, render.NewView(s.media.Art, ground.Map, ground.District)
	}
	s.shown.CopyFrom(f.Frame())
	s.show(played)
}

func (s *scene) show(played bool) {
	s.view.Observe(&s.shown, s.session.Fight().Tuning())
	s.view.ObserveGhost(s.session.GhostFrame())
	if played {
		s.played()
	}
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

// draw puts the fight on the stage, which is the screen or a part of it, less the lab's panels.
func (s *scene) draw(stage *ebiten.Image, alpha float64, o render.Options) {
	if !s.lab.Previewing() {
		s.view.Draw(s.lab.Scene(stage), alpha, s.lab.Options(o))
	}
}
