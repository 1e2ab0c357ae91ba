package hud

import (
	"math"
	"slices"

	"outnumbered/combat/geom"
	"outnumbered/internal/own"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// gap is the room between two parts, in points.
const gap = 8

// Layout is where each part of the HUD goes on one draw, in points. A part's box
// is as large as the part can grow, so that none moves as another changes.
type Layout struct {
	page        page
	hidden      bool
	seats       []seatLayout // of the players at this screen, in the order of their devices
	partners    paint.Box
	route       routeLayout
	waves, boss paint.Box
	objective   paint.Box
	banner      title
	headline    panel
	card        nameCard
}

type seatLayout struct {
	index                 int // in the frame's players
	meters, score, awards paint.Box
	legend                legend
}

// nowhere is the box of a part that is left out.
var nowhere paint.Box

// Arrange gives each part the free place nearest to its own, the most needed
// first, and marks it taken in the scene. A hidden HUD has only its banner.
func (h *HUD) Arrange(s *scene.Scene, banner string, hidden bool) Layout {
	p := pageOf(s)
	l := Layout{page: p, hidden: hidden}
	if !hidden {
		l.placeParts(h)
	}
	finale := h.headline.low && h.boss.ID == 0 && s.Frame.Over != ""
	l.banner = p.placeBanner(banner, finale)
	switch {
	case hidden, finale && banner != "":
	case h.boss.arriving:
		l.card = p.placeNameCard(h.boss.card, l.boss)
		s.Headline = l.card.box.Scale(p.point)
	case h.headline.age(s, h.headline.life()) < 1:
		l.headline = p.placeNews(h.headline, l.boss)
		s.Headline = l.headline.box.Scale(p.point)
	}
	return l
}

func (l *Layout) placeParts(h *HUD) {
	p, leftMeters := l.page, nowhere
	l.seats = h.ownSeats(p.Own)
	for i := range l.seats {
		seat := &l.seats[i]
		st := &h.seats[seat.index]
		seat.meters = p.insist(p.metersBox(i, st.player, p.buildHeight(i, st)))
		if i == 0 || p.UnderThumbs() {
			leftMeters = seat.meters
		}
	}
	l.boss = p.placeBossBar(&h.boss)
	for i := range slices.Backward(l.seats) {
		l.seats[i].score = p.insist(p.scoreBox(i))
	}
	l.partners = p.insist(p.partnersBox(leftMeters))
	if h.objective.order != "" {
		l.placeObjective()
	} else {
		l.route = p.placeRoute()
		l.waves = p.place(p.wavesBox(l.route.box))
	}
	for i := range l.seats {
		seat := &l.seats[i]
		// Touch buttons name themselves. Neither they nor a third player's meters leave room for a legend.
		if !p.Touch && len(l.seats) <= 2 {
			seat.legend = p.placeLegend(i, &p.Frame.Players[seat.index], seat.meters, l.boss)
		}
		seat.awards = p.placeAwards(seat.score)
	}
}

func (h *HUD) ownSeats(here own.Players) []seatLayout {
	seats := make([]seatLayout, 0, len(h.seats))
	for i := range h.seats {
		if !here.Remote(h.seats[i].player) {
			seats = append(seats, seatLayout{index: i})
		}
	}
	slices.SortStableFunc(seats, func(a, b seatLayout) int {
		return here.Device(h.seats[a.index].player) - here.Device(h.seats[b.index].player)
	})
	return seats
}

// placeObjective puts it under the route, or else at the foot, or else in the route's place.
func (l *Layout) placeObjective() {
	p, taken := l.page, len(l.page.Taken)
	l.route = p.placeRoute()
	want := p.objectiveBox(l.route.box)
	foot := paint.Around(geom.V(p.width/2, p.height-p.margin-want.Size().Y/2), want.Size())
	for _, box := range [...]paint.Box{want, foot} {
		if l.objective = p.placeNear(box); l.objective != nowhere {
			return
		}
	}
	l.route, p.Taken = routeLayout{}, p.Taken[:taken]
	if l.objective = p.place(p.objectiveBox(nowhere)); l.objective == nowhere {
		l.objective = p.insist(p.objectiveBox(nowhere))
	}
}

func boxAt(x, y, width, height float64) paint.Box {
	return paint.Box{Lo: geom.V(x, y), Hi: geom.V(x+width, y+height)}
}

// bounds keeps off the edges, and out of any notch. A hint's band may have cleared
// the one at the foot already.
func (p page) bounds() paint.Box {
	safe := paint.Box{Lo: p.Inset.Lo, Hi: p.Screen.Sub(p.Inset.Hi)}.Scale(1 / p.point).Grow(-gap / 2)
	page := boxAt(0, 0, p.width, p.height).Grow(-p.margin)
	return paint.Box{Lo: safe.Nearest(page.Lo), Hi: safe.Nearest(page.Hi)}
}

// find returns the free box within bounds that is nearest to one wanted, or nowhere.
func (p page) find(want, bounds paint.Box, obstacles []paint.Box) paint.Box {
	pixels := func(b paint.Box) paint.Box { return b.Grow(gap / 2).Scale(p.point) }
	box, ok := pixels(want).Place(pixels(bounds), obstacles)
	if !ok || want == nowhere {
		return nowhere
	}
	return box.Scale(1 / p.point).Grow(-gap / 2)
}

// findAside is find for a part that must stay at its own end of the page, top or
// foot, and out of the middle, where the hero is.
func (p page) findAside(want paint.Box) paint.Box {
	const reach = 0.6 // of the page's height
	bounds, window := p.bounds(), p.Window.Size()
	if want.Middle().Y < p.height/2 {
		bounds.Hi.Y = reach * p.height
	} else {
		bounds.Lo.Y = (1 - reach) * p.height
	}
	middle := paint.Around(p.Window.Middle(), geom.V(0.3*window.X, 0.3*min(window.X, window.Y)))
	return p.find(want, bounds, append(p.Taken, middle))
}

func (p page) take(box paint.Box) paint.Box {
	if box != nowhere {
		p.Taken = append(p.Taken, box.Grow(gap/2).Scale(p.point))
	}
	return box
}

// place takes room for a part that can be left out.
func (p page) place(want paint.Box) paint.Box { return p.take(p.findAside(want)) }

// insist takes room for a part that must show, wherever there is any.
func (p page) insist(want paint.Box) paint.Box { return p.take(p.find(want, p.bounds(), p.Taken)) }

// placeNear takes room for a part that may move up or down, but not across into the fight.
func (p page) placeNear(want paint.Box) paint.Box {
	const leeway = 60 // enough for a notch
	box := p.findAside(want)
	if math.Abs(box.Lo.X-want.Lo.X) > leeway {
		return nowhere
	}
	return p.take(box)
}
