package assets

import "embed"

// Web holds the folder web/: the page that loads the game in a browser.
//
//go:embed web
var Web embed.FS
