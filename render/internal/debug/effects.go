package debug

import (
	"fmt"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
	"outnumbered/render/internal/space"
)

func seconds(ticks int) string { return fmt.Sprintf("%.1f s", float64(ticks)*space.Tick) }

// outlineZone shows the edge that a body's centre must be within.
func outlineZone(s *scene.Scene, z *frame.Zone) {
	if z.Fallen {
		return
	}
	colour := paint.Muted
	if z.Harms {
		colour = paint.Ember
	}
	if z.Resting() {
		colour = colour.Fade(0.4)
	}
	if z.Box == (frame.Box{}) {
		s.Circle(z.Pos(), z.Radius, 0.6, colour)
		return
	}
	along, across := z.Box.Dir.Scale(z.Box.Length/2), z.Box.Dir.Right().Scale(z.Box.Width/2)
	corners := [...]geom.Vec{along.Add(across), along.Sub(across), along.Add(across).Scale(-1), across.Sub(along)}
	for i, corner := range corners {
		s.Stroke(z.Pos().Add(corner), z.Pos().Add(corners[(i+1)%len(corners)]), 0.6, colour)
	}
}

// labelZones names the map's zones or the others, with their owners and countdowns.
// A patch of traps that keep time together gets one label.
func labelZones(s *scene.Scene, labels *Labels, traps bool) {
	for i := range s.Frame.Zones {
		z := &s.Frame.Zones[i]
		alike := func(o frame.Zone) bool {
			return o.Kind == z.Kind && o.By == z.By && o.StartsIn == z.StartsIn && o.EndsIn == z.EndsIn &&
				o.Pos().Dist(z.Pos()) <= o.Radius+z.Radius && s.Shows(s.Lens.Ground(o.Pos()))
		}
		if z.Fallen || (z.By == 0) != traps || !s.Shows(s.Lens.Ground(z.Pos())) || slices.ContainsFunc(s.Frame.Zones[i+1:], alike) {
			continue
		}
		owner, harm := "the map's", "harmless"
		if z.By != 0 {
			owner = fmt.Sprintf("#%d's", z.By)
		}
		if z.Harms {
			harm = "harms"
		}
		labels.write(s, z.Pos(), z.Radius, owner+" "+z.Kind+" · "+harm, countdown(z))
	}
}

func countdown(z *frame.Zone) string {
	switch {
	case z.Resting():
		return "marked in " + seconds(z.StartsIn-z.Warning)
	case z.StartsIn > 0:
		return "acts in " + seconds(z.StartsIn)
	case z.EndsIn > 0:
		return "ends in " + seconds(z.EndsIn)
	}
	return "acting"
}

func labelProps(s *scene.Scene, labels *Labels, inspection *frame.Inspection) {
	for i := range s.Frame.Props {
		if p := &s.Frame.Props[i]; p.State.Alive() && s.Shows(s.Lens.Ground(p.Pos())) {
			note := fmt.Sprintf("#%d %s · %.0f/%.0f", p.ID, p.Kind, p.HP, p.MaxHP)
			labels.write(s, p.Pos(), p.Radius, note, statuses(p.ID, &p.Statuses, inspection)...)
		}
	}
}

// labelPlayers writes only under a player who has a status, or stands on ground that harms.
func labelPlayers(s *scene.Scene, labels *Labels, inspection *frame.Inspection) {
	for _, a := range s.Visible {
		if a.Player == 0 || !a.Alive() {
			continue
		}
		remarks := statuses(a.ID, &a.Statuses, inspection)
		if ticks, ok := leastLeeway(a.ID, inspection); ok {
			remarks = append(remarks, "leeway "+seconds(ticks))
		}
		if len(remarks) > 0 {
			labels.write(s, a.At, a.Radius, fmt.Sprintf("#%d player %d", a.ID, a.Player), remarks...)
		}
	}
}

func leastLeeway(id frame.ID, inspection *frame.Inspection) (ticks int, ok bool) {
	if inspection == nil {
		return 0, false
	}
	for _, footing := range inspection.Footings {
		if footing.On == id && (!ok || footing.Leeway < ticks) {
			ticks, ok = footing.Leeway, true
		}
	}
	return ticks, ok
}

// statuses returns a line such as "burning ×2 · 3.1 s · by #1" for each of a body's.
// With no inspection, only their names are known.
func statuses(id frame.ID, seen *frame.Statuses, inspection *frame.Inspection) (lines []string) {
	if inspection == nil {
		return seen.Names()
	}
	for _, status := range inspection.Statuses {
		if status.On != id {
			continue
		}
		line := status.Name
		if status.Stacks > 1 {
			line += fmt.Sprintf(" ×%d", status.Stacks)
		}
		if status.Left > 0 {
			line += " · " + seconds(status.Left)
		}
		if status.By != 0 {
			line += fmt.Sprintf(" · by #%d", status.By)
		}
		lines = append(lines, line)
	}
	return lines
}
