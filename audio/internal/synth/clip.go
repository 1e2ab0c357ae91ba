package synth

import (
	"maps"
	"slices"
)

// Clip is the mono samples of one recipe. It is not safe for concurrent use.
type Clip struct {
	samples    []float32
	made       int // how many of them are synthesised so far
	generators []generator
}

// NewClip returns the clip of a recipe that has passed [Recipe.Check].
func NewClip(r Recipe) *Clip {
	c := &Clip{}
	length := 0
	// In order of name, so that a recipe always gives the same samples.
	for i, name := range slices.Sorted(maps.Keys(r.Layers)) {
		g := newGenerator(r.Layers[name], r.Gain, uint64(i))
		c.generators = append(c.generators, g)
		length = max(length, g.start+g.length)
	}
	c.samples = make([]float32, (length/chunkSize+1)*chunkSize)
	return c
}

// Len returns the length of the whole clip, in samples.
func (c *Clip) Len() int { return len(c.samples) }

// First returns at least the first n samples, or all of them if there are fewer.
func (c *Clip) First(n int) []float32 {
	for ; c.made < min(n, len(c.samples)); c.made += chunkSize {
		for i := range c.generators {
			c.generators[i].addTo((*chunk)(c.samples[c.made:]), c.made)
		}
	}
	return c.samples[:c.made]
}
