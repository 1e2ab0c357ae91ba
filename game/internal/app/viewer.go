package app

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/lab"
	"outnumbered/game/internal/party"
	"outnumbered/game/internal/rollback"
	"outnumbered/game/internal/session/local"
	"outnumbered/render"
)

// viewer is one fight, its picture and the lab over it.
type viewer struct {
	session *local.Session
	lab     *lab.Lab
	view    *render.View
	media   Media
	folder  data.Folder // that the media come from

	ground *data.Scenario  // that the view is of
	shown  frame.Frame     // the fight's own, until that has no more
	drawn  image.Rectangle // the part of the screen that it was last given
	played func()          // called for each tick shown, but for those that a seek passes through
	own    func() []int    // the players at this screen, or nil for all
}

func newViewer(o Options) *viewer {
	v := &viewer{media: o.Media, folder: o.Values.Sources().Folder(), played: func() {}, own: func() []int { return nil }}
	v.session = local.New(o.Fight, o.Values, v.follow)
	v.lab = lab.New(v, v.session)
	v.follow(false)
	if o.Lab {
		v.lab.Toggle()
	}
	return v
}

// View implements [lab.Game].
func (v *viewer) View() *render.View { return v.view }

// Art implements [lab.Game].
func (v *viewer) Art() *render.Art { return v.media.Art }

// ReloadMedia implements [lab.Game].
func (v *viewer) ReloadMedia() error {
	v.folder = v.session.Overrides().Sources().Folder()
	from, err := v.session.Overrides().Folder()
	if err != nil {
		return err
	}
	media, err := LoadMedia(from)
	if err != nil {
		return err
	}
	v.media = media
	if v.view.SetArt(media.Art); v.session.Paused() && !v.session.Shared() { // a view takes up new art on a tick
		v.follow(false)
	}
	return nil
}

// linger shows one more tick of a fight that is over and has run out of its own.
// It returns false for any other.
func (v *viewer) linger() bool {
	if v.shown.Over == "" {
		return false
	}
	standDown(&v.shown)
	v.show(true)
	return true
}

// follow shows the tick that the fight stands at. It is due whenever that moves.
func (v *viewer) follow(played bool) {
	if v.folder != v.session.Overrides().Sources().Folder() {
		_ = v.ReloadMedia() // a pack is checked before it is played
	}
	f := v.session.Fight()
	if ground := f.Scenario(); ground != v.ground {
		v.ground, v.view = ground, render.NewView(v.media.Art, ground.Map, ground.District)
	}
	v.shown.CopyFrom(f.Frame())
	v.show(played)
}

// present shows a tick of a shared fight, which is ahead of the one that the session stands at.
func (v *viewer) present(f *frame.Frame, corrections []rollback.Correction) {
	for _, c := range corrections {
		v.view.Correct(c.ID, c.By)
	}
	v.shown.CopyFrom(f)
	v.show(true)
}

func (v *viewer) show(played bool) {
	v.view.SetOwn(v.own()...)
	v.view.Observe(&v.shown, v.session.Fight().Tuning())
	v.view.ObserveGhost(v.session.GhostFrame())
	if played {
		v.played()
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

// inks returns the colours of the tattoos that are in force for each player.
func (v *viewer) inks(known []data.Tattoo) [][]string {
	return party.Inks(v.session.Overrides().Sources(), known)
}

// draw puts the fight on the scene, which is the screen or a part of it, less the lab's panels.
func (v *viewer) draw(scene *ebiten.Image, alpha float64, o render.Options) {
	v.drawn = scene.Bounds()
	if !v.lab.Previewing() {
		v.view.Draw(v.lab.Scene(scene), alpha, v.lab.Options(o))
	}
}
