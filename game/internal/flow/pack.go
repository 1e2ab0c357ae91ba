package flow

import "outnumbered/data"

// PlayPack puts a pack in force, and plays it.
func (g *Game) PlayPack(folder data.Folder) {
	g.folder = folder
	g.ToHub()
}
