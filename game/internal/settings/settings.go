// Package settings is the screen on which a player edits their settings.
//
//	screen := settings.Screen{Host: host}
//	changed, closed := screen.Update(u, seats, seats.Nav(elapsed), &file.Settings)
//
// It changes only the value that it is given, and the caller puts that in force.
package settings

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"strings"

	"outnumbered/game/internal/save"
	"outnumbered/game/internal/ui"
	"outnumbered/game/internal/ui/menu"
	"outnumbered/input"
)

// Host is what the screen needs of the menus that it is one of.
type Host interface {
	// Frame draws a page's backdrop, title and prompts. It returns the room that is
	// left, and whether the prompt to go back has been clicked.
	Frame(title string) (area ui.Rect, back bool)
	ExportSave()
	ImportSave()
}

// Screen is the settings, and the pages below them.
type Screen struct {
	Host Host

	main    menu.Menu
	binding *bindingPage
	layout  *layoutPage
}

// Update shows one frame of the screen, between [ui.UI.Begin] and End. While it
// is open it takes all input, Esc and Start included.
func (s *Screen) Update(u *ui.UI, seats *input.Seats, nav input.Nav, v *save.Settings) (changed, closed bool) {
	before := *v
	if pad, ok := seats.Stranger(); ok && s.layout == nil {
		s.layout = &layoutPage{pad: pad.ID}
	}
	p := page{u, s.Host, seats, nav, v}
	switch {
	case s.layout != nil:
		if s.layout.update(p) {
			s.layout = nil
		}
	case s.binding != nil:
		if s.binding.update(p) {
			s.binding = nil
		}
	default:
		closed = s.update(p)
	}
	return !reflect.DeepEqual(before, *v), closed
}

// Part names what shows, which differs for each page and each state of one.
func (s *Screen) Part() string {
	switch {
	case s.layout != nil:
		return "layout"
	case s.binding != nil:
		return "binding " + s.binding.waiting.Name
	}
	return ""
}

// page is what each page of the screen works with.
type page struct {
	u     *ui.UI
	host  Host
	seats *input.Seats
	nav   input.Nav
	*save.Settings
}

// frame returns the room for a page's content, and whether the player asked to go back.
func (p page) frame(title string) (area ui.Rect, back bool) {
	area, back = p.host.Frame(title)
	return area, back || p.nav.Back || p.nav.Pause
}

func (s *Screen) update(p page) (closed bool) {
	area, closed := p.frame("SETTINGS")
	s.main.ShowWithHelp(p.u, p.nav, area, func() { s.rows(p) })
	return closed
}

func (s *Screen) rows(p page) {
	m := &s.main
	slide := func(label string, v *float64, r save.Range, text, help string) {
		span := r.Max - r.Min
		share := (*v - r.Min) / span
		if to := m.Slider(label, share, r.Step/span, text, help); to != share {
			*v = r.Snap(r.Min + span*to)
		}
	}
	share := func(label string, v *float64, r save.Range, help string) {
		slide(label, v, r, fmt.Sprintf("%.0f%%", 100**v), help)
	}
	choose := func(label string, v *string, options []string, help string) {
		*v = options[m.Chooser(label, titles(options), slices.Index(options, *v), help)]
	}
	const marks = " Scores made with it are marked."

	m.Heading("GAME")
	choose("Difficulty", &p.Difficulty, save.Difficulties, "How many attack at once, and how much you can take. It changes at once, in any mission but the daily.")
	share("Game speed", &p.Speed, save.Speeds, "Slows the whole game."+marks)
	slide("Wider parry window", &p.Window, save.Windows, fmt.Sprintf("+%.2f s", p.Window), "More time in which to answer a cue."+marks)
	p.Invincible = m.Toggle("Invincible", p.Invincible, "Hits land, but cost no health."+marks)

	if p.u.Touch() || runtime.GOOS == "js" { // a desktop gives the game no touches
		m.Heading("TOUCH")
		share("Button size", &p.Touch.Size, save.TouchSizes, "And the stick's, as far as the screen has room.")
		share("Button opacity", &p.Touch.Opacity, save.Opacities, "Fainter controls hide less of the fight.")
		p.Touch.LeftHanded = m.Toggle("Left-handed", p.Touch.LeftHanded, "Puts the buttons on the left, and the stick on the right.")
	}

	m.Heading("CONTROLS")
	for device, name := range deviceNames {
		if m.Entry(name, "Rebind  ›", ui.Muted, "Choose the button for each action.") {
			s.binding = &bindingPage{device: input.Device(device)}
		}
	}
	if raw := p.seats.Reading().Raw; len(raw) > 0 && m.Button("Lay out an unknown pad", "For a pad whose buttons the game does not know.") {
		s.layout = &layoutPage{pad: raw[0].ID}
	}
	share("Dead zone", &p.Bindings.DeadZone, save.DeadZones, "How far a stick must tilt before it counts. Raise it if the hero drifts.")
	p.Bindings.Toggles = m.Toggle("Toggles, not holds", p.Bindings.Toggles, "Possess aims on one press and jumps on the next. Charge gets a button of its own.")
	share("Rumble", &p.Rumble, save.Share, "How hard a pad shakes, and a phone buzzes on a parry.")

	m.Heading("PICTURE")
	p.Fullscreen = m.Toggle("Fullscreen", p.Fullscreen, "On a keyboard, F11 does the same.")
	choose("Effects", &p.Quality, save.Qualities, "Auto draws less while the machine cannot keep up. No cue is ever hidden.")
	share("Shake", &p.Shake, save.Share, "How much the screen shakes on a hit.")
	share("Flash", &p.Flash, save.Share, "How bright flashes are.")
	sizes := save.TextSizes
	p.TextSize = sizes.Min + sizes.Step*float64(m.Chooser("Text size", []string{"Normal", "Large", "Largest"}, int((p.TextSize-sizes.Min)/sizes.Step), "For menus, hints and meters, as far as the screen has room."))

	m.Heading("SOUND")
	share("Volume", &p.Master, save.Share, "All sound.")
	share("Sound effects", &p.Effects, save.Share, "Blows and cues.")
	share("Music", &p.Music, save.Share, "The music.")

	m.Heading("YOUR SAVE")
	if m.Button("Export", "Puts your progress, settings and best runs in one file, as a backup or for another device.") {
		p.host.ExportSave()
	}
	if m.Button("Import", "Adds the progress in an exported file to yours. With a mouse, you can also drop the file on the game.") {
		p.host.ImportSave()
	}
}

func title(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

func titles(names []string) (all []string) {
	for _, name := range names {
		all = append(all, title(name))
	}
	return all
}
