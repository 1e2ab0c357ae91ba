package render

import (
	"sync"

	"outnumbered/data"
	"outnumbered/render/internal/city"
	"outnumbered/render/internal/rig"
)

// Art is the looks and poses of every kind, and the look of each roof. It
// never changes once loaded, so any number of views may share one.
type Art struct {
	figures *rig.Library
	roofs   city.Looks
}

// LoadArt reads the built-in art, and over it the files in dir/looks and
// dir/poses, unless dir is empty.
func LoadArt(dir string) (*Art, error) { return LoadArtFrom(data.Folder{Dir: dir}) }

// LoadArtFrom is [LoadArt] for a data folder that need not be on a disk.
func LoadArtFrom(from data.Folder) (*Art, error) {
	if from == (data.Folder{}) {
		return builtInArt()
	}
	return readArt(from)
}

var builtInArt = sync.OnceValues(func() (*Art, error) { return readArt(data.Folder{}) })

func readArt(from data.Folder) (*Art, error) {
	figures, err := rig.Load(from)
	if err != nil {
		return nil, err
	}
	roofs, err := city.LoadLooks(from)
	if err != nil {
		return nil, err
	}
	return &Art{figures, roofs}, nil
}
