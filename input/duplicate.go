package input

import (
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Steam Input and the like list a pad twice: as itself, and as an Xbox pad that
// copies it a moment later. The two share no name or number, so a duplicate is known
// only by doing what another pad does.

// duplicate is a pad that is ignored for copying another.
type duplicate struct {
	of      ebiten.GamepadID
	matches int                            // presses that the two shared, less those that the duplicate made alone
	alone   []ebiten.StandardGamepadButton // down, and not yet seen on the other pad
}

// maxMatches is how many presses in a row clear a pad that two players have made
// look like a duplicate. It takes more than one, since a tap may reach only one listing
// between two slow draws.
const maxMatches = 3

// dropDuplicates returns a reading without the pads that copy others.
func (s *Seats) dropDuplicates(r Reading) Reading {
	known, unknown := r.Pads, s.unknownPads(r.Raw)
	all := slices.Concat(known, unknown)
	maps.DeleteFunc(s.duplicates, func(id ebiten.GamepadID, t *duplicate) bool { return !listed(all, id) || !listed(known, t.of) })

	// Going backwards keeps a known pad over an unknown one, and the first of two.
	for i, p := range slices.Backward(all) {
		mapped := i < len(known)
		if t := s.duplicates[p.ID]; t != nil {
			original, _ := padNumbered(known, t.of)
			tapped := t.follow(p, original, mapped)
			if t.matches <= 0 {
				delete(s.duplicates, p.ID)
				if mapped {
					known[i].Buttons.Pressed = tapped
				}
			}
		} else if !s.owned(p.ID) {
			s.detectDuplicate(p, known, mapped)
		}
	}
	r.Pads = slices.DeleteFunc(known, func(p Pad) bool { return s.duplicates[p.ID] != nil })
	r.Raw = slices.DeleteFunc(slices.Clone(r.Raw), func(p RawPad) bool { return s.duplicates[p.ID] != nil })
	return r
}

// unknownPads returns the raw pads that have no layout, with all buttons as one.
func (s *Seats) unknownPads(raw []RawPad) (pads []Pad) {
	asOne := func(buttons []ebiten.GamepadButton) []ebiten.StandardGamepadButton {
		return make([]ebiten.StandardGamepadButton, min(len(buttons), 1))
	}
	for _, p := range raw {
		if _, known := s.players[0].bindings().Layouts[p.Model]; !known {
			pads = append(pads, Pad{ID: p.ID, Buttons: Switches[ebiten.StandardGamepadButton]{asOne(p.Buttons.Down), asOne(p.Buttons.Pressed)}})
		}
	}
	return pads
}

// detectDuplicate takes a pad for a duplicate if it presses what another holds, or tilts as another does.
func (s *Seats) detectDuplicate(p Pad, others []Pad, mapped bool) {
	const near = 0.25 // share of a stick's travel
	zone := s.players[0].bindings().DeadZone
	for _, other := range others {
		if other.ID == p.ID || s.duplicates[other.ID] != nil {
			continue
		}
		pressesAlike := slices.ContainsFunc(p.Buttons.Pressed, func(b ebiten.StandardGamepadButton) bool { return shares(other, b, mapped) })
		tiltsAlike := max(p.Left.Len(), p.Right.Len()) > zone && max(other.Left.Len(), other.Right.Len()) > zone &&
			p.Left.Sub(other.Left).Len() < near && p.Right.Sub(other.Right).Len() < near
		if pressesAlike || tiltsAlike {
			if s.duplicates == nil {
				s.duplicates = map[ebiten.GamepadID]*duplicate{}
			}
			s.duplicates[p.ID] = &duplicate{of: other.ID, matches: 1}
			return
		}
	}
}

// follow weighs the duplicate's presses. Either listing may be the earlier, so a press
// is the duplicate's own only once it has ended unshared. It returns any that have.
func (t *duplicate) follow(p, original Pad, mapped bool) (tapped []ebiten.StandardGamepadButton) {
	pending := slices.Concat(t.alone, p.Buttons.Pressed)
	t.alone = nil
	for _, button := range pending {
		switch {
		case shares(original, button, mapped):
			t.matches = min(t.matches+1, maxMatches)
		case slices.Contains(p.Buttons.Down, button):
			t.alone = append(t.alone, button)
		default:
			t.matches--
			tapped = append(tapped, button)
		}
	}
	return tapped
}

// shares reports whether a pad holds what may be the same button as another's. If
// the other is not mapped, any may be.
func shares(p Pad, button ebiten.StandardGamepadButton, mapped bool) bool {
	return slices.ContainsFunc(slices.Concat(p.Buttons.Down, p.Buttons.Pressed), func(held ebiten.StandardGamepadButton) bool {
		other, ok := swapped[held]
		return !mapped || held == button || ok && other == button
	})
}

// swapped pairs the buttons that change places when a Nintendo pad is copied by its letters.
var swapped = map[ebiten.StandardGamepadButton]ebiten.StandardGamepadButton{
	ebiten.StandardGamepadButtonRightBottom: ebiten.StandardGamepadButtonRightRight,
	ebiten.StandardGamepadButtonRightRight:  ebiten.StandardGamepadButtonRightBottom,
	ebiten.StandardGamepadButtonRightLeft:   ebiten.StandardGamepadButtonRightTop,
	ebiten.StandardGamepadButtonRightTop:    ebiten.StandardGamepadButtonRightLeft,
}
