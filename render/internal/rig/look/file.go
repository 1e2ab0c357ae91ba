package look

import (
	"fmt"
	"slices"

	"outnumbered/render/internal/layer"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/skin"
)

// file is one TOML file of looks, by kind, and of skins.
type file struct {
	skin.Tables
	Look map[string]lookText `toml:"look"`
}

type lookText struct {
	styleText
	Vary map[string]float64   `toml:"vary"`
	When map[string]styleText `toml:"when"`
	Part map[string]partText  `toml:"part"`
}

// styleText is what a trait may change.
type styleText struct {
	Build   map[string]float64 `toml:"build"`
	Colours map[string]string  `toml:"colours"`
}

type partText struct {
	Shape    Shape       `toml:"shape"`
	Finish   Finish      `toml:"finish"`
	Colour   string      `toml:"colour"`
	On       string      `toml:"on"`
	To       string      `toml:"to"`
	Side     string      `toml:"side"`
	Points   [][]float64 `toml:"points"`
	Radius   []float64   `toml:"radius"`
	Lift     *float64    `toml:"lift"`
	Edge     *bool       `toml:"edge"`
	Copies   *float64    `toml:"copies"`
	Orbit    *float64    `toml:"orbit"`
	Wheel    *bool       `toml:"wheel"`
	When     string      `toml:"when"`
	Weapon   string      `toml:"weapon"`
	Stowed   string      `toml:"stowed"`
	Headgear string      `toml:"headgear"`
	Ink      *float64    `toml:"ink"`
	Hide     *bool       `toml:"hide"`
	Facets   *float64    `toml:"facets"`
	Shut     *formText   `toml:"shut"`
	Fire     *formText   `toml:"fire"`
	Vent     *formText   `toml:"vent"`
	Shed     *formText   `toml:"shed"`
}

var (
	buildNames  = []string{"scale", "shoulders", "hips", "arms", "neck"}
	varyNames   = []string{"scale", "shade"}
	colourNames = []string{"armour", "cloth", "limb", "trim", "metal", "scarf", "light", "rim"}
)

func (t *lookText) check(check layer.Check) {
	t.styleText.check(check)
	for name, share := range layer.Sorted(t.Vary) {
		check.In("vary", name).OneOf(name, varyNames)
		check.In("vary", name).Range(&share, 0, 0.5)
	}
	for trait, style := range layer.Sorted(t.When) {
		check.In("when", trait).OneOf(trait, traitNames)
		style.check(check.In("when", trait))
	}
	for name, part := range layer.Sorted(t.Part) {
		part.check(check.In("part", name))
	}
}

func (t *styleText) check(check layer.Check) {
	for name, factor := range layer.Sorted(t.Build) {
		check.In("build", name).OneOf(name, buildNames)
		check.In("build", name).Range(&factor, 0.2, 4)
	}
	for name, text := range layer.Sorted(t.Colours) {
		check.In("colours", name).OneOf(name, colourNames)
		check.In("colours", name).Colour(text)
	}
}

func (t *partText) check(check layer.Check) {
	check.In("shape").OneOf(string(t.Shape), []string{string(Tube), string(Plate), string(Cloth), string(Drum)})
	check.In("finish").OneOf(string(t.Finish), []string{string(Solid), string(Decal), string(Lamp), string(Blade)})
	if _, ok := paint.Parse(t.Colour); !ok {
		check.In("colour").OneOf(t.Colour, append(slices.Clone(colourNames), "#rrggbb"))
	}
	check.In("on").OneOf(t.On, skeleton.BoneNames)
	check.In("to").OneOf(t.To, skeleton.BoneNames)
	check.In("side").OneOf(t.Side, []string{"left", "right", "both"})
	check.In("when").OneOf(t.When, traitNames)
	checkOutline(t.Points, t.Radius, check)
	for _, form := range t.writtenForms() {
		form.text.check(check.In(form.name))
	}
	check.In("facets").Range(t.Facets, 3, MostFacets)
	check.In("lift").Range(t.Lift, -100, 100)
	check.In("ink").Range(t.Ink, 1, MostInks)
	check.In("copies").Range(t.Copies, 1, 24)
	check.In("orbit").Range(t.Orbit, -1440, 1440)
}

func checkOutline(points [][]float64, radius []float64, check layer.Check) {
	if len(points) > MostPoints {
		check.In("points").Fail(fmt.Sprintf("a part has %d points at most", MostPoints))
	}
	for _, point := range points {
		check.In("points").Point(point)
	}
	if radius != nil {
		check.In("radius").Numbers(radius, 1, MostPoints, 0, 40, fmt.Sprintf("from 1 to %d numbers", MostPoints))
	}
}
