//go:build js

package game

import (
	"os"
	"syscall/js"

	"outnumbered/game/internal/app"
)

func start([]string) int {
	page := js.Global()
	o, err := app.FromLink(page.Get("location").Get("search").String(), os.Stdout)
	if err == nil {
		page.Call("outnumberedReady")
		err = app.Run(o)
	}
	if err != nil {
		page.Call("outnumberedFailed", err.Error())
		return 1
	}
	return 0
}
