package data

// Zone is ground that is marked, and then acts on whoever stands on it.
type Zone struct {
	Name    string
	Extends string `toml:"extends" names:"zone" help:"The zone whose values, look and sound this one starts from."`

	Radius float64 `toml:"radius" unit:"units" range:"8,200" help:"Its size, if it is a circle."`
	Length float64 `toml:"length" unit:"units" range:"0,600" help:"Makes it a box this long. On a map it runs from west to east. An effect with no to, or to = self, lays it from its owner onward."`
	Width  float64 `toml:"width" unit:"units" range:"16,400" help:"The width of that box."`
	Angle  float64 `toml:"angle" unit:"degrees" range:"-360,360" help:"Turns that box clockwise."`

	Warning Seconds  `toml:"warning" range:"0,20" help:"How long it is marked before it acts. Ground that hurts players takes at least ground.warning."`
	Time    Seconds  `toml:"time" range:"0,600" help:"How long it acts. With 0, for one tick."`
	Rest    Seconds  `toml:"rest" range:"0,600" help:"On a map, its pause before it is marked again. With 0 and a time, it never stops."`
	Delay   Seconds  `toml:"delay" range:"0,600" help:"On a map, its pause before it is first marked."`
	Stage   int      `toml:"stage" range:"0,20" help:"On a map, it is not there until a boss begins this stage, counted from 1."`
	Drops   bool     `toml:"drops" help:"As it acts, the floor under it falls away for good, unless that would cut the floor in two."`
	Effects []string `toml:"effects,required" names:"effect" help:"What it does as it starts to act, every so often meanwhile, or at its end."`
}

// Ground holds the rule that a player who steps off marked ground is never hurt by it.
type Ground struct {
	Warning Seconds `toml:"warning" range:"1,5" help:"The least time for which ground is marked before it hurts a player."`
	Leeway  Seconds `toml:"leeway" range:"0.6,0.95" help:"How long a player who is free to walk off marked ground may put that off."`
	Notice  Seconds `toml:"notice" range:"0.35,0.4" help:"How long a player may take to see a new mark, or where the game has moved them."`
	Walk    Seconds `toml:"walk" range:"0.5,2" help:"Ground hurts no player who has no safe ground within a straight walk this long."`
	Stun    Seconds `toml:"stun" range:"0.1,2" help:"How long the ground staggers a player, and an effect floors anyone, unless the effect says."`
	Margin  float64 `toml:"margin" unit:"units" range:"6,16" help:"How far from every mark ground must be to count as safe."`
}
