// Package example is the campaign that the build carries, as a pack.
//
//	cover := example.Cover()        // for a list, from which
//	game.PlayPack(example.Folder()) // may be chosen
//
// Its files are a data folder like any other, with one campaign and no pack.room.
package example

import (
	"bytes"
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"outnumbered/data"
	"outnumbered/internal/datadir"
)

//go:embed pack
var embedded embed.FS

// Folder returns the pack.
func Folder() data.Folder { return folder() }

var folder = sync.OnceValue(func() data.Folder {
	files, _ := fs.Sub(embedded, "pack") // the name is a valid one
	return data.Folder{Dir: "example", Files: files}
})

// About is what a list says of the campaign.
type About struct {
	Pack              string // its title
	Name, Title, Text string
	Rooms             int
}

// Cover finds that in the text of the pack's tuning, and loads none of it.
func Cover() (a About) {
	files := Folder().Files
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, _ error) error { // a test reads them all
		if entry.IsDir() || !datadir.IsTuning(name) {
			return nil
		}
		text, _ := fs.ReadFile(files, name)
		_, patch, _ := data.ReadPatch(name, bytes.NewReader(text))
		for key, value := range patch.Values() {
			a.take(strings.Split(key, "."), value.Plain())
		}
		return nil
	})
	return a
}

func (a *About) take(key []string, value string) {
	if slices.Equal(key, []string{"pack", "title"}) {
		a.Pack = value
	}
	if len(key) != 3 || key[0] != "campaign" {
		return
	}
	a.Name = key[1]
	switch key[2] {
	case "title":
		a.Title = value
	case "text":
		a.Text = value
	case "rooms":
		a.Rooms = 1 + strings.Count(value, ",")
	}
}
