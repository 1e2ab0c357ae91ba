package render

import (
	"image"
	"image/color"

	"outnumbered/combat/frame"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// Options is what a draw adds to the fight, or leaves out. The zero value draws
// the fight and its HUD, with no prompts.
type Options struct {
	Prompts    Prompts
	Partner    Prompts // the second player's at this screen; the first's serve if it is zero
	Layers     Layers
	Inspection *frame.Inspection // for the layers that show what a frame does not; nil for a recording

	Signs   []Sign
	Route   Route    // shown on the HUD if it has any nodes
	Inks    []string // of the tattoos of any player with no entry in PlayerInks, each "#rrggbb"
	Comfort *Comfort // nil for full shake, flash and quality

	Banner  string // a word or two in large type, such as "PAUSED"
	Hint    string // a sentence or more, in a band of its own under the fight
	HideHUD bool   // cues, the banner and the hint still show

	// Covered is what the caller will draw over, such as a card or a button, in the
	// pixels of the image drawn on. The HUD, the hint and the cues keep out of it,
	// and the camera frames the fight away from it.
	Covered []image.Rectangle

	// Density is the pixels to one of the system's points, by which text is kept
	// large enough to read. Under 1 counts as 1.
	Density float64

	// Safe is the pixels that no notch or rounded corner hides, or empty for all.
	// The HUD, the hint and the cues keep inside it.
	Safe image.Rectangle

	// Touch is the controls of this screen's first player, or nil. The fight and the
	// HUD keep clear of them, and [View.DrawTouch] draws them.
	Touch *TouchControls

	// PlayerInks is the inks of each player's own tattoos, the first player's at
	// index 0. A player whose entry is empty wears none.
	PlayerInks [][]string

	// Links is the state of each player's connection, the first player's at index 0.
	// One that is missing is good.
	Links []Link
}

// Link is the state of a player's connection.
type Link = scene.Link

// The states of a link.
const (
	LinkGood = scene.LinkGood
	LinkPoor = scene.LinkPoor
	LinkAway = scene.LinkAway // a model is playing for them
)

// PlayerColour returns the colour of all that is one player's own. Players count from 1.
func PlayerColour(player int) color.RGBA {
	c := scene.PlayerColour(player)
	return color.RGBA{uint8(255*c.R + 0.5), uint8(255*c.G + 0.5), uint8(255*c.B + 0.5), 255}
}

// inksOf returns the inks of a player, counted from 1.
func (o *Options) inksOf(player int) (inks []paint.Colour) {
	texts := o.Inks
	if player >= 1 && player <= len(o.PlayerInks) {
		texts = o.PlayerInks[player-1]
	}
	for _, text := range texts {
		if ink, ok := paint.Parse(text); ok {
			inks = append(inks, ink)
		}
	}
	return inks
}

// Prompts names the button for Move, Attack, Parry, Evade, Switch, Possess and
// Ultimate on the device in hand. An empty name hides that prompt.
type Prompts = scene.Prompts

// Sign stands over a door or a place. It has At, Icon, Label, Locked, Highlighted,
// and the Key that uses it; and it may have a Badge beside its icon, and a Caption
// in the colour Tint. On an entrance of the map it is a door. Anywhere else it is
// a place, furnished to suit its icon. An open one that is off the screen is
// pointed to.
type Sign = scene.Sign

// Icon names what lies behind a door, or what a place is for. Those of rooms are
// spelled as a mission's types are.
type Icon = scene.Icon

// The icons.
const (
	IconFight   = scene.IconFight
	IconElites  = scene.IconElites
	IconRest    = scene.IconRest
	IconReward  = scene.IconReward
	IconBoss    = scene.IconBoss
	IconMission = scene.IconMission
	IconArenas  = scene.IconArenas
	IconArtist  = scene.IconArtist

	IconHistory   = scene.IconHistory
	IconBestiary  = scene.IconBestiary
	IconCampaigns = scene.IconCampaigns
	IconTogether  = scene.IconTogether
)

// The icons of objectives, spelled as those are.
const (
	IconHunt    = scene.IconHunt
	IconSurvive = scene.IconSurvive
	IconProtect = scene.IconProtect
	IconCapture = scene.IconCapture
	IconClear   = scene.IconClear
)

// Route is the map of a mission: its Nodes, and a Caption such as its seed.
type Route = scene.Route

// Node is one room of a [Route]: its Depth, Lane and Icon, the Links that lead on
// from it, and whether it is Visited or Current.
type Node = scene.Node

// Comfort is a player's settings for the picture: Shake and Flash from 0 to 1,
// TextSize as a factor from 0.75 to 1.5, and Quality.
type Comfort = scene.Comfort

// Quality is how much of the picture is drawn. No quality hides a cue or a sign.
type Quality = scene.Quality

// The qualities.
const (
	High   = scene.High   // everything
	Medium = scene.Medium // everything, with the roof and the city at half resolution
	Low    = scene.Low    // that, with a quarter of the particles, less glow and no flashes
)
