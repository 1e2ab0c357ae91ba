//go:build !js

package touch

import "github.com/hajimehoshi/ebiten/v2"

// Screen reads the real screen. The zero value is ready to use.
type Screen struct{}

// Read returns no touches, since a desktop gives them to a window as a mouse.
func (*Screen) Read() Reading {
	return Reading{Surface: Surface{Density: ebiten.Monitor().DeviceScaleFactor()}}
}
