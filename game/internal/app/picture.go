package app

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/game/internal/flow"
	"outnumbered/input"
	"outnumbered/render"
)

// Draw paints the fight, then any page, and the lab over both.
func (l *loop) Draw(screen *ebiten.Image) {
	v, began, alpha := l.viewer, time.Now(), l.viewer.session.Alpha()
	l.screen = screen.Bounds().Size()
	if peer := l.game.Peer(); l.ranOut() || peer != nil && (peer.Waiting() || l.held()) {
		alpha = 1
	} else if peer != nil {
		alpha = l.sharedPacer.Alpha()
	}
	o := l.drawOptions()
	controls, area := l.touchControls()
	picture := screen.SubImage(area).(*ebiten.Image)
	if o.Touch = controls; !v.lab.IsOpen() {
		picture = l.screens.Scene(picture)
	}
	v.draw(picture, alpha, o)
	v.view.DrawTouch(screen, o)
	if !v.lab.IsOpen() {
		l.screens.Draw(screen, v.media.Art)
		v.view.DrawTouch(screen, render.Options{Density: o.Density, Touch: l.touchPreview()})
	}
	v.lab.Draw(screen)
	v.lab.NoteDraw(time.Since(began), l.elapsed)
}

func (l *loop) drawOptions() render.Options {
	v, settings, display := l.viewer, l.game.Settings(), l.display()
	quality := l.governor.choose(settings.Quality)
	o := render.Options{
		Density:    display.Density,
		Safe:       display.Safe,
		Prompts:    promptsOf(l.seats.Player(1)),
		Links:      l.links(),
		PlayerInks: v.inks(l.game.Tattoos()),
		Comfort:    &render.Comfort{Shake: settings.Shake, Flash: settings.Flash, TextSize: settings.TextSize, Quality: quality},
	}
	if l.seats.Count() > 1 {
		o.Partner = promptsOf(l.seats.Player(2))
	} else if v.session.Status().Seats > 1 {
		o.Partner = modelsPrompts
	}
	switch {
	case l.ranOut() && display.Touch:
		o.Banner, o.Hint = "END OF THE RECORDING", "Tap to play it again"
	case l.ranOut():
		o.Banner, o.Hint = "END OF THE RECORDING", "["+l.seats.Player(1).Prompt(input.Retry)+"] plays it again"
	case v.session.Watching() && v.shown.Tick < skip && v.shown.Over == "":
		o.Hint = "A recording · left and right skip five seconds"
		if display.Touch {
			o.Hint = "A recording · tap on the left or the right to skip five seconds"
		}
	case v.lab.IsOpen() && l.game.Offer() != nil:
		o.Hint = "A choice is waiting · close the lab to make it"
	case v.session.Bot() != "" && l.game.Place() != flow.Title:
		o.Hint = "The lab's " + v.session.Bot() + " has the hero · F1 and then T takes the controls"
	case v.session.Status().Seats > 1 && l.seats.Count() == 1 && v.shown.Tick < skip && v.shown.Over == "":
		o.Hint = "A model plays player 2 · [" + l.seats.JoinPrompt() + "] on a pad takes over"
	}
	if v.session.Watching() {
		o.Prompts, o.Partner = render.Prompts{}, render.Prompts{}
	}
	return l.screens.Decorate(o)
}

// modelsPrompts names no button. It is not zero, which would show the first player's.
var modelsPrompts = render.Prompts{Move: "MODEL"}

func promptsOf(c *input.Controls) render.Prompts {
	if c.Device() == input.Touchscreen { // whose other buttons light up, in the colours of what calls for them
		return render.Prompts{Attack: c.Prompt(input.Attack), Possess: c.Prompt(input.Possess)}
	}
	return render.Prompts{
		Move: c.MovePrompt(), Attack: c.Prompt(input.Attack), Parry: c.Prompt(input.Parry), Evade: c.Prompt(input.Evade),
		Switch: c.Prompt(input.Switch), Possess: c.Prompt(input.Possess), Ultimate: c.Prompt(input.Ultimate),
	}
}
