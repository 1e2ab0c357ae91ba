package hud

import (
	"math"
	"strconv"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/stage"
)

const healthWidth = 280

// meters draws a player's weapon, health, stamina and spirit at the bottom left,
// or a partner's at the bottom right.
func (p page) meters(player *frame.Player, st *seat, index int) {
	const short, lowHealth, mostBars = 196, 0.3, 12
	x, y := float64(margin+10), p.height-margin-52-float64(index/2)*126
	if index%2 == 1 {
		x = p.width - margin - healthWidth
	}
	if len(p.Frame.Players) > 1 {
		y -= 12
		side := paint.Align(index % 2)
		p.legend(x-14+float64(side)*(healthWidth+14), y+72, side, answersOf(p.PromptsOf(player.Player)))
	}
	body := p.Actor(player.Body)
	if body == nil {
		return
	}
	p.weapon(player, body, x, y-19)

	health, gauge := paint.White, body.Health
	switch {
	case p.Fallen(body):
		health, gauge = stage.Healing, share(player.Revival)
	case player.Possession > 0:
		health = paint.Spirit.Mix(paint.White, 0.45)
	case body.Health.Share < lowHealth:
		health = stage.Ember.Mix(paint.White, 0.7*p.Pulse(1.5))
	}
	p.meter(x, y, healthWidth, 17, gauge, health)

	stamina := stage.PlayerColour(player.Player)
	if player.Tired {
		stamina = paint.Muted
	}
	p.meter(x-7+p.refusal(st, "stamina", x-7, y+25, short), y+25, short, 8, share(player.Stamina), stamina)

	bars := min(player.SpiritBars, mostBars)
	x += p.refusal(st, "spirit", x-12, y+41, short) - 12
	for i := range bars {
		pitch, full := (short+7)/float64(bars), player.Spirit-float64(i)
		colour := paint.Spirit.Dim(0.6)
		if full >= 1 {
			colour = paint.Spirit
		}
		if full >= 1 && player.Ultimate {
			colour = colour.Mix(paint.White, 0.4*p.Pulse(1))
		}
		p.meter(x+float64(i)*pitch, y+41, pitch-7, 8, share(full), colour)
	}
	if player.Ultimate {
		p.prompt(x+short+12, y+39, stage.Prompt{Key: p.PromptsOf(player.Player).Ultimate, Label: "READY", Size: 13, Colour: paint.Spirit, Lit: true})
	}
}

// refusal lights a meter that was just too low, and returns how far to shake it.
func (p page) refusal(st *seat, meter string, x, y, width float64) float64 {
	left := 1 - st.refused.age(p.Stage, 30)
	if st.refused.text != meter || left == 0 {
		return 0
	}
	p.plate(x-5, y-5, width+13, 18, stage.Ember.Fade(left))
	return 5 * left * math.Sin(left*28)
}

// weapon names what the player fights with, and the button that changes it.
func (p page) weapon(player *frame.Player, body *stage.Actor, x, y float64) {
	if len(p.Frame.Players) > 1 {
		x += p.write("P"+strconv.Itoa(player.Player), x, y, 21, paint.Left, stage.PlayerColour(player.Player)) + 10
	}
	if p.Fallen(body) {
		p.write("DOWN", x, y, 21, paint.Left, stage.Ember.Mix(paint.White, 0.5*p.Pulse(1)))
		return
	}
	name, colour, buttons := player.Weapon, paint.White, p.PromptsOf(player.Player)
	other := stage.Prompt{Key: buttons.Switch, Label: strings.ToUpper(player.Other), Size: 13, Colour: paint.Muted}
	if player.Possession > 0 {
		name, colour = body.Kind, paint.Spirit
		other.Key, other.Label = buttons.Possess, "LEAVE"
	}
	x += p.write(strings.ToUpper(name), x, y, 21, paint.Left, colour)
	if other.Label != "" {
		p.prompt(x+14, y, other)
	}
}
