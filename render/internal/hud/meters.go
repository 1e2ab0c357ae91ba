package hud

import (
	"math"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

const (
	metersIndent = 12  // points by which the lower bars lean out to the left
	lesserBars   = 0.7 // of the health bar's length
	lowHealth    = 0.3 // the share under which a bar throbs
)

func (p page) healthWidth() float64 { return min(max(0.27*p.width, 150), 280) }

func (p page) weaponSize() float64 { return p.sized(21, 17) }

// metersBox is at the bottom left, or for a partner at the bottom right. It is wide
// enough for the player's buttons, if its share of the page is. Thumbs send it to the top.
func (p page) metersBox(index, player int, build float64) paint.Box {
	buttons, bounds := p.PromptsOf(player), p.bounds()
	prompt := func(key, label string) float64 {
		return scene.Prompt{Key: key, Label: label, Size: smallPrint}.Width()
	}
	name, room := "SWORDS", bounds.Size().X
	if len(p.Frame.Players) > 1 {
		name = "P2  SWORDS"
	}
	if p.OwnCount() > 1 {
		room = min((room-gap)/2, max(0.36*p.width, 250))
	}
	weapon := display(p.weaponSize()).Width(name) + 2*gap + max(prompt(buttons.Switch, "SWORDS"), prompt(buttons.Possess, "LEAVE"))
	ready := lesserBars*p.healthWidth() + prompt(buttons.Ultimate, "READY")
	width, height := min(metersIndent+max(p.healthWidth(), weapon, ready), room), p.sized(81, 65)+build
	if p.UnderThumbs() {
		return boxAt(bounds.Lo.X, bounds.Lo.Y+float64(index)*(height+gap), width, height)
	}
	x := bounds.Lo.X + float64(index%2)*(bounds.Size().X-width)
	return boxAt(x, bounds.Hi.Y-height-float64(index/2)*(height+gap), width, height)
}

// meters draws a player's weapon, health, stamina and spirit.
func (p page) meters(player *frame.Player, st *seat, box paint.Box) {
	const mostBars = 12
	body := p.Actor(player.Body)
	if body == nil || box == nowhere {
		return
	}
	x, y, short := box.Lo.X+metersIndent, box.Lo.Y+p.sized(31, 25), lesserBars*p.healthWidth()
	second, third, thin := y+p.sized(25, 19), y+p.sized(41, 31), p.sized(8, 6)
	p.weapon(player, body, x, box.Lo.Y+11, box.Hi.X)

	p.health(player, st, body, x, y)

	stamina := scene.PlayerColour(player.Player)
	if player.Tired {
		stamina = paint.Muted
	}
	p.meter(x-7+p.refusal(st, "stamina", x-7, second, short, thin), second, short, thin, share(player.Stamina), stamina)

	bars := min(player.SpiritBars, mostBars)
	if player.Ultimate {
		ready := scene.Prompt{Key: p.PromptsOf(player.Player).Ultimate, Label: "READY", Size: smallPrint, Colour: paint.Spirit, Lit: true}
		p.prompt(x+short, third-1, box.Hi.X, ready)
	}
	x += p.refusal(st, "spirit", x-12, third, short, thin) - 12
	for i := range bars {
		pitch, full := (short+7)/float64(bars), player.Spirit-float64(i)
		colour := paint.Spirit.Dim(0.6)
		if full >= 1 {
			colour = paint.Spirit
		}
		if full >= 1 && player.Ultimate {
			colour = colour.Mix(paint.White, 0.4*p.Pulse(1))
		}
		p.meter(x+float64(i)*pitch, third, pitch-7, thin, share(full), colour)
	}
}

// health draws the hero's. That of a host takes the lower part of the same bar.
func (p page) health(player *frame.Player, st *seat, body *scene.Actor, x, y float64) {
	width, height, own, host := p.healthWidth(), p.sized(17, 12), paint.White, paint.Spirit.Mix(paint.White, 0.2)
	if st.health.Share < lowHealth {
		own = paint.Ember.Mix(paint.White, 0.7*p.Pulse(1.5))
	}
	switch {
	case p.Fallen(body):
		p.meter(x, y, width, height, share(player.Revival), paint.Healing)
	case player.Possession == 0:
		p.meter(x, y, width, height, st.health, own)
	case player.Health == 0: // an older recording does not say
		p.meter(x, y, width, height, body.Health, host)
	default:
		p.meter(x, y, width, 0.52*height, st.health, own)
		p.meter(x-0.2*height, y+0.68*height, width, 0.34*height, body.Health, host)
	}
}

// refusal lights a meter that was just too low, and returns how far to shake it.
func (p page) refusal(st *seat, meter string, x, y, width, height float64) float64 {
	left := 1 - st.refused.age(p.Scene, 30)
	if st.refused.text != meter || left == 0 {
		return 0
	}
	p.plate(x-5, y-5, width+13, height+10, paint.Ember.Fade(left))
	return 5 * left * math.Sin(left*28)
}

// weapon names what the player fights with, and the button that changes it.
func (p page) weapon(player *frame.Player, body *scene.Actor, x, y, right float64) {
	size := p.weaponSize()
	if len(p.Frame.Players) > 1 {
		x += p.write(scene.PlayerTag(player.Player), x, y, size, paint.Left, scene.PlayerColour(player.Player)) + gap
	}
	if p.Fallen(body) {
		p.write("DOWN", x, y, size, paint.Left, paint.Ember.Mix(paint.White, 0.5*p.Pulse(1)))
		return
	}
	name, colour, buttons := player.Weapon, paint.White, p.PromptsOf(player.Player)
	other := scene.Prompt{Key: buttons.Switch, Label: strings.ToUpper(player.Other), Size: smallPrint, Colour: paint.Muted}
	if player.Possession > 0 {
		name, colour = body.Kind, paint.Spirit
		other.Key, other.Label = buttons.Possess, "LEAVE"
	}
	x += p.write(display(size).Elide(strings.ToUpper(name), right-x), x, y, size, paint.Left, colour)
	if other.Label != "" {
		p.prompt(x+1.5*gap, y, right, other)
	}
}
