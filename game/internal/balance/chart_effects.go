package balance

import (
	"fmt"
	"html/template"
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// effectChart has a row for each upgrade or tattoo, with a dot and an interval for each variant.
type effectChart struct {
	Title, Note   string
	With, Without string // what the two sides are called
	Rows          []effectRow
}

const dotGap = 6 // points between the variants of one row

// Image returns the chart as an SVG in a URL.
func (e effectChart) Image() (template.URL, error) {
	const width, rowGap, axis = 400, 7, 40
	p, reach := newPlot(), 10.0
	var labels []string
	for _, row := range e.Rows {
		labels = append(labels, row.Name)
		for _, one := range row.Effects {
			if one.Known() {
				reach = max(reach, -one.Confidence().Low, one.Confidence().High)
			}
		}
	}
	p.X.Label.Text = "points added to the win rate"
	p.Add(&plotter.Grid{Vertical: gridLine}, e)
	labelRows(p, labels)
	var ticks plot.ConstantTicks
	step := 5 * math.Ceil(reach/20)
	for i := -4.0; i <= 4; i++ {
		ticks = append(ticks, plot.Tick{Value: i * step, Label: fmt.Sprint(i * step)})
	}
	p.X.Min, p.X.Max, p.X.Tick.Marker = -4*step, 4*step, ticks
	return picture(p, width, vg.Length(axis+len(labels)*(rowGap+dotGap*len(e.Rows[0].Effects))))
}

// Plot implements [plot.Plotter]. A dot is hollow where chance could explain it.
func (e effectChart) Plot(c draw.Canvas, p *plot.Plot) {
	toX, toY := p.Transforms(&c)
	c.StrokeLine2(draw.LineStyle{Color: color.Black, Width: 0.6}, toX(0), c.Min.Y, toX(0), c.Max.Y)
	for i, row := range e.Rows {
		for variant, one := range row.Effects {
			if !one.Known() {
				continue
			}
			at := vg.Point{X: toX(one.Gain()), Y: toY(float64(i)) + dotGap*(vg.Length(len(row.Effects)-1)/2-vg.Length(variant))}
			c.StrokeLine2(draw.LineStyle{Color: ink(variant), Width: 1.2}, toX(one.Confidence().Low), at.Y, toX(one.Confidence().High), at.Y)
			c.DrawGlyph(draw.GlyphStyle{Color: ink(variant), Radius: 3, Shape: draw.CircleGlyph{}}, at)
			if !one.Clear() {
				c.DrawGlyph(draw.GlyphStyle{Color: color.White, Radius: 1.9, Shape: draw.CircleGlyph{}}, at)
			}
		}
	}
}
