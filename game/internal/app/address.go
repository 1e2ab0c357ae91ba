//go:build !js

package app

// showRoom has no address bar to write in outside a browser.
func showRoom(string) {}
