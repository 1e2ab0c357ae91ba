package app

import (
	"syscall/js"

	"outnumbered/game/internal/online"
)

// showRoom has the page's address name a room, or none, so that a reload comes back to it.
func showRoom(code string) {
	defer func() { _ = recover() }() // a sandboxed frame may not change its address
	address := js.Global().Get("URL").New(js.Global().Get("location").Get("href"))
	if query := address.Get("searchParams"); code == "" {
		query.Call("delete", "room")
	} else {
		query.Call("set", "room", code)
	}
	js.Global().Get("history").Call("replaceState", nil, "", address)
}

// thisMachine names this tab among those in a room, and stays the same through a reload.
// It is stored only between two loads, or a duplicate of the tab would have it too.
func thisMachine() (m online.Machine) {
	const key = "outnumbered/machine"
	m = online.NewMachine()
	defer func() { _ = recover() }() // the storage may be blocked
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "sessionStorage")
	if kept := storage.Call("getItem", key); kept.Truthy() {
		m = online.Machine(kept.String())
	}
	storage.Call("removeItem", key)
	js.Global().Call("addEventListener", "pagehide", storage.Get("setItem").Call("bind", storage, key, string(m)))
	return m
}
