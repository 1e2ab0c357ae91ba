package looks

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// HSV is a colour by its hue, saturation and value, each from 0 to 1.
type HSV [3]float64

// ParseColour reads "#rrggbb". Anything else is black.
func ParseColour(text string) HSV {
	rgb, _ := strconv.ParseUint(strings.TrimPrefix(text, "#"), 16, 24)
	return FromRGB(uint32(rgb))
}

// FromRGB converts 0xRRGGBB.
func FromRGB(rgb uint32) HSV {
	r, g, b := float64(rgb>>16&0xff)/255, float64(rgb>>8&0xff)/255, float64(rgb&0xff)/255
	most := max(r, g, b)
	spread, sixths := most-min(r, g, b), 0.0
	switch {
	case spread == 0:
		return HSV{0, 0, most}
	case most == r:
		sixths = (g - b) / spread
	case most == g:
		sixths = 2 + (b-r)/spread
	default:
		sixths = 4 + (r-g)/spread
	}
	return HSV{math.Mod(sixths/6+1, 1), spread / most, most}
}

// RGB returns 0xRRGGBB.
func (c HSV) RGB() (rgb uint32) {
	for _, n := range []float64{5, 3, 1} {
		k := math.Mod(n+6*c[0], 6)
		rgb = rgb<<8 | uint32(math.Round(255*c[2]*(1-c[1]*max(min(k, 4-k, 1), 0))))
	}
	return rgb
}

func (c HSV) String() string { return fmt.Sprintf("#%06x", c.RGB()) }

// Near reports whether a colour could be taken for a bright and strong one, such as a cue's.
func (c HSV) Near(cue HSV) bool {
	const hues, weakest, darkest = 14.0 / 360, 0.55, 0.75
	apart := math.Abs(c[0] - cue[0])
	return min(apart, 1-apart) < hues && c[1] > weakest && c[2] > darkest
}
