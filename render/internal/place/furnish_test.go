package place

import (
	"reflect"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

// furnished returns the shapes of a place on open ground, with a player standing somewhere.
func furnished(sign scene.Sign, player geom.Vec) *paint.Canvas {
	size, hero := geom.V(640, 360), &scene.Actor{}
	hero.Player, hero.At = 1, player
	s := &scene.Scene{
		Canvas: &paint.Canvas{}, Cast: &scene.Cast{Visible: []*scene.Actor{hero}}, Frame: &frame.Frame{Tick: 9},
		Lens: space.Lens{Scale: 1, Size: size}, Floor: []paint.Box{{Hi: size}},
	}
	Furnish(s, &sign)
	return s.Canvas
}

var farOff = geom.V(0, 200)

func TestEachPlaceLooksLikeNoOtherAndChangesOnceUsed(t *testing.T) {
	seen := map[*paint.Canvas]scene.Sign{}
	for icon := range furnishings {
		for _, sign := range []scene.Sign{{Icon: icon}, {Icon: icon, Locked: true}} {
			drawn := furnished(sign, farOff)
			for other, its := range seen {
				if reflect.DeepEqual(drawn, other) {
					t.Errorf("%+v looks like %+v", sign, its)
				}
			}
			seen[drawn] = sign
		}
	}
}

func TestFurnitureThinsForAPlayerInItButNotForOneOnTheSpot(t *testing.T) {
	for icon, f := range furnishings {
		sign := scene.Sign{Icon: icon}
		alone := furnished(sign, farOff)
		if !reflect.DeepEqual(furnished(sign, geom.Vec{}), alone) {
			t.Errorf("standing on the spot thins some of %s", icon)
		}
		for i, piece := range f.pieces {
			if piece.height > 0 && reflect.DeepEqual(furnished(sign, piece.at.Sub(geom.V(0, 5))), alone) {
				t.Errorf("piece %d of %s stays solid about a player", i, icon)
			}
		}
	}
}
