package paint

import (
	"strconv"
	"strings"
)

// Colour is premultiplied by its alpha. One with no alpha adds its light to
// what is below, so paint and glow share a blend mode, and a batch.
type Colour struct{ R, G, B, A float32 }

// The colours that mean something. The two cue colours are used for nothing else.
var (
	Ink    = Hex(0x080a12)
	White  = Hex(0xeef1f6)
	Muted  = Hex(0x8f9bc0)
	Hero   = Hex(0x5ff2ff)
	Spirit = Hex(0xb98cff)
	Parry  = Hex(0xffd23f)
	Evade  = Hex(0xff3d5e)

	Spark   = Hex(0xfff1d6)
	Ember   = Hex(0xff8a4a) // harm: sparks, low health, a refusal
	Hazard  = Hex(0xff8f2e) // the hatching of ground that hurts
	Steel   = Hex(0xa9c4f0) // guards and poise
	Healing = Hex(0x6fe8a8) // health given, a rest, and a revival
	Trough  = Hex(0x232a47) // the empty part of a meter
)

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Colour {
	return Colour{float32(rgb>>16&0xff) / 255, float32(rgb>>8&0xff) / 255, float32(rgb&0xff) / 255, 1}
}

// Parse returns the colour written "#rrggbb", or false if the text is not one.
func Parse(text string) (Colour, bool) {
	digits, marked := strings.CutPrefix(text, "#")
	rgb, err := strconv.ParseUint(digits, 16, 32)
	if !marked || len(digits) != 6 || err != nil {
		return Colour{}, false
	}
	return Hex(uint32(rgb)), true
}

// Fade returns the colour at a share of its opacity.
func (c Colour) Fade(share float64) Colour {
	k := float32(share)
	return Colour{c.R * k, c.G * k, c.B * k, c.A * k}
}

// Light returns the colour as light of the given strength.
func (c Colour) Light(strength float64) Colour {
	c.A = 0
	return c.Fade(strength)
}

// Dim scales the colour's brightness and keeps its opacity.
func (c Colour) Dim(brightness float64) Colour {
	k := float32(brightness)
	return Colour{c.R * k, c.G * k, c.B * k, c.A}
}

// Plus returns the colour with a light shone on it.
func (c Colour) Plus(light Colour) Colour {
	return Colour{c.R + light.R, c.G + light.G, c.B + light.B, c.A}
}

// Mix returns the colour the share t of the way from c to o.
func (c Colour) Mix(o Colour, t float64) Colour {
	k := float32(t)
	return Colour{c.R + (o.R-c.R)*k, c.G + (o.G-c.G)*k, c.B + (o.B-c.B)*k, c.A + (o.A-c.A)*k}
}
