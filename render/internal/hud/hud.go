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
	"outnumbered/render/internal/rig"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// HUD remembers what a frame alone cannot say: what has just changed.
type HUD struct {
	seats    []seat // one for each player
	headline notice
}

// mostAwards is how many of a player's latest awards are kept.
const mostAwards = 3

// seat is the recent history of one player.
type seat struct {
	health  scene.Gauge // the hero's, whichever body the player is in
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
			if boss := f.Fighter(e.By); boss != nil && rig.IsBoss(boss, t) {
				h.headline = noticeOf(f.Tick, "PHASE "+strconv.Itoa(boss.Stage)+" · "+scene.Title(e.Detail), "")
			}
		}
	}
}

func (st *seat) observe(f *frame.Frame, p *frame.Player) {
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
	p.headline(h.headline, l.headline)
	p.title(l.banner, 0, 1)
	for i, place := range l.seats {
		player := &p.Frame.Players[i]
		p.meters(player, &h.seats[i], place.meters)
		p.score(player, &h.seats[i], place.score)
		p.awards(player, &h.seats[i], place.awards)
		p.legend(place.legend)
	}
	p.route(l.route)
	p.waves(l.waves)
	p.bossBar(l.boss)
}

func share(x float64) scene.Gauge { return scene.Gauge{Share: space.Clamp(x)} }
