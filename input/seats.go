package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
)

// Seats shares the devices out between one or two players. The first has all
// but the pad with which the second has joined. The zero value is ready to use.
//
// A second pad joins with any button. Beside a keyboard a pad joins with Select,
// since any other button there is the first player picking it up. A pad that the
// system lists twice counts once.
type Seats struct {
	players [2]Controls
	joined  bool
	second  ebiten.GamepadID
	lost    bool

	reading    Reading // without duplicates, and with the pads that were laid out by hand among its Pads
	translated []Pad   // all of those, duplicates too
	duplicates map[ebiten.GamepadID]*duplicate
	repeat     repeat
}

// Bind puts bindings in force for both players.
func (s *Seats) Bind(b Bindings) {
	s.players[0].Bind(b)
	s.players[1].Bind(b)
}

// Update takes in a reading, once a draw.
func (s *Seats) Update(r Reading) {
	s.translated = s.translate(r.Raw)
	r.Pads = slices.Concat(r.Pads, s.translated)
	r = s.dropDuplicates(r)
	s.reading = r

	second, seated := padNumbered(r.Pads, s.second)
	if !seated || !s.joined {
		second, seated = s.join(r.Pads)
	}
	var others Reading
	if seated {
		others.Pads = []Pad{second}
		r.Pads = slices.DeleteFunc(slices.Clone(r.Pads), func(p Pad) bool { return p.ID == second.ID })
	}
	s.players[0].Update(r)
	s.players[1].Update(others)
	s.lost = s.players[0].unplugged || (s.joined && s.players[1].unplugged)
}

// translate makes standard pads of the raw ones that have a layout.
func (s *Seats) translate(raw []RawPad) (pads []Pad) {
	for _, p := range raw {
		if layout, ok := s.players[0].bindings().Layouts[p.Model]; ok {
			last, _ := padNumbered(s.translated, p.ID)
			pads = append(pads, layout.translate(p, last))
		}
	}
	return pads
}

func padNumbered(pads []Pad, id ebiten.GamepadID) (Pad, bool) {
	if i := slices.IndexFunc(pads, func(p Pad) bool { return p.ID == id }); i >= 0 {
		return pads[i], true
	}
	return Pad{}, false
}

func listed(pads []Pad, id ebiten.GamepadID) bool {
	_, ok := padNumbered(pads, id)
	return ok
}

// owned reports whether a pad is the one that a player last used.
func (s *Seats) owned(id ebiten.GamepadID) bool {
	first := &s.players[0]
	return first.hasPad && first.pad == id || s.joined && s.second == id
}

// join seats a pad that asks to join, or to replace the second player's lost one.
func (s *Seats) join(pads []Pad) (Pad, bool) {
	first := &s.players[0]
	firstHasPad := first.device == Gamepad && listed(pads, first.pad)
	for _, p := range pads {
		asks := slices.Contains(p.Buttons.Pressed, selectButton)
		if (asks || (len(p.Buttons.Pressed) > 0 && (firstHasPad || s.joined))) && !(firstHasPad && p.ID == first.pad) {
			s.joined, s.second = true, p.ID
			s.players[1] = Controls{bound: first.bound}
			s.players[1].pickUp(p.ID)
			// The press that joins does nothing else.
			s.reading.Pads = slices.DeleteFunc(slices.Clone(pads), func(o Pad) bool { return o.ID == p.ID })
			return Pad{ID: p.ID}, true
		}
	}
	return Pad{}, false
}

// Count returns how many players there are.
func (s *Seats) Count() int {
	if s.joined {
		return 2
	}
	return 1
}

// Player returns the controls of a player, counting from 1.
func (s *Seats) Player(n int) *Controls { return &s.players[n-1] }

// Leave gives the second player's pad back to the first.
func (s *Seats) Leave() { s.joined = false }

// Lost reports whether a player's pad went away with the last reading.
func (s *Seats) Lost() bool { return s.lost }

// Pressed reports whether either player has just pressed any of the intents.
func (s *Seats) Pressed(i Intent) bool { return s.players[0].Pressed(i) || s.players[1].Pressed(i) }

// Drop is [Controls.Drop] for both players.
func (s *Seats) Drop() {
	s.players[0].Drop()
	s.players[1].Drop()
}

// Reading returns the last reading, for a screen that binds what is pressed.
func (s *Seats) Reading() Reading { return s.reading }

// Stranger returns a pad with no layout on which a button has just been pressed.
func (s *Seats) Stranger() (RawPad, bool) {
	for _, raw := range s.reading.Raw {
		if _, known := s.players[0].bindings().Layouts[raw.Model]; !known && len(raw.Buttons.Pressed) > 0 {
			return raw, true
		}
	}
	return RawPad{}, false
}

// Commands returns each player's command for one step. toWorld turns a pixel
// into the ground under it.
func (s *Seats) Commands(f *frame.Frame, toWorld func(geom.Vec) geom.Vec) []combat.Command {
	commands := make([]combat.Command, min(s.Count(), len(f.Players)))
	for i := range commands {
		c, body := &s.players[i], f.Fighter(f.Players[i].Body)
		commands[i] = c.Take(toWorld(c.Cursor()).Sub(body.Pos()))
		if c.bindings().Toggles {
			commands[i].Hold = c.toggles.apply(c.latch.sent, body)
		}
	}
	return commands
}
