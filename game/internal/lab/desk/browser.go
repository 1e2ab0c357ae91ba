//go:build js

package desk

import (
	"fmt"
	"syscall/js"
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
	const lifetime = 60_000 // milliseconds for which the download can be fetched
	page := js.Global()
	bytes := page.Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(bytes, content)
	urls := page.Get("URL")
	url := urls.Call("createObjectURL", page.Get("Blob").New(page.Get("Array").Call("of", bytes)))
	page.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), lifetime)

	d.saved[sort]++
	name := fmt.Sprintf("%s-%d%s", sort.stem, d.saved[sort], sort.extension)
	link := page.Get("document").Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	return name, nil
}

// Guard says whether the browser should ask before it leaves the page.
func (d *Desk) Guard(unsaved bool) { d.unsaved = unsaved }

// Watch does nothing, since a page has no files.
func (d *Desk) Watch(...string) error { return nil }

// Changed is never true of a page.
func (d *Desk) Changed() bool { return false }

// Close does nothing.
func (d *Desk) Close() {}
