package look

import (
	"outnumbered/render/internal/layer"
	"outnumbered/render/internal/rig/pose"
	"outnumbered/render/internal/space"
)

// Form is another shape of a part, which it takes as a pose turns a dial up to 1.
// That is how a door shuts, a muzzle flashes and a sword is dropped.
type Form struct {
	Dial   pose.Dial
	Points []space.Vec // as many as the part has, or none if it stays where it is
	Radii  []float64   // spread along the part, or none if they stay as they are
}

type formText struct {
	Points [][]float64 `toml:"points"`
	Radius []float64   `toml:"radius"`
}

type namedForm struct {
	name string
	dial pose.Dial
	text *formText
}

// writtenForms returns the forms that a part has, in the order that they apply.
func (t *partText) writtenForms() (written []namedForm) {
	for _, f := range [...]namedForm{{"shut", pose.Shut, t.Shut}, {"fire", pose.Fire, t.Fire}, {"vent", pose.Vent, t.Vent}, {"shed", pose.Shed, t.Shed}} {
		if f.text != nil {
			written = append(written, f)
		}
	}
	return written
}

func (t *formText) check(check layer.Check) {
	checkOutline(t.Points, t.Radius, check)
	if len(t.Points) == 0 && t.Radius == nil {
		check.Fail("needs points or a radius")
	}
}

// forms spreads each form over a part's number of points.
func (t *partText) forms(count int) (forms []Form) {
	for _, written := range t.writtenForms() {
		form := Form{Dial: written.dial, Radii: written.text.Radius}
		var axes [3][]float64
		for _, point := range written.text.Points {
			for i := range axes {
				axes[i] = append(axes[i], point[i])
			}
		}
		x, y, z := spread(axes[0], count), spread(axes[1], count), spread(axes[2], count)
		for i := range x {
			form.Points = append(form.Points, space.V(x[i], y[i], z[i]))
		}
		forms = append(forms, form)
	}
	return forms
}

// spread returns so many numbers along a list, or none of an empty one.
func spread(list []float64, count int) (numbers []float64) {
	for i := 0; i < count && len(list) > 0; i++ {
		numbers = append(numbers, along(list, float64(i)/max(float64(count-1), 1)))
	}
	return numbers
}
