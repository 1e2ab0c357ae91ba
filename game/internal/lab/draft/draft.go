// Package draft keeps the lab's work in a browser's storage, from one visit to the next.
//
//	shelf := draft.Shelf{Store: save.Home()}
//	err := shelf.Put(draft.Draft{ID: id, Work: files.Zip()}, "")
//	all, err := shelf.List()
//
// Each page writes under an ID of its own, so that two tabs never overwrite each other.
package draft

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"outnumbered/game/internal/save"
)

// Draft is the lab's work as it last stood in one page.
type Draft struct {
	ID      string    `json:"id"`
	Title   string    `json:"title"`
	Changed time.Time `json:"changed"`
	Over    string    `json:"over,omitempty"` // the digest of the pack that was in force
	Room    string    `json:"room,omitempty"` // that was in the editor
	Work    []byte    `json:"work"`           // a pack
}

// Shelf is the drafts in a store.
type Shelf struct{ Store save.Store }

const (
	file   = "drafts.json"
	format = 1

	// maxSize leaves most of a browser's storage to the save.
	maxSize = 1 << 20
)

type content struct {
	Format int     `json:"format"`
	Drafts []Draft `json:"drafts"`
}

// List returns the drafts, the latest first.
func (s Shelf) List() ([]Draft, error) {
	text, err := s.Store.Read(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var c content
	if err := json.Unmarshal(text, &c); err != nil || c.Format != format {
		return nil, fmt.Errorf("%s is damaged or from a newer version, and is left as it is", s.Store.Where(file))
	}
	return c.Drafts, nil
}

// Put writes a draft in place of any with its ID, and of the one that it goes on from.
func (s Shelf) Put(d Draft, from string) error { return s.rewrite([]Draft{d}, d.ID, from) }

// Remove takes drafts away.
func (s Shelf) Remove(ids ...string) error { return s.rewrite(nil, ids...) }

func (s Shelf) rewrite(added []Draft, gone ...string) error {
	all, err := s.List()
	if err != nil {
		return err
	}
	all = slices.DeleteFunc(all, func(d Draft) bool { return slices.Contains(gone, d.ID) })
	text, err := json.Marshal(content{format, append(added, all...)})
	if err != nil {
		return err
	}
	if len(text) > maxSize && len(added) > 0 {
		return fmt.Errorf("drafts may hold at most %d MiB in all", maxSize>>20)
	}
	return s.Store.Write(file, text)
}
