//go:build js

package game

import (
	"os"
	"syscall/js"

	"outnumbered/game/internal/app"
)

func start([]string) int {
	page := js.Global()
	address := page.Get("location")
	var sitePack []byte
	if fetched := page.Get("outnumberedPack"); fetched.Truthy() {
		sitePack = make([]byte, fetched.Length())
		js.CopyBytesToGo(sitePack, fetched)
	}
	o, err := app.FromLink(address.Get("search").String()+address.Get("hash").String(), sitePack, os.Stdout)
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
