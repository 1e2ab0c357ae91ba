package vet

import (
	"outnumbered/data"
	"outnumbered/game/internal/pack"
	"outnumbered/internal/datadir"
)

// Pack returns a folder as a pack that is sure to open, with the remarks of [Folder].
func Pack(folder data.Folder) (zipped []byte, remarks []datadir.Remark, err error) {
	if remarks, err = Folder(folder); err != nil {
		return nil, remarks, err
	}
	files, err := pack.Collect(folder)
	if err != nil {
		return nil, remarks, err
	}
	zipped = files.Zip()
	if _, err := pack.Read(folder.Dir, zipped); err != nil {
		return nil, remarks, err
	}
	return zipped, remarks, nil
}
