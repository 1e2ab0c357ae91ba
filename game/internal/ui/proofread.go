package ui

import "fmt"

// Texts returns every line of text on the screen, for a test to read.
func (u *UI) Texts() (lines []string) {
	for _, m := range u.marks {
		if m.shape == textShape {
			lines = append(lines, m.text)
		}
	}
	return lines
}

// Flaws lists what keeps the screenful's text from being read: lines that are cut
// short, clipped, too small, hidden or on top of each other. It also lists the widgets
// that a finger would miss. It is for tests.
func (u *UI) Flaws() (flaws []string) {
	leastPixels := 9 * u.display.Density
	for _, n := range u.named {
		if side := min(n.whole.W, n.whole.H); side < u.Target(0)-0.01 {
			flaws = append(flaws, fmt.Sprintf("%q is a target of %.0f points", n.name, side*u.scale/u.display.Density))
		}
		if !u.safe.Holds(n.at) {
			flaws = append(flaws, fmt.Sprintf("%q is a target under the notch", n.name))
		}
	}
	for i, m := range u.marks {
		if m.shape != textShape || m.text == "" {
			continue
		}
		seen := m.area.Meet(m.clip)
		switch {
		case m.cut:
			flaws = append(flaws, fmt.Sprintf("%q is cut short", m.text))
		case seen.W < m.area.W-0.5 || seen.H < m.area.H-0.5 && !m.scrolls:
			flaws = append(flaws, fmt.Sprintf("%q is clipped", m.text))
		case !seen.Empty() && !u.safe.Holds(seen):
			flaws = append(flaws, fmt.Sprintf("%q is under the notch", m.text))
		case m.size*u.scale < leastPixels:
			flaws = append(flaws, fmt.Sprintf("%q is %.1f pixels high", m.text, m.size*u.scale))
		}
		for _, over := range u.marks[i+1:] {
			switch shared := seen.Meet(over.area).Meet(over.clip).Inset(0.5, 0.5); {
			case shared.Empty():
			case over.shape == textShape && (over.text != m.text || over.colour == m.colour): // or else one is the other's shadow
				flaws = append(flaws, fmt.Sprintf("%q overlaps %q", m.text, over.text))
			case over.shape != textShape && over.colour&0xff > 0xc0:
				flaws = append(flaws, fmt.Sprintf("%q is covered", m.text))
			}
		}
	}
	return flaws
}
