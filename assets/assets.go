// Package assets holds the game's art and sound as TOML, built into the program.
//
//	text, err := assets.Files.ReadFile("looks/thug.toml")
//
// There are no pictures or samples. Figures are drawn from the shapes in looks/
// and moved by the keys in poses/, and sounds are synthesised from recipes.
package assets

import "embed"

// Files holds the folders looks and poses.
//
//go:embed looks poses
var Files embed.FS
