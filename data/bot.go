package data

// Bot is a model of a player.
type Bot struct {
	Name    string
	Extends string `toml:"extends" names:"bot" help:"The model whose values this one starts from."`

	Reaction Seconds `toml:"reaction,required" range:"0,2" help:"How late it sees the fight, and so each cue."`
	Spread   Seconds `toml:"spread" range:"0,1" help:"Standard deviation of its reaction to a cue."`
	Timing   Seconds `toml:"timing" range:"0,1" help:"Standard deviation of a press from the tick that it meant."`
	Anywhere bool    `toml:"anywhere" help:"Means any tick of the window that it can still reach, instead of the one that lead gives."`
	Lead     Seconds `toml:"lead" range:"0,1" help:"How long before impact it means to press."`
	Wrong    float64 `toml:"wrong" unit:"chance" range:"0,1" help:"Chance that it presses the other defence button."`
	Overlook float64 `toml:"overlook" unit:"chance" range:"0,1" help:"Chance that it does not notice a cue."`
	Ground   bool    `toml:"ground" help:"Steps off marked ground, and keeps off it."`
	Still    bool    `toml:"still" help:"Never touches the stick."`

	Beat    Seconds `toml:"beat" range:"0.03,2" help:"Time between its presses in a chain."`
	Breathe Seconds `toml:"breathe" range:"0,10" help:"Its pause after a chain."`
	Range   float64 `toml:"range" unit:"units" range:"5,200" help:"The gap from which it attacks."`
	Flair   float64 `toml:"flair" unit:"chance" range:"0,1" help:"Chance that it uses a skill where plain lights would do."`
	Skills  []Skill `toml:"skills" of:"attack parry evade switch charge branch ultimate possess focus priority lunge props throw objective cover" help:"The share of the move set that it uses."`
}

// Skill is something that a model of a player knows to do.
type Skill string

// The skills. A model with only one of the two defences uses it for every cue.
const (
	UseAttack    Skill = "attack"
	UseParry     Skill = "parry"
	UseEvade     Skill = "evade"
	UseSwitch    Skill = "switch"
	UseCharge    Skill = "charge"
	UseBranch    Skill = "branch" // the pause before a third press
	UseUltimate  Skill = "ultimate"
	UsePossess   Skill = "possess"
	UseFocus     Skill = "focus"     // goes for the dazed, for archers and for an exposed boss
	UsePriority  Skill = "priority"  // goes first for those who help the others, and for those who lob
	UseLunge     Skill = "lunge"     // evades toward an enemy who is far off, and attacks out of that
	UseProps     Skill = "props"     // kicks them at enemies
	UseThrow     Skill = "throw"     // knocks enemies into walls, over edges and onto marked ground
	UseObjective Skill = "objective" // plays to a room's objective, and goes for a haunted body
	UseCover     Skill = "cover"     // parries for a partner, while it has no cue of its own
)
