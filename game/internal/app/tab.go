//go:build !js

package app

import "outnumbered/game/internal/online"

// showRoom has no address bar to write in outside a browser.
func showRoom(string) {}

// thisMachine names this copy of the game among those in a room.
func thisMachine() online.Machine { return online.NewMachine() }
