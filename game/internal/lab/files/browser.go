//go:build js

package files

import (
	"syscall/js"

	"outnumbered/data"
	"outnumbered/game/internal/transfer"
)

// HasLinks is whether the game has an address that [ShowLink] can change.
const HasLinks = true

// Store is the page.
type Store struct {
	saved   map[Type]int
	unsaved bool
}

// Open returns the page's store. A page has no data folder.
func Open(data.Folder) *Store {
	s := &Store{saved: map[Type]int{}}
	js.Global().Call("addEventListener", "beforeunload", js.FuncOf(func(_ js.Value, event []js.Value) any {
		if s.unsaved {
			event[0].Call("preventDefault")
		}
		return nil
	}))
	return s
}

// Save downloads a file, and returns its name.
func (s *Store) Save(typ Type, content []byte) (string, error) {
	s.saved[typ]++
	return transfer.Give(typ.name(s.saved[typ]), typ.extension, content)
}

// Guard says whether the browser should ask before it leaves the page.
func (s *Store) Guard(unsaved bool) { s.unsaved = unsaved }

// Watch does nothing, since a page has no files.
func (s *Store) Watch(...string) error { return nil }

// Changed is never true of a page.
func (s *Store) Changed() bool { return false }

// Close does nothing.
func (s *Store) Close() {}
