package replay

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/internal/ground"
)

// The limits. Those of a line are well over what the largest fight writes, and
// keep a damaged file from filling the memory.
const (
	maxSize       = 1 << 30
	maxLine       = 16 << 20
	maxLineValues = 128 * data.MaxFighters
	maxFallen     = data.MaxFighters + 500 // all that a map and effects can lay; each is tested against every cell
)

var (
	errTooBig       = errors.New("over the limit: a recording may hold at most 1 GiB unpacked")
	errLongLine     = errors.New("over the limit: a line may hold at most 16 MiB")
	errManyValues   = fmt.Errorf("over the limit: more than a fight of %d fighters could show", data.MaxFighters)
	errManyFighters = fmt.Errorf("over the limit: a fight may hold at most %d fighters", data.MaxFighters)
	errManyFallen   = fmt.Errorf("over the limit: the floor may fall in at most %d places", maxFallen)
	errManyGoals    = fmt.Errorf("over the limit: an objective may have from 0 to %d goals, and no more taken", data.MaxFighters)
	errManyPlayers  = fmt.Errorf("over the limit: a fight may have at most %d players", fight.MaxPlayers)
)

// checkValues refuses a line before it is decoded, when "{}," would swell into a
// whole fighter. One with few values can do no such harm, and is spared the count.
func checkValues(line []byte) error {
	const few = 8 * data.MaxFighters
	switch values := bytes.Count(line, []byte(",")); {
	case values > maxLineValues:
		return errManyValues
	case values <= few:
		return nil
	}
	var counted struct{ Fighters, Players []struct{} } // which take no memory
	_ = json.Unmarshal(line, &counted)                 // the decoding proper reports what else is wrong
	return checkCrowd(len(counted.Fighters), len(counted.Players))
}

func checkFrame(f *frame.Frame) error {
	switch o := f.Objective; {
	case ground.Collapses(f.Zones) > maxFallen:
		return errManyFallen
	case o.Taken < 0 || o.Taken > o.Goals || o.Goals > data.MaxFighters:
		return errManyGoals
	}
	return checkCrowd(len(f.Fighters), len(f.Players))
}

func checkCrowd(fighters, players int) error {
	switch {
	case fighters > data.MaxFighters:
		return errManyFighters
	case players > fight.MaxPlayers:
		return errManyPlayers
	}
	return nil
}
