//go:build js

package desk

import (
	"fmt"
	"syscall/js"

	"outnumbered/game/internal/transfer"
)

// HasLinks is whether the game has an address that [ShowLink] can change.
const HasLinks = true

// Desk is the page.
type Desk struct {
	saved   map[Sort]int
	unsaved bool
}

// Open returns the page's desk. A page has no data folder.
func Open(string) *Desk {
	d := &Desk{saved: map[Sort]int{}}
	js.Global().Call("addEventListener", "beforeunload", js.FuncOf(func(_ js.Value, event []js.Value) any {
		if d.unsaved {
			event[0].Call("preventDefault")
		}
		return nil
	}))
	return d
}

// Save downloads a file, and returns its name.
func (d *Desk) Save(sort Sort, content []byte) (string, error) {
	d.saved[sort]++
	return transfer.Give(fmt.Sprint(sort.stem, "-", d.saved[sort]), sort.extension, content)
}

// Guard says whether the browser should ask before it leaves the page.
func (d *Desk) Guard(unsaved bool) { d.unsaved = unsaved }

// Watch does nothing, since a page has no files.
func (d *Desk) Watch(...string) error { return nil }

// Changed is never true of a page.
func (d *Desk) Changed() bool { return false }

// Close does nothing.
func (d *Desk) Close() {}
