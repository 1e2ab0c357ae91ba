// Package hud draws the meters, score and messages at the edges of the screen.
//
//	display.Observe(f) // once a tick
//	display.Draw(s)    // once a draw
//
// It is laid out in points, of which a 16:9 screen is 1280 by 720 whatever its
// size in pixels. The zero [HUD] is ready to use; start from one after a seek.
package hud

import (
	"slices"
	"strconv"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
	"outnumbered/render/internal/stage"
)

// margin keeps everything off the edges of the screen, in points.
const margin = 36

// HUD remembers what a frame alone cannot say: what has just changed.
type HUD struct {
	seats    []seat // one for each player
	headline notice
}

// seat is the recent history of one player.
type seat struct {
	combo   int
	climbed notice // the combo's latest rise
	refused notice // the meter that was lately too low
	awards  []notice
}

// notice is something that happened on a tick. The zero value never did.
type notice struct {
	tick         int
	text, detail string
	happened     bool
}

func noticeOf(tick int, text, detail string) notice { return notice{tick, text, detail, true} }

// age returns the share of a life, in ticks, that has passed since a notice.
func (n notice) age(s *stage.Stage, life float64) float64 {
	if !n.happened {
		return 1
	}
	return space.Clamp(s.Since(n.tick) / life)
}

// Observe takes in one tick.
func (h *HUD) Observe(f *frame.Frame) {
	for len(h.seats) < len(f.Players) {
		h.seats = append(h.seats, seat{})
	}
	for i := range f.Players {
		h.seats[i].observe(f, &f.Players[i])
	}
	for i := range f.Events {
		switch e := &f.Events[i]; {
		case e.Type == frame.Wave && f.Wave == f.Waves && f.Waves > 1:
			h.headline = noticeOf(f.Tick, "FINAL WAVE", "")
		case e.Type == frame.Wave && f.Waves != 1:
			h.headline = noticeOf(f.Tick, "WAVE "+strconv.Itoa(f.Wave), "")
		case e.Type == frame.Stage:
			if boss := f.Fighter(e.By); boss != nil {
				h.headline = noticeOf(f.Tick, "PHASE "+strconv.Itoa(boss.Stage)+" · "+strings.ToUpper(e.Detail), "")
			}
		}
	}
}

func (st *seat) observe(f *frame.Frame, p *frame.Player) {
	const mostAwards = 3
	if p.Combo > st.combo {
		st.climbed = noticeOf(f.Tick, "", "")
	}
	st.combo = p.Combo
	for i := range f.Events {
		// Alone, a player owns every such event, whichever body it names.
		switch e := &f.Events[i]; {
		case e.By != p.Body && len(f.Players) > 1:
		case e.Type == frame.Refuse:
			st.refused = noticeOf(f.Tick, e.Detail, "")
		case e.Type == frame.Score && e.Detail != "":
			st.awards = slices.Insert(st.awards, 0, noticeOf(f.Tick, strings.ToUpper(e.Detail), "+"+grouped(e.Points)))
			st.awards = st.awards[:min(len(st.awards), mostAwards)]
		}
	}
}

// Draw draws the whole HUD.
func (h *HUD) Draw(s *stage.Stage) {
	p := pageOf(s)
	p.shadeCorners()
	for i := range min(len(s.Frame.Players), len(h.seats)) {
		p.meters(&s.Frame.Players[i], &h.seats[i], i)
		p.score(&s.Frame.Players[i], &h.seats[i], i)
	}
	p.waves(margin + p.route(margin, margin-16))
	p.bossBar()
	if len(s.Frame.Players) == 1 {
		p.controls(&s.Frame.Players[0])
	}
	p.headline(h.headline)
}

// page is a stage measured in points.
type page struct {
	*stage.Stage
	point         float64 // in pixels
	width, height float64
}

func pageOf(s *stage.Stage) page {
	// Larger text makes for a smaller page, down to the least that holds everything.
	const narrow, low, narrowest, lowest = 1040, 720, 820, 480
	size := s.Lens.Size
	point := min(min(size.X/narrow, size.Y/low)*s.TextSize, size.X/narrowest, size.Y/lowest)
	return page{s, point, s.Lens.Size.X / point, s.Lens.Size.Y / point}
}

func (p page) at(x, y float64) geom.Vec { return geom.V(x, y).Scale(p.point) }

// write draws a line in the display face and returns its width.
func (p page) write(text string, x, y, size float64, align paint.Align, c paint.Colour) float64 {
	return p.Text(text, p.at(x, y), paint.Style{Size: size * p.point, Colour: c, Align: align, Tracking: 0.02}) / p.point
}

func (p page) meter(x, y, w, h float64, g stage.Gauge, c paint.Colour) {
	p.Meter(p.at(x, y), w*p.point, h*p.point, g, c)
}

func (p page) plate(x, y, w, h float64, c paint.Colour) {
	p.Plate(p.at(x, y), w*p.point, h*p.point, c)
}

// prompt draws a key and its label, and returns their width.
func (p page) prompt(x, y float64, prompt stage.Prompt) float64 {
	prompt.Size *= p.point
	p.Prompt(p.at(x, y), prompt)
	return prompt.Width() / p.point
}

// shadeCorners sets the HUD off from whatever is under it.
func (p page) shadeCorners() {
	if p.Quality == stage.Low {
		return
	}
	dark, none, w, h := paint.Ink.Fade(0.85), paint.Colour{}, p.width, p.height
	wedge := func(x, y, across, down float64) {
		p.Quad([4]geom.Vec{p.at(x, y), p.at(x+across, y), p.at(x, y+down), p.at(x, y+down)}, [4]paint.Colour{dark, none, none, none})
	}
	wedge(0, 0, 420, 190)
	wedge(w, 0, -420, 330)
	wedge(0, h, 620, -240)
	if p.Prompts.Attack != "" || len(p.Frame.Players) > 1 {
		wedge(w, h, -680, -190)
	}
}

// ribbon darkens a band across the screen that fades out toward both ends.
func (p page) ribbon(y, halfWidth, height float64, c paint.Colour) {
	none, middle := paint.Colour{}, p.width/2
	top, bottom := y-height/2, y+height/2
	p.Patch(p.at(middle-halfWidth, top), p.at(middle, bottom), [4]paint.Colour{none, c, none, c})
	p.Patch(p.at(middle, top), p.at(middle+halfWidth, bottom), [4]paint.Colour{c, none, c, none})
}

func share(x float64) stage.Gauge { return stage.Gauge{Share: space.Clamp(x)} }

// grouped writes a number with commas between its thousands.
func grouped(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
