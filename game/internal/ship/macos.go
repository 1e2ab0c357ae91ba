package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"image"
	"path"

	"github.com/jackmordaunt/icns/v3"
)

//go:embed text/Info.plist
var infoPlist string

// addApp adds the game as an application, and under a second name as a command.
//
// That is a hard link. A symbolic one would break when the application is moved,
// and inside an application Ebitengine changes the working directory.
func addApp(files bundle, folder, version string, program []byte) error {
	contents := path.Join(folder, "Outnumbered.app", "Contents")
	inside := path.Join(contents, "MacOS", game)
	files.add(inside, executable, program)
	files.link(path.Join(folder, game), inside)

	numbers := numbersOf(version)
	files.add(path.Join(contents, "Info.plist"), document, fmt.Appendf(nil, infoPlist, numbers[0], numbers[1], numbers[2]))

	var icon bytes.Buffer
	err := icns.Encode(&icon, framed(1024, 0.82, image.Transparent)) // the margin that others have in the Dock
	files.add(path.Join(contents, "Resources", game+".icns"), document, icon.Bytes())
	return err
}
