package input

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// Nav is what the players ask of a menu in one update. Its keys cannot be
// rebound, so that no binding can lock a player out of the settings.
type Nav struct {
	Up, Down, Left, Right bool // these repeat while held
	Confirm, Back         bool
	Pause                 bool // Esc is both this and Back
}

const confirmButton, backButton = ebiten.StandardGamepadButtonRightBottom, ebiten.StandardGamepadButtonRightRight

var (
	confirmKeys = []ebiten.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter, ebiten.KeySpace}
	backKeys    = []ebiten.Key{ebiten.KeyEscape, ebiten.KeyBackspace}
)

// repeat turns a held direction into presses.
type repeat struct {
	held Intent
	wait time.Duration
}

func (r *repeat) update(held, tapped Intent, elapsed time.Duration) Intent {
	const first, next = 400 * time.Millisecond, 90 * time.Millisecond
	fresh := tapped | held&^r.held
	r.held = held
	// One slow frame must not turn a tap into two.
	r.wait -= min(elapsed, next)
	switch {
	case fresh != 0:
		r.wait = first
		return fresh
	case r.wait <= 0:
		r.wait = next
		return held
	}
	return 0
}

// Nav returns what the last reading asks of a menu. Call it once for each Update.
func (s *Seats) Nav(elapsed time.Duration) Nav {
	r := s.reading
	held, tapped := intentsOf(keys, r.Keys.Down), intentsOf(keys, r.Keys.Pressed)
	var buttons []ebiten.StandardGamepadButton
	for _, p := range r.Pads {
		held, tapped = held|intentsOf(padButtons, p.Buttons.Down), tapped|intentsOf(padButtons, p.Buttons.Pressed)
		buttons = append(buttons, p.Buttons.Pressed...)
		for _, way := range []Intent{Up, Down, Left, Right} {
			if along := p.Left.Dot(way.direction()); along > pushed && along > p.Left.Len()*0.72 { // nearer this way than any other
				held |= way
			}
		}
	}
	typed := func(of []ebiten.Key) bool {
		return slices.ContainsFunc(r.Keys.Pressed, func(k ebiten.Key) bool { return slices.Contains(of, k) })
	}
	ways := s.repeat.update(held&directions, tapped&directions, elapsed)
	return Nav{
		Up: ways&Up != 0, Down: ways&Down != 0, Left: ways&Left != 0, Right: ways&Right != 0,
		Confirm: typed(confirmKeys) || slices.Contains(buttons, confirmButton),
		Back:    typed(backKeys) || slices.Contains(buttons, backButton),
		Pause:   tapped&Pause != 0,
	}
}

// Rest keeps a direction that is held now from repeating, so that a player who
// walks into a menu does not also move about in it.
func (s *Seats) Rest() { s.repeat.wait = math.MaxInt64 }

func intentsOf[T comparable](table map[T]Intent, switches []T) (all Intent) {
	for _, s := range switches {
		all |= table[s]
	}
	return all
}

// MenuPrompts returns what to call confirm and back on the first player's device.
func (s *Seats) MenuPrompts() (confirm, back string) {
	if first := &s.players[0]; first.device == Gamepad {
		return first.brand.name(confirmButton), first.brand.name(backButton)
	}
	return "ENTER", "ESC"
}
