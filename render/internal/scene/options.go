package scene

import (
	"cmp"

	"outnumbered/combat/geom"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/space"
)

// Icon names what lies behind a door, or what a place is for.
type Icon string

// The icons. Any other is drawn as a dot.
const (
	IconFight   Icon = "fight"
	IconElites  Icon = "elites"
	IconRest    Icon = "rest"
	IconReward  Icon = "reward"
	IconBoss    Icon = "boss"
	IconMission Icon = "mission"
	IconArenas  Icon = "arenas"
	IconArtist  Icon = "artist"

	IconHistory   Icon = "history"
	IconBestiary  Icon = "bestiary"
	IconCampaigns Icon = "campaigns"
	IconTogether  Icon = "together"

	IconPlayer Icon = "player"
	iconSignal Icon = "signal"
	iconModel  Icon = "model"

	IconHunt    Icon = "hunt"
	IconSurvive Icon = "survive"
	IconProtect Icon = "protect"
	IconCapture Icon = "capture"
	IconClear   Icon = "clear"
)

// Sign stands over a door or a place.
type Sign struct {
	At          geom.Vec // on an entrance of the map it is a door, and anywhere else a place
	Icon        Icon
	Label       string
	Locked      bool   // a door is shut, and a place is dark
	Highlighted bool   // as when a player is near
	Key         string // the button that uses it, shown while it is highlighted

	Badge   Icon   // a second, smaller icon, such as a room's objective
	Caption string // a second, smaller line, such as the family that a room pays in
	Tint    string // the colour of the caption and of a door's light, as "#rrggbb"
}

// Light returns the colour that a sign throws on the ground about it.
func Light(sign *Sign) paint.Colour {
	if tint, ok := paint.Parse(sign.Tint); ok {
		return tint
	}
	return sign.Icon.Colour()
}

// Route is the map of a mission.
type Route struct {
	Nodes   []Node
	Caption string // such as "SEED 4821"
}

// Node is one room of a [Route].
type Node struct {
	Depth, Lane      int // each from 0; the lanes of a depth are centred
	Icon             Icon
	Links            []int // the nodes that it leads to, by index
	Visited, Current bool
}

// Comfort is a player's settings for the picture.
type Comfort struct {
	Shake, Flash float64 // from 0, off, to 1
	TextSize     float64 // a factor from 0.75 to 1.5; 0 counts as 1
	Quality      Quality
}

// Limited returns the settings within their ranges. No settings at all mean the
// whole picture.
func (c *Comfort) Limited() Comfort {
	const smallest, largest = 0.75, 1.5
	if c == nil {
		return Comfort{Shake: 1, Flash: 1, TextSize: 1}
	}
	text := space.Lerp(smallest, largest, space.Ramp(smallest, largest, cmp.Or(c.TextSize, 1)))
	return Comfort{space.Clamp(c.Shake), space.Clamp(c.Flash), text, min(max(c.Quality, High), Low)}
}

// Quality is how much of the picture is drawn. No quality hides a cue or a sign.
type Quality int

// The qualities, each shedding more than the last.
const (
	High Quality = iota
	Medium
	Low
)
