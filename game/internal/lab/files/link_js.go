package files

import (
	"strings"
	"syscall/js"

	"outnumbered/game/internal/transfer"
)

// ShowLink shows the page's address with a new ending, as text that can be selected, and
// tries to copy it. A query goes in the address bar too. A pack does not, or a reload
// would play that in place of the draft.
func ShowLink(ending, caption string) {
	page := js.Global()
	here := page.Get("location")
	address := here.Get("origin").String() + here.Get("pathname").String() + ending
	if strings.HasPrefix(ending, "?") {
		page.Get("history").Call("replaceState", nil, "", address)
	}
	transfer.ShowAndCopy(caption, address)
}
