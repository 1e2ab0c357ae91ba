package data

// Fairness holds the floors behind the promise that every blow can be answered.
// They can be raised, and not lowered.
type Fairness struct {
	Warning     Seconds `toml:"warning" range:"0.5,2" help:"The least time for which a cue shows before its impact."`
	Unparriable Seconds `toml:"unparriable" range:"0.66,2" help:"The same, for a blow that cannot be parried."`
	Spacing     Seconds `toml:"spacing" range:"0.33,2" help:"The least time between two impacts on one target."`
	Control     Seconds `toml:"control" range:"0.33,2" help:"The control that a player is owed after a hit, before the next may land."`
	Lag         Seconds `toml:"lag" range:"0,0.5" help:"How late a warning may be shown. Every warning is longer by this. An online game sets it to online.rollback."`
}

// Defence is the parry, the evade and the input buffer.
type Defence struct {
	ParryWindow Seconds `toml:"parry_window" range:"0.02,2" help:"The time before impact in which a parry or an evade answers a blow."`
	Perfect     Seconds `toml:"perfect" range:"0,1" help:"The last part of the window, in which an answer is perfect."`
	Early       Seconds `toml:"early" range:"0,1" help:"A parry this long before the window still escapes the blow, with no counter."`
	Buffer      Seconds `toml:"buffer" range:"0,1" help:"How long a press made while busy is kept. Hitstop does not count."`

	Dodge    Seconds `toml:"dodge" range:"0.02,1" help:"How long the dodge of an early parry takes."`
	Sidestep Seconds `toml:"sidestep" range:"0.02,2" help:"How long the sidestep of a missed parry takes."`
	Slip     float64 `toml:"slip" unit:"units" range:"0,60" help:"How far a dodge or a sidestep goes."`
	Mashing  int     `toml:"mashing" unit:"misses" range:"2,10" help:"From this miss in a row the window halves, and the early dodge is lost."`
	Smallest float64 `toml:"smallest" unit:"share" range:"0.05,1" help:"The least share of the window that misses can leave."`
	Forgive  Seconds `toml:"forgive" range:"0.1,5" help:"Time without a miss or an idle evade that restores the window."`
	Dashes   int     `toml:"dashes" unit:"evades" range:"2,100" help:"Evades in a row that may answer no cue. Each one more has no cover, and halves the evade's window."`

	EvadeTime     Seconds `toml:"evade_time" range:"0.05,1" help:"How long an evade takes."`
	EvadeDistance float64 `toml:"evade_distance" unit:"units" range:"0,200" help:"How far an evade goes."`
	EvadeRest     Seconds `toml:"evade_rest" range:"0.1,3" help:"An evade that answers no cue is invulnerable only this long after the last one ended."`

	Counter      string  `toml:"counter" names:"move" help:"The move that follows a parry."`
	Riposte      string  `toml:"riposte" names:"move" help:"The move that follows a perfect parry."`
	Stun         Seconds `toml:"stun" range:"0.02,3" help:"How long a parried attacker reels."`
	Poise        float64 `toml:"poise" range:"0,500" help:"Poise that a parry takes from the attacker."`
	PerfectPoise float64 `toml:"perfect_poise" range:"0,500" help:"Poise that a perfect parry takes."`
	Swat         Seconds `toml:"swat" range:"0.02,0.3" help:"A parried arrow hurries to arrive within this time."`
	Returned     float64 `toml:"returned" unit:"×" range:"0,10" help:"Multiplies the damage of an arrow sent back."`
}

// Assist makes the game kinder.
type Assist struct {
	Window     Seconds `toml:"window" range:"0,1" help:"Added to every blow's window."`
	Invincible bool    `toml:"invincible" help:"Hits land, but cost players no health."`
}
