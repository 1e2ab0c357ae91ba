//go:build e2e

// Blank is the least that an Ebitengine game can be: a white window. It is the
// baseline of the benchmarks.
package main

import (
	"image/color"
	"log"

	"github.com/hajimehoshi/ebiten/v2"
)

type blank struct{}

func (blank) Update() error                       { return nil }
func (blank) Draw(screen *ebiten.Image)           { screen.Fill(color.White) }
func (blank) Layout(width, height int) (int, int) { return width, height }

func main() {
	ebiten.SetWindowSize(1280, 720)
	if err := ebiten.RunGame(blank{}); err != nil {
		log.Fatal(err)
	}
}
