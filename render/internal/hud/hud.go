// Package hud draws the meters, score and messages at the edges of the screen.
//
//	display.Observe(f, tuning)                  // once a tick
//	layout := display.Arrange(s, banner, false) // once a draw
//	display.Draw(&layout)
//
// It is laid out in points, of which a 16:9 screen is 1280 by 720 unless that
// would be too small to read. The zero [HUD] is ready to use; start from one
// after a seek.
package hud

import (
	"slices"
	"strconv"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// HUD remembers what a frame alone cannot say: what has just changed.
type HUD struct {
	seats     []seat // one for each player
	headline  message
	objective objective
	boss      bossBar
}

// mostAwards is how many of a player's latest awards are kept.
const mostAwards = 3

// seat is the recent history of one player.
type seat struct {
	player  int
	health  scene.Gauge // the hero's, whichever body the player is in
	combo   int
	climbed notice // the combo's latest rise
	refused notice // the meter that was lately too low
	awards  []notice
	pips    []pip
	tuning  *data.Tuning // that the pips are from
}

// notice is something that happened on a tick. The zero value never did.
type notice struct {
	tick         int
	text, detail string
	happened     bool
}

func noticeOf(tick int, text, detail string) notice { return notice{tick, text, detail, true} }

// age returns the share of a life, in ticks, that has passed since a notice.
func (n notice) age(s *scene.Scene, life float64) float64 {
	if !n.happened {
		return 1
	}
	return space.Clamp(s.Since(n.tick) / life)
}

// Observe takes in one tick.
func (h *HUD) Observe(f *frame.Frame, t *data.Tuning) {
	for len(h.seats) < len(f.Players) {
		h.seats = append(h.seats, seat{})
	}
	h.seats = h.seats[:len(f.Players)]
	for i := range f.Players {
		h.seats[i].observe(f, t, &f.Players[i])
	}
	for _, news := range [...]message{waveNews(f), h.objective.observe(f, t), h.boss.observe(f, t)} {
		if news.happened {
			h.headline = news
		}
	}
}

// waveNews announces a wave, unless an objective has taken the place of their count.
func waveNews(f *frame.Frame) message {
	o := &f.Objective
	counted := !o.Open() || o.Type == string(data.Protect) && f.Wave > 1
	switch {
	case !counted || f.Waves == 1 || !slices.ContainsFunc(f.Events, func(e frame.Event) bool { return e.Type == frame.Wave }):
		return message{}
	case f.Wave == f.Waves:
		return newMessage(f.Tick, "FINAL WAVE", "", paint.White)
	}
	return newMessage(f.Tick, "WAVE "+strconv.Itoa(f.Wave), "", paint.White)
}

func (st *seat) observe(f *frame.Frame, t *data.Tuning, p *frame.Player) {
	if st.player != p.Player { // one before them has left
		*st = seat{player: p.Player}
	}
	if st.tuning != t {
		st.tuning, st.pips = t, pipsOf(t, p.Player)
	}
	if p.Combo > st.combo {
		st.climbed = noticeOf(f.Tick, "", "")
	}
	st.combo = p.Combo
	if body := f.Fighter(p.Body); p.Possession == 0 && body != nil {
		st.health.Observe(body.HP / body.MaxHP)
	} else {
		st.health.Observe(p.Health)
	}
	for i := range f.Events {
		// Alone, a player owns every such event, whichever body it names.
		switch e := &f.Events[i]; {
		case e.By != p.Body && len(f.Players) > 1:
		case e.Type == frame.Refuse:
			st.refused = noticeOf(f.Tick, e.Detail, "")
		case e.Type == frame.Score && e.Detail != "":
			st.awards = slices.Insert(st.awards, 0, noticeOf(f.Tick, strings.ToUpper(e.Detail), "+"+scene.Grouped(e.Points)))
			st.awards = st.awards[:min(len(st.awards), mostAwards)]
		}
	}
}

// Draw draws each part that a layout has room for.
func (h *HUD) Draw(l *Layout) {
	p := l.page
	if !l.hidden {
		p.shadeCorners()
	}
	p.news(h.headline, l.headline)
	p.nameCard(&h.boss, l.card)
	p.banner(l.banner)
	for i, place := range l.seats {
		player, st := &p.Frame.Players[place.index], &h.seats[place.index]
		p.meters(player, st, place.meters)
		p.build(i, st, place.meters)
		p.score(player, st, place.score)
		p.awards(player, st, place.awards)
		p.legend(place.legend)
	}
	p.partners(h.seats, l.partners)
	p.route(l.route)
	p.waves(l.waves)
	p.objective(&h.objective, l.objective)
	if !l.card.forBar {
		p.bossBar(&h.boss, l.boss)
	}
}

func share(x float64) scene.Gauge { return scene.Gauge{Share: space.Clamp(x)} }
