package app

import "syscall/js"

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
