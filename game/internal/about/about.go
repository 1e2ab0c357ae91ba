// Package about is how the game introduces itself: its version and its icon.
//
//	fmt.Println("outnumbered", about.Version())
//	ebiten.SetWindowIcon(about.Icons())
package about

import "runtime/debug"

// release is set by the linker in the builds of make dist.
var release string

// Version names this build: by its release, or else by the commit that the go
// command found, or else as "devel".
func Version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
