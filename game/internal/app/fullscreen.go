//go:build !js

package app

import "github.com/hajimehoshi/ebiten/v2"

// reopensFullscreen is whether the game may start as it was left.
const reopensFullscreen = true

func (*loop) setFullscreen(full bool) { ebiten.SetFullscreen(full) }
