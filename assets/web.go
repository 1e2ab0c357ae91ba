package assets

import "embed"

// Web holds the folder web/: the page that loads the game in a browser. Its
// index.html is a template, which is given the folder of the release and the size
// of the download.
//
//go:embed web
var Web embed.FS
