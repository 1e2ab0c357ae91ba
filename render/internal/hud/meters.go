package hud

import (
	"math"
	"strconv"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
	"outnumbered/render/internal/stage"
)

// meters draws a player's weapon, health, stamina and spirit at the bottom left,
// each further player's above the last.
func (p page) meters(player *frame.Player, st *seat, index int) {
	const long, short, lowHealth, mostBars = 280, 196, 0.3, 12
	x, y := float64(margin+10), p.height-margin-52-float64(index)*100
	body := p.Actor(player.Body)
	if body == nil {
		return
	}
	p.weapon(player, body, x, y-19)

	health := paint.White
	switch {
	case player.Possession > 0:
		health = paint.Spirit.Mix(paint.White, 0.45)
	case body.Health.Share < lowHealth:
		health = stage.Ember.Mix(paint.White, 0.7*p.Pulse(1.5))
	}
	p.meter(x, y, long, 17, body.Health, health)

	stamina := paint.Hero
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
		p.prompt(x+short+12, y+39, stage.Prompt{Key: p.Prompts.Ultimate, Label: "READY", Size: 13, Colour: paint.Spirit, Lit: true})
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
		x += p.write("P"+strconv.Itoa(player.Player), x, y, 21, paint.Left, paint.Hero) + 10
	}
	name, colour := player.Weapon, paint.White
	other := stage.Prompt{Key: p.Prompts.Switch, Label: strings.ToUpper(player.Other), Size: 13, Colour: paint.Muted}
	if player.Possession > 0 {
		name, colour = body.Kind, paint.Spirit
		other.Key, other.Label = p.Prompts.Possess, "LEAVE"
	}
	x += p.write(strings.ToUpper(name), x, y, 21, paint.Left, colour)
	if other.Label != "" {
		p.prompt(x+14, y, other)
	}
}

// score draws a player's score, combo and latest awards at the top right, each
// further player's to the left of the last.
func (p page) score(player *frame.Player, st *seat, index int) {
	const awardLife = 110
	x, y := p.width-margin-8-float64(index)*200, float64(margin)
	p.write(grouped(player.Score), x, y, 26, paint.Right, paint.White)
	y += 36
	if player.Combo > 1 {
		pop := 1 - space.Out(st.climbed.age(p.Stage, 12))
		size := (48 + min(float64(player.Combo), 24)) * (1 + 0.25*pop)
		p.write("×"+strconv.Itoa(player.Combo), x, y+22, size, paint.Right, paint.White.Mix(paint.Hero, pop))
		p.meter(x-118, y+60, 118, 6, share(player.ComboLeft), paint.Hero)
		y += 88
	}
	for i, award := range st.awards {
		t := award.age(p.Stage, awardLife)
		if t == 1 {
			break
		}
		colour := paint.Hero.Mix(paint.Muted, min(float64(i), 1)).Fade(space.Ramp(1, 0.8, t))
		right := x + 24*(1-space.Out(t*12))
		right -= p.write(award.detail, right, y, 15, paint.Right, colour) + 9
		p.write(award.text, right, y, 17-2*min(float64(i), 1), paint.Right, colour)
		y += 22
	}
}

// waves says at the top left how far the fight has come.
func (p page) waves() {
	const mostPips = 16
	y := float64(margin)
	if p.Frame.Waves > 1 {
		p.write("WAVE "+strconv.Itoa(max(p.Frame.Wave, 1))+" / "+strconv.Itoa(p.Frame.Waves), margin+4, y, 19, paint.Left, paint.White.Mix(paint.Muted, 0.4))
		y += 26
	}
	enemies := 0
	for _, a := range p.Actors {
		if a.Alive() && !a.Friendly && a.Player == 0 {
			enemies++
		}
	}
	if enemies == 0 {
		return
	}
	x := margin + 16 + p.write(strconv.Itoa(enemies)+" LEFT", margin+4, y, 15, paint.Left, paint.Muted.Dim(1.15))
	for i := range min(enemies, mostPips) {
		p.meter(x+float64(i)*10, y-5, 5, 10, share(1), paint.Muted)
	}
}

func (p page) bossBar() {
	const width = 420
	for _, boss := range p.Actors {
		if boss.Stage == 0 || !boss.Alive() {
			continue
		}
		x, y := (p.width-width)/2, float64(margin+12)
		colour, status := paint.White, "EXPOSED"
		if boss.Warded {
			figure := boss.Animator.Figure(1)
			colour, status = figure.Light(), "WARDED BY ITS SUMMONS"
		}
		name := p.write(strings.ToUpper(boss.Kind), x, y-17, 21, paint.Left, paint.White)
		p.write("PHASE "+strconv.Itoa(boss.Stage), x+name+12, y-15, 13, paint.Left, paint.Muted)
		p.write(status, x+width, y-15, 13, paint.Right, colour)
		p.meter(x, y, width, 12, boss.Health, colour)
		if boss.Strain > 0 {
			p.meter(x-5, y+18, width, 4, share(boss.Strain), stage.Steel)
		}
		return
	}
}

// controls lists the buttons at the bottom right. The two answers carry their
// cues' emblems, which makes the list a legend.
func (p page) controls() {
	if len(p.Frame.Players) == 0 {
		return
	}
	player, plain := &p.Frame.Players[0], paint.Muted.Dim(1.2)
	spirit := func(ready bool) paint.Colour {
		if ready {
			return paint.Spirit
		}
		return paint.Muted.Dim(0.75)
	}
	x, y := p.width-margin, p.height-margin-7
	entry := func(key, label string, c paint.Colour) {
		if key != "" {
			x -= p.prompt(x, y, stage.Prompt{Key: key, Label: label, Size: 13, Colour: c, Align: paint.Right}) + 18
		}
	}
	entry(p.Prompts.Ultimate, "ULTIMATE", spirit(player.Ultimate))
	entry(p.Prompts.Possess, "POSSESS", spirit(player.CanPossess || player.FreeHost != 0))
	entry(p.Prompts.Move, "MOVE", plain)

	x, y = p.width-margin, y-28
	if p.Prompts.Evade != "" {
		p.Triangle(p.at(x-7, y-2), geom.V(0, 1), 12*p.point, paint.Ink)
		p.Triangle(p.at(x-7, y-2), geom.V(0, 1), 8.5*p.point, paint.Evade)
		x -= 20
	}
	entry(p.Prompts.Evade, "EVADE", plain)
	if p.Prompts.Parry != "" {
		p.Diamond(p.at(x-6, y), 10.5*p.point, paint.Ink)
		p.Diamond(p.at(x-6, y), 7.5*p.point, paint.Parry)
		x -= 18
	}
	entry(p.Prompts.Parry, "PARRY", plain)
	entry(p.Prompts.Attack, "ATTACK", plain)
}
