// Package vet checks a whole data folder, or a pack, as far as can be done without playing it.
//
//	remarks, err := vet.Folder(data.Folder{Dir: "mine"})
package vet

import (
	"fmt"

	"outnumbered/assets"
	"outnumbered/audio"
	"outnumbered/data"
	"outnumbered/game/internal/mission"
	"outnumbered/internal/datadir"
	"outnumbered/render"
)

// Folder returns the first fault in a folder, and what in it has no effect. There
// may be remarks beside a fault, since what was skipped may explain it.
func Folder(folder data.Folder) (remarks []datadir.Remark, err error) {
	remarks = datadir.Remarks(datadir.Folder(folder), data.Files(), assets.Files, assets.Sounds)
	warnings, err := folder.Check()
	if err != nil {
		return remarks, err
	}
	remarks = append(remarks, Warnings(warnings)...)
	unmet, err := references(folder)
	for _, text := range unmet {
		remarks = append(remarks, datadir.Remark{Place: folder.Dir, Text: text})
	}
	if err != nil {
		return remarks, fmt.Errorf("%s: %w", folder.Dir, err)
	}
	return remarks, Media(folder)
}

// Warnings words those of a [data.Checker] as remarks.
func Warnings(warnings []*data.Error) (remarks []datadir.Remark) {
	for _, w := range warnings {
		remarks = append(remarks, datadir.Remark{Place: fmt.Sprintf("%s:%d", w.File, w.Line), Text: w.Key + " " + w.Problem})
	}
	return remarks
}

// references finds what no single fight would: a scenario that a mission
// lacks, or an arena that waits for a kind that nobody can meet.
func references(folder data.Folder) (remarks []string, err error) {
	content, err := mission.Load(folder.Sources(), mission.FromFiles)
	if err != nil {
		return nil, err
	}
	arenas, err := folder.Arenas()
	for _, a := range arenas {
		if a.Boss != "" && content.Tuning.Kind(a.Boss) == nil {
			return content.Remarks, fmt.Errorf("the scenario %s: arena.boss: unknown kind %.60q; did you mean %q?", a.Scenario, a.Boss, data.Nearest(a.Boss, content.Tuning.KindNames()))
		}
	}
	return content.Remarks, err
}

// Media returns the first fault in a folder's looks, poses and sounds.
func Media(folder data.Folder) error {
	if _, err := render.LoadArtFrom(folder); err != nil {
		return err
	}
	_, err := audio.LoadBankFrom(folder)
	return err
}
