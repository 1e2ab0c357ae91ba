package place

import (
	"strings"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// widestWords is the room, in units, between the middles of two doors, less a gap.
const widestWords = 116

// words is what a sign says: a label, and under it a caption on a plate.
type words struct {
	label   scene.Prompt
	caption []string // its lines
	style   paint.Style
}

// wordsOf sets a sign's words small enough to keep clear of the next door's, as far
// as they stay legible. A caption that is still too wide takes more lines.
func wordsOf(s *scene.Scene, sign *scene.Sign, label scene.Prompt) words {
	w, room := words{label: label}, s.Px(widestWords)
	if wide := w.labelSize().X; wide > room && label.Key == "" {
		w.label.Size = max(label.Size*room/wide, s.SmallestType())
	}
	if sign.Caption != "" {
		w.style = paint.Style{Size: max(0.9*label.Size, s.SmallestType()), Colour: dimmed(sign, scene.Light(sign)), Align: paint.Centre, Tracking: 0.05, Bare: true}
		w.caption = w.style.Wrap(strings.ToUpper(sign.Caption), max(room-w.style.Size, 9*w.style.Size))
	}
	return w
}

func (w words) labelStyle() paint.Style {
	return paint.Style{Size: w.label.Size, Colour: w.label.Colour, Align: paint.Centre, Tracking: 0.05}
}

func (w words) labelSize() geom.Vec {
	if w.label.Key != "" {
		return w.label.Extent()
	}
	return geom.V(w.labelStyle().Width(w.label.Label), 1.2*w.label.Size)
}

func (w words) plateSize() (size geom.Vec) {
	for _, line := range w.caption {
		size = geom.V(max(size.X, w.style.Width(line)+1.2*w.style.Size), size.Y+1.4*w.style.Size)
	}
	return size
}

// write finds room for the words over icons of a half size, no farther away than
// leash, writes them there, and returns where the icons go. Sizes are in pixels.
func (w words) write(s *scene.Scene, icons, half geom.Vec, leash float64) geom.Vec {
	label, plate := w.labelSize(), w.plateSize()
	half.X = max(label.X/2+w.label.Size/3, plate.X/2+w.label.Size/3, half.X)
	want := paint.Box{Lo: icons.Sub(half).Sub(geom.V(0, label.Y+plate.Y)), Hi: icons.Add(half)}
	box, ok := s.Place(want)
	if !ok || box.Lo.Dist(want.Lo) > leash {
		return icons
	}
	s.Taken = append(s.Taken, box)
	top := geom.V(box.Middle().X, box.Lo.Y)
	switch at := top.Add(geom.V(0, label.Y/2)); {
	case paint.Around(at, label).Overlaps(s.Headline):
	case w.label.Key != "":
		w.label.Align, w.label.Lit = paint.Centre, true
		s.Prompt(at, w.label)
	default:
		s.Text(w.label.Label, at, w.labelStyle())
	}
	if under := paint.Around(top.Add(geom.V(0, label.Y+plate.Y/2)), plate); len(w.caption) > 0 && !under.Overlaps(s.Headline) {
		w.writeCaption(s, under)
	}
	return geom.V(top.X, box.Hi.Y-half.Y)
}

func (w words) writeCaption(s *scene.Scene, plate paint.Box) {
	edge := max(0.09*w.style.Size, 1)
	inner := plate.Grow(-edge)
	s.Rect(plate.Lo, plate.Hi, w.style.Colour.Dim(0.8))
	s.Rect(inner.Lo, inner.Hi, paint.Ink.Mix(w.style.Colour, 0.12))
	w.style.Colour = w.style.Colour.Mix(paint.White, 0.15)
	for i, line := range w.caption {
		s.Text(line, geom.V(plate.Middle().X, plate.Lo.Y+(float64(i)+0.5)*plate.Size().Y/float64(len(w.caption))), w.style)
	}
}
