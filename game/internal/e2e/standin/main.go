//go:build e2e && js

// Standin takes the game's place in tests of the page that start it many times.
// It only says which release it is.
package main

import "syscall/js"

// release is set by the linker.
var release string

func main() {
	js.Global().Call("outnumberedReady")
	js.Global().Set("playing", release)
	println(release)
	select {}
}
