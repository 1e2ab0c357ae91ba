package input

import (
	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat"
	"outnumbered/combat/geom"
)

// Intent is a set of things that a key or a button can mean.
type Intent uint16

// The buttons of a fight.
const (
	Attack   = Intent(combat.Attack)
	Parry    = Intent(combat.Parry)
	Evade    = Intent(combat.Evade)
	Switch   = Intent(combat.Switch)
	Possess  = Intent(combat.Possess)
	Ultimate = Intent(combat.Ultimate)

	fightButtons = Attack | Parry | Evade | Switch | Possess | Ultimate
)

// The directions, and what is asked of the game and not of the hero.
const (
	Up Intent = Ultimate << (iota + 1)
	Down
	Left
	Right
	Pause
	Retry
	Lab
	Fullscreen
	Charge // with toggles, starts a charge and lets it go

	directions = Up | Down | Left | Right
	queued     = fightButtons | Charge // each press of these must reach a step
)

// Keys are places on the board, whatever its layout. Nothing is bound to Ctrl,
// since Ctrl+W closes a browser's tab.
var keys = map[ebiten.Key]Intent{
	ebiten.KeyW: Up, ebiten.KeyArrowUp: Up,
	ebiten.KeyS: Down, ebiten.KeyArrowDown: Down,
	ebiten.KeyA: Left, ebiten.KeyArrowLeft: Left,
	ebiten.KeyD: Right, ebiten.KeyArrowRight: Right,

	ebiten.KeyH:     Charge,
	ebiten.KeyJ:     Attack,
	ebiten.KeyK:     Parry,
	ebiten.KeySpace: Evade | Retry,

	ebiten.KeyL: Switch, ebiten.KeyQ: Switch,
	ebiten.KeyI: Possess, ebiten.KeyE: Possess,
	ebiten.KeyU: Ultimate, ebiten.KeyR: Ultimate | Retry,

	ebiten.KeyEnter: Retry, ebiten.KeyNumpadEnter: Retry,

	ebiten.KeyEscape: Pause,
	ebiten.KeyF1:     Lab,
	ebiten.KeyF11:    Fullscreen,
}

var mouseButtons = map[ebiten.MouseButton]Intent{
	ebiten.MouseButtonLeft:   Attack,
	ebiten.MouseButtonRight:  Parry,
	ebiten.MouseButtonMiddle: Charge,
}

var padButtons = map[ebiten.StandardGamepadButton]Intent{
	ebiten.StandardGamepadButtonLeftTop:    Up,
	ebiten.StandardGamepadButtonLeftBottom: Down,
	ebiten.StandardGamepadButtonLeftLeft:   Left,
	ebiten.StandardGamepadButtonLeftRight:  Right,

	ebiten.StandardGamepadButtonRightLeft:        Attack,
	ebiten.StandardGamepadButtonRightTop:         Parry,
	ebiten.StandardGamepadButtonRightBottom:      Evade | Retry,
	ebiten.StandardGamepadButtonRightRight:       Switch,
	ebiten.StandardGamepadButtonFrontBottomLeft:  Possess,
	ebiten.StandardGamepadButtonFrontBottomRight: Ultimate,
	ebiten.StandardGamepadButtonFrontTopRight:    Charge,
	ebiten.StandardGamepadButtonCenterRight:      Pause,
}

// direction returns the way that the directions in the set add up to.
func (i Intent) direction() geom.Vec {
	push := func(way Intent) float64 { return float64(min(i&way, 1)) }
	return geom.V(push(Right)-push(Left), push(Down)-push(Up))
}

// A stick at rest may sit anywhere inside the dead zone, and a worn one never
// gets all the way to the rim.
const deadZone, fullTilt = 0.2, 0.95

// pastDeadZone scales a stick's tilt and leaves its direction alone, so that
// aim does not stick to the axes.
func pastDeadZone(stick geom.Vec, deadZone float64) geom.Vec {
	tilt := (stick.Len() - deadZone) / (fullTilt - deadZone)
	if !(tilt > 0) { // true too of a NaN from a faulty driver
		return geom.Vec{}
	}
	return stick.UnitOr(geom.Vec{}).Scale(min(tilt, 1))
}
