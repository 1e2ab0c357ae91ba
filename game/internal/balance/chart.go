package balance

import (
	"bytes"
	"encoding/base64"
	"html/template"
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
	"outnumbered/game/internal/bots"
)

// bars is a chart with a row of bars for each label, one for each variant.
type bars struct {
	Title, Note string

	unit   string
	labels []string
	values [][]float64       // by variant, then label
	errors [][]bots.Interval // likewise, for a chart of percentages
}

// inks can be told apart with the common kinds of colour blindness.
var inks = []color.RGBA{
	{0x2f, 0x7f, 0xc8, 0xff}, {0xf0, 0xa0, 0x20, 0xff}, {0xc8, 0x48, 0x78, 0xff}, {0x20, 0xa0, 0x80, 0xff},
	{0x80, 0x68, 0xc8, 0xff}, {0x80, 0xc8, 0xf0, 0xff}, {0x80, 0x80, 0x80, 0xff},
}

func ink(variant int) color.RGBA { return inks[variant%len(inks)] }

var gridLine = draw.LineStyle{Color: color.Gray{0xe0}, Width: 0.5}

// margin allows for a browser, which may set the labels in a wider font.
const margin = 14

func newPlot() *plot.Plot {
	p, sans := plot.New(), font.Font{Typeface: "Liberation", Variant: "Sans", Size: 10}
	p.X.Label.TextStyle.Font, p.Y.Label.TextStyle.Font, p.X.Tick.Label.Font, p.Y.Tick.Label.Font = sans, sans, sans, sans
	return p
}

// labelRows gives a plot a row for each label, from the top down.
func labelRows(p *plot.Plot, labels []string) {
	p.NominalY(labels...)
	p.Y.Scale = plot.InvertedScale{Normalizer: plot.LinearScale{}}
	p.Y.Min, p.Y.Max, p.Y.Padding = -0.5, float64(len(labels))-0.5, margin
}

// picture returns a plot as an SVG in a URL. A picture of its own runs no script,
// whatever names it holds.
func picture(p *plot.Plot, width, height vg.Length) (template.URL, error) {
	canvas := vgsvg.New(width, height)
	p.Draw(draw.Crop(draw.New(canvas), 0, -margin, 0, 0))
	var svg bytes.Buffer
	_, err := canvas.WriteTo(&svg)
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString(svg.Bytes())), err
}

// Image returns the chart as an SVG in a URL.
func (b bars) Image() (template.URL, error) {
	const width, barWidth, rowGap, axis = 400, 8, 9, 40
	p := newPlot()
	p.X.Label.Text = b.unit
	p.Add(&plotter.Grid{Vertical: gridLine})
	for i, values := range b.values {
		chart, err := plotter.NewBarChart(plotter.Values(values), barWidth)
		if err != nil {
			return "", err
		}
		chart.Horizontal, chart.Color, chart.LineStyle.Width = true, ink(i), 0
		chart.Offset = barWidth * (vg.Length(len(b.values)-1)/2 - vg.Length(i))
		p.Add(chart)
		if b.errors != nil {
			p.Add(whiskers{b.errors[i], chart.Offset})
			p.X.Max = 100
		}
	}
	labelRows(p, b.labels)
	p.X.Min, p.X.Max = 0, max(p.X.Max, 1)
	return picture(p, width, vg.Length(axis+len(b.labels)*(rowGap+barWidth*len(b.values))))
}

// whiskers draws intervals over one variant's bars.
type whiskers struct {
	intervals []bots.Interval
	offset    vg.Length
}

func (w whiskers) Plot(c draw.Canvas, p *plot.Plot) {
	toX, toY := p.Transforms(&c)
	line := draw.LineStyle{Color: color.Black, Width: 0.8}
	for row, interval := range w.intervals {
		low, high, y := toX(interval.Low), toX(interval.High), toY(float64(row))+w.offset
		c.StrokeLine2(line, low, y, high, y)
		c.StrokeLine2(line, low, y-2, low, y+2)
		c.StrokeLine2(line, high, y-2, high, y+2)
	}
}
