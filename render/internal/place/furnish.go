package place

import (
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// furnishing is what stands about a sign that is not a door's.
type furnishing struct {
	floor  func(pen) // lies flat
	pieces []piece   // from the back
	pool   paint.Colour
	room   bool // it fills a room of a mission, and is used once
}

// piece is something with height. The rules know nothing of it, so it thins out
// for a body that walks into it or behind it.
type piece struct {
	at     geom.Vec // the middle of its front, from the sign
	half   float64  // of its width
	height float64  // 0 for what hangs overhead
	draw   func(pen)
}

var furnishings = map[scene.Icon]furnishing{
	scene.IconRest:      shelter,
	scene.IconReward:    parlour,
	scene.IconArtist:    artistsCorner,
	scene.IconHistory:   memorial,
	scene.IconBestiary:  specimens,
	scene.IconCampaigns: mapStand,
	scene.IconTogether:  radioMast,
}

// Furnish draws the place under a sign that is not a door's.
func Furnish(s *scene.Scene, sign *scene.Sign) {
	const widest = 130 // units from the sign
	if !s.Lens.Sees(s.Lens.Ground(sign.At), widest) {
		return
	}
	f, ok := furnishings[sign.Icon]
	if !ok {
		f.floor = pen.pad
	}
	p := pen{Scene: s, origin: sign.At, colour: colourOf(sign), open: !sign.Locked, solid: 1}
	s.Within(s.Floor, func() { f.floor(p) })
	for _, piece := range f.pieces {
		p.origin, p.solid = sign.At.Add(piece.at), 1
		if s.Lens.Sees(s.Lens.Ground(p.origin), 0) && !s.OnFloor(p.origin) { // it would hang over a drop, or stand in a wall
			continue
		}
		for _, a := range s.Visible {
			if a.Player != 0 && piece.height > 0 {
				p.solid = min(p.solid, piece.solidFor(a.At.Sub(p.origin)))
			}
		}
		piece.draw(p)
	}
}

// solidFor returns how much of a piece shows with a body at some offset from it.
func (p piece) solidFor(body geom.Vec) float64 {
	const faintest = 0.4
	hidden := p.height * space.Rise / space.Squash // how far behind it feet are covered
	across := space.Ramp(p.half+10, p.half+2, max(body.X, -body.X))
	behind := min(space.Ramp(4, -3, body.Y), space.Ramp(-hidden-8, -hidden, body.Y))
	return space.Lerp(1, faintest, min(across, behind))
}

// Pool returns the light that an open sign throws on the floor, and how far it reaches.
func Pool(sign *scene.Sign, door bool) (radius float64, light paint.Colour) {
	if f := furnishings[sign.Icon]; f.room && !door {
		return 190, f.pool
	}
	return 100, scene.Light(sign).Light(0.16)
}

// pad is the spot to stand on.
func (p pen) pad() {
	const radius = 26
	p.patch(0, 0, radius+2, paint.Ink.Fade(0.55))
	p.spot(radius)
}

// spot rings the ground that is stood on, and lights it while the place is open.
func (p pen) spot(radius float64) {
	p.Circle(p.origin, radius, 1.2, p.colour.Fade(0.8))
	if p.open {
		p.Glow(p.at(0, 0, 0), p.Lens.Radii(radius*1.3), p.colour.Light(0.3+0.1*p.Pulse(0.5)))
		p.Dashes(p.origin, radius-6, 2.2, 6, p.Now()*0.008, 0.7, p.colour.Light(0.45))
	}
}
