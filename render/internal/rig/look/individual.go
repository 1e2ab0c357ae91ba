package look

import (
	"math"
	"slices"
)

// Individual numbers one fighter among those of its kind, who differ a little in
// height, shade and headgear. Number 0 is the look as it is written.
type Individual uint

// Each way of differing steps round its range by an irrational share, so that a
// wave, whose numbers run in order, spreads evenly and has no twins.
const (
	scaleStep    = math.Sqrt2 - 1
	shadeStep    = math.E - 2
	headgearStep = math.Phi - 1
)

// lot returns a number from 0 up to 1.
func (n Individual) lot(start, step float64) float64 { return math.Mod(start+float64(n)*step, 1) }

func (n Individual) scale(t *lookText) float64 {
	return 1 + t.Vary["scale"]*(2*n.lot(0.5, scaleStep)-1)
}

func (n Individual) shade(t *lookText) float64 {
	return 1 + t.Vary["shade"]*(2*n.lot(0.5, shadeStep)-1)
}

// headgear returns one of the names that the look's parts give, or "" for none.
func (n Individual) headgear(t *lookText) string {
	names := []string{""}
	for _, part := range t.Part {
		if !given(part.Hide) && !slices.Contains(names, part.Headgear) {
			names = append(names, part.Headgear)
		}
	}
	slices.Sort(names)
	return names[int(n.lot(0, headgearStep)*float64(len(names)))]
}
