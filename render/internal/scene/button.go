package scene

import "outnumbered/render/internal/paint"

// The icons of buttons on the screen, beside those that they share with signs.
const (
	IconParry   Icon = "parry"
	IconEvade   Icon = "evade"
	IconSwitch  Icon = "switch"
	IconPossess Icon = "possess"
)

func diamond(t stamp) { t.fill(0, -1.1, 0.84, 0, 0, 1.1, -0.84, 0) }

func warning(t stamp) {
	t.fill(-1.05, -0.85, 1.05, -0.85, 0, 1)
	t.mark().taper(0, -0.55, 0, -0.1, 0.13, 0.09)
	t.mark().line(0, 0.24, 0, 0.25, 0.22)
}

// mark is [stamp.dark], or light on a stamp that is dark itself.
func (t stamp) mark() stamp {
	if t.colour.R+t.colour.G+t.colour.B > 0.5*t.colour.A {
		return t.dark()
	}
	t.colour = paint.White.Fade(float64(t.colour.A))
	return t
}

func exchange(t stamp) {
	for _, x := range sides {
		t.line(-0.75*x, -0.42*x, 0.35*x, -0.42*x, 0.24)
		t.fill(0.3*x, -0.88*x, 0.98*x, -0.42*x, 0.3*x, 0.04*x)
	}
}

func ghost(t stamp) {
	t.taper(0, -0.25, 0, -0.2, 0.7, 0.7)
	for _, x := range [...]float64{-0.48, 0, 0.48} {
		t.taper(x, 0, 1.15*x, 0.9, 0.24, 0.1)
	}
	for _, x := range sides {
		t.mark().line(0.28*x, -0.36, 0.28*x, -0.16, 0.24)
	}
}
