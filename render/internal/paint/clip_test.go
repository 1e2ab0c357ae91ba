package paint

import (
	"math"
	"testing"

	"outnumbered/combat/geom"
)

func (b *batch) area() (sum float64) {
	at := func(i int) geom.Vec {
		v := b.vertices[b.indices[i]]
		return geom.V(float64(v.DstX), float64(v.DstY))
	}
	for i := 0; i < len(b.indices); i += 3 {
		sum += math.Abs(at(i+1).Sub(at(i)).Cross(at(i+2).Sub(at(i)))) / 2
	}
	return sum
}

func TestOnlyWhatLiesInTheBoxesIsKept(t *testing.T) {
	var c Canvas
	c.shapes.origin = geom.V(400, 100) // as on a part of another image
	c.Rect(geom.V(200, 200), geom.V(201, 201), White)
	boxes := []Box{{geom.V(-5, 10), geom.V(30, 20)}, {geom.V(50, 50), geom.V(60, 500)}}
	c.Within(boxes, func() {
		c.Gradient(geom.Vec{}, geom.V(100, 100), Colour{}, Colour{A: 1})
		c.Rect(geom.V(52, 200), geom.V(54, 202), White)
	})
	if got, want := c.shapes.area(), 1+30*10+10*50+4.0; math.Abs(got-want) > 0.1 {
		t.Errorf("%v pixels are covered, want %v", got, want)
	}
	for _, i := range c.shapes.indices {
		v := c.shapes.vertices[i]
		if down := float64(v.DstY-100) / 100; down <= 1 && math.Abs(float64(v.ColorA)-down) > 1e-3 {
			t.Errorf("%v of the way down, the gradient has reached %v", down, v.ColorA)
		}
	}
}

func TestEveryShaderCompiles(t *testing.T) {
	if shapeShader() == nil || tubeShader() == nil || scrollShader() == nil {
		t.Error("a shader is missing")
	}
}
