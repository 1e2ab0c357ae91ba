package render

import (
	"outnumbered/combat/frame"
	"outnumbered/render/internal/stage"
)

// Options is what a draw adds to the fight, or leaves out. The zero value draws
// the fight and its HUD, with no prompts.
type Options struct {
	Prompts    Prompts
	Layers     Layers
	Inspection *frame.Inspection // for the Minds layer; nil for a recording

	Banner  string // a word or two in large type, such as "PAUSED"
	Hint    string // a sentence or more at the foot of the screen
	HideHUD bool   // cues, the banner and the hint still show
}

// Prompts names the button for Move, Attack, Parry, Evade, Switch, Possess,
// Ultimate and Retry on the device in hand. An empty name hides that prompt.
type Prompts = stage.Prompts

// Layers is a set of debugging overlays.
type Layers uint8

// The layers.
const (
	Hitboxes  Layers = 1 << iota // the ground that each swing covers
	Hurtboxes                    // each body's circle and facing
	Slots                        // rings where they are anchored, and who owns each slot
	Tokens                       // who holds one, and how many are out
	Minds                        // each enemy's state, role and reason for waiting

	AllLayers = Hitboxes | Hurtboxes | Slots | Tokens | Minds
)
