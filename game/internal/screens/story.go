package screens

import (
	"math/rand/v2"
	"strings"
	"time"

	"outnumbered/data"
	"outnumbered/game/internal/ui"
	"outnumbered/internal/font"
)

// tell shows the opening or the ending a line at a time, and then goes on to something.
func (s *Screens) tell(when data.Occasion, then func()) { s.tellLines(when, s.game.Story(when), then) }

// tellPrelude has no page in a room, where the fight would begin without its reader.
func (s *Screens) tellPrelude(lines []string) {
	if !s.inRoom() {
		s.tellLines(data.BeforeRoom, lines, nothing)
		return
	}
	for _, line := range lines {
		s.game.Tell(line)
	}
}

func (s *Screens) tellLines(when data.Occasion, lines []string, then func()) {
	at := 0
	if len(lines) == 0 {
		then()
		return
	}
	s.open(string(when), func() {
		freed := 0.0
		if when == data.AtEnding {
			freed = (float64(at) + min(s.top().age.Seconds()/2, 1)) / float64(len(lines))
		}
		s.storyLine(lines, at, freed)
		label := "Next"
		if at == len(lines)-1 {
			label = "Go on"
		}
		if s.footerButton(s.spare.CutRight, label, label, true) || s.nav.Confirm {
			at, s.top().age = at+1, 0
		}
		if s.legend(label, "Skip") || at == len(lines) {
			s.close()
			then()
		}
	})
	s.beWary()
}

func (s *Screens) storyLine(lines []string, at int, freed float64) {
	const appearing = 500 * time.Millisecond
	u, words, sky := &s.ui, s.body(), s.ui.Screen()
	words = words.CutBottom(max(words.H*0.34, 104))
	u.Fill(sky, ui.Ink)
	s.skyline(sky.CutTop(words.Y), freed)
	words = words.Inset(max(words.W-820, 0)/2, 0)
	pips := words.CutBottom(8)
	s.pips(pips.Inset(max(pips.W-22*float64(len(lines)), 0)/2, 0), len(lines), at+1, ui.Accent)
	if title := s.game.CampaignTitle(); title != "" {
		top := s.body()
		top.CutTop(u.Between(4, 24))
		u.Fit(top.CutTop(u.Between(24, 40)), strings.ToUpper(title), display(u.Between(16, 26), packInk))
	}
	shown := min(float64(s.top().age)/float64(appearing), 1)
	style := u.Fitted(words, lines[at], ui.Style{Face: font.Regular, Size: u.Between(19, 28), Colour: ui.White.Fade(shown), Align: ui.Centre})
	words.CutTop(max(words.H-u.Height(lines[at], style, words.W), 0) / 2)
	u.FitParagraph(&words, lines[at], style)
}

// skyline draws the city under the spire. Legion lights every window alike, and those of a
// share that is freed have colours of their own again, under a dawn.
func (s *Screens) skyline(area ui.Rect, freed float64) {
	const legion, dawn ui.Colour = 0xd65cffff, 0xff9a5cff
	u, unit, dice := &s.ui, area.H/100, rand.New(rand.NewPCG(1, 1))
	own := []ui.Colour{0xffd9a0ff, ui.Accent, passed, 0xffb070ff, ui.White}
	tower := func(r ui.Rect, wall ui.Colour, lit float64) {
		u.Fill(r, wall)
		for y := r.Y + 2*unit; y < r.Bottom()-2*unit; y += 3.4 * unit {
			for x := r.X + 1.4*unit; x < r.Right()-2*unit; x += 2.6 * unit {
				light, on, far := legion, dice.Float64() < 0.3, 0.15+dice.Float64()*0.85
				if colour := own[dice.IntN(len(own))]; far < freed {
					light = colour
				}
				if on {
					u.Fill(ui.Rect{X: x, Y: y, W: 1.1 * unit, H: 1.4 * unit}, light.Fade(lit))
				}
			}
		}
	}
	street := func(lowest, tallest float64, wall ui.Colour, lit float64) {
		for x := area.X - 3*unit; x < area.Right(); {
			w, h := (8+10*dice.Float64())*unit, (lowest+(tallest-lowest)*dice.Float64())*unit
			tower(ui.Rect{X: x, Y: area.Bottom() - h, W: w, H: h}, wall, lit)
			x += w + dice.Float64()*3*unit
		}
	}
	for colour, strength := range []float64{0.3 * (1 - freed), 0.55 * freed} {
		glow := area
		s.fadeOut(glow.CutBottom, area.H, []ui.Colour{legion, dawn}[colour].Fade(strength))
	}
	street(22, 46, 0x1a1c36ff, 0.35)
	top := area.Centre()
	top.Y = area.Y + 15*unit
	for i := range 12 {
		u.Icon(ui.Disc, top, float64(1+i)*1.1*unit, legion.Fade(0.07*(1-freed)))
	}
	for _, tier := range [][2]float64{{0.7, 85}, {4.6, 74}, {9.8, 62}, {15, 46}} {
		tower(ui.Rect{X: top.X - tier[0]*unit/2, Y: area.Bottom() - tier[1]*unit, W: tier[0] * unit, H: tier[1] * unit}, 0x10132aff, 0.8)
	}
	u.Icon(ui.Disc, top, 1.3*unit, ui.Accent)
	u.Icon(ui.Disc, top, 1.4*unit, legion.Fade(1-freed))
	street(8, 28, 0x0b0d1bff, 0.75)
	s.fadeOut(area.CutBottom, 12*unit, ui.Ink)
}
