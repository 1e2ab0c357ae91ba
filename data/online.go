package data

// Online is play over a relay.
type Online struct {
	Rollback Seconds `toml:"rollback" range:"0.1,0.5" help:"The most that a machine guesses ahead before it waits. It holds from the next fight."`
	Watch    Seconds `toml:"watch" range:"0.3,3" help:"How long a player who comes back watches the understudy, before they have the controls."`
	Assisted Seconds `toml:"assisted" range:"0,600" help:"How long the understudy may fight for a player in one room, before their score counts as assisted."`
	Patience Seconds `toml:"patience" range:"1,600" help:"How long the host stands in a door before those who have yet to choose get their first choice."`
}
