package files

import (
	"syscall/js"

	"outnumbered/game/internal/transfer"
)

// ShowLink gives the page's address a new query, and tries to copy it. An iframe's
// address is not in the address bar, so it is also shown as text that can be selected.
func ShowLink(query, caption string) {
	page := js.Global()
	page.Get("history").Call("replaceState", nil, "", "?"+query)
	transfer.ShowAndCopy(caption, page.Get("location").Get("href").String())
}
