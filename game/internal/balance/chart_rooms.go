package balance

import (
	"html/template"
	"image/color"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// stop is a room of a mission, by its distance from the start.
type stop struct {
	district string
	boss     string // its scenario, or ""
}

// roomChart has a percentage for each room of a mission, as bars or as lines.
type roomChart struct {
	Title string

	unit   string
	route  []stop
	values [][]float64 // by variant, then room
	lines  bool
	top    float64
}

// Image returns the chart as an SVG in a URL.
func (r roomChart) Image() (template.URL, error) {
	const width, height, barsWidth = 400, 140, 280
	p := newPlot()
	p.Y.Label.Text = r.unit
	p.Add(route(r.route), &plotter.Grid{Horizontal: gridLine})
	for i, values := range r.values {
		if len(values) == 0 {
			continue
		}
		if r.lines {
			points := make(plotter.XYs, len(values))
			for room, value := range values {
				points[room] = plotter.XY{X: float64(room + 1), Y: value}
			}
			line, dots, err := plotter.NewLinePoints(points)
			if err != nil {
				return "", err
			}
			line.Color, line.Width, dots.GlyphStyle = ink(i), 1.4, draw.GlyphStyle{Color: ink(i), Radius: 1.8, Shape: draw.CircleGlyph{}}
			p.Add(unpadded{line}, unpadded{dots})
			continue
		}
		chart, err := plotter.NewBarChart(plotter.Values(values), barsWidth/vg.Length(len(r.route)*len(r.values)))
		if err != nil {
			return "", err
		}
		chart.XMin, chart.Color, chart.LineStyle.Width = 1, ink(i), 0
		chart.Offset = chart.Width * (vg.Length(i) - vg.Length(len(r.values)-1)/2)
		p.Add(unpadded{chart})
	}
	p.X.Min, p.X.Max, p.X.Padding, p.Y.Padding = 0.5, float64(len(r.route))+0.5, 0, 0
	p.Y.Min, p.Y.Max = 0, 1.18*r.top // with room for the districts' names
	p.X.Tick.Marker, p.Y.Tick.Marker = route(r.route), quarters(r.top)
	return picture(p, width, height)
}

// unpadded hides a plotter's need for margins, so that a model's charts line up with the next one's.
type unpadded struct{ plot.Plotter }

func quarters(top float64) (ticks plot.ConstantTicks) {
	for i := range 5 {
		value := top * float64(i) / 4
		ticks = append(ticks, plot.Tick{Value: value, Label: strconv.Itoa(int(value))})
	}
	return ticks
}

// route names the districts, and shades each boss's room.
type route []stop

func (r route) Ticks(_, _ float64) (ticks []plot.Tick) {
	every := 1 + len(r)/25
	for room := 1; room <= len(r); room += every {
		ticks = append(ticks, plot.Tick{Value: float64(room), Label: strconv.Itoa(room)})
	}
	return ticks
}

func (r route) Plot(c draw.Canvas, p *plot.Plot) {
	toX, _ := p.Transforms(&c)
	label := p.X.Tick.Label
	label.Font.Size, label.YAlign = 9, text.YTop
	for i, s := range r {
		left, right := toX(float64(i)+0.5), toX(float64(i)+1.5)
		if s.district != "" && (i == 0 || r[i-1].district != s.district) {
			c.StrokeLine2(draw.LineStyle{Color: color.Gray{0xa0}, Width: 0.5}, left, c.Min.Y, left, c.Max.Y)
			label.Color, label.XAlign = color.Gray{0x60}, text.XLeft
			c.FillText(label, vg.Point{X: left + 3, Y: c.Max.Y}, s.district)
		}
		if s.boss != "" {
			c.FillPolygon(color.RGBA{0xfb, 0xe6, 0xe2, 0xff}, []vg.Point{{X: left, Y: c.Min.Y}, {X: right, Y: c.Min.Y}, {X: right, Y: c.Max.Y}, {X: left, Y: c.Max.Y}})
			label.Color, label.XAlign = color.RGBA{0xb0, 0x30, 0x20, 0xff}, text.XRight
			c.FillText(label, vg.Point{X: right - 2, Y: c.Max.Y}, s.boss)
		}
	}
}
