package main

import (
	"log"

	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/vet"
)

// packName is in the release's folder, so that the service worker keeps it too.
const packName = "pack.zip"

type packFlag struct {
	Data string `placeholder:"DIR|ZIP" help:"A data folder or a pack for the site to play."`
}

// pack returns nil if there is none.
func (f packFlag) pack() ([]byte, error) {
	if f.Data == "" {
		return nil, nil
	}
	folder, err := pack.Open(f.Data)
	if err != nil {
		return nil, err
	}
	zipped, remarks, err := vet.Pack(folder)
	for _, remark := range remarks {
		log.Print(remark)
	}
	return zipped, err
}
