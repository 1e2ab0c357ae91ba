package assets

import "embed"

// Sounds holds the folder sounds/: the recipes that every sound is synthesised
// from, the sounds of each move and kind, and the music.
//
//go:embed sounds
var Sounds embed.FS
