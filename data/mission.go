package data

import "slices"

// Mission is how a run through the districts is laid out, and how it ramps.
type Mission struct {
	Rooms   int     `toml:"rooms" range:"1,12" help:"Rooms to pass in each district, before its boss."`
	Respite float64 `toml:"respite" unit:"chance" range:"0,1" help:"Chance that the last fork but one before a district's rest has a third door, to a rest."`
	Rest    float64 `toml:"rest" unit:"share" range:"0,1" help:"Share of full health that a rest gives back."`
	Triumph float64 `toml:"triumph" unit:"share" range:"0,1" help:"Share of full health that beating a boss gives back."`
	Heat    int     `toml:"heat" range:"0,100" help:"The rules of heat up to this level hold, in any fight."`

	Families  int     `toml:"families" range:"1,100" help:"How many families of upgrades the doors of one mission show."`
	Choices   int     `toml:"choices" range:"1,4" help:"How many upgrades or tattoos a player chooses among."`
	Objective float64 `toml:"objective" unit:"chance" range:"0,1" help:"Chance that a fight has an objective other than to clear it, where its layout and its neighbours allow."`

	Random  float64 `toml:"random" unit:"chance" range:"0,1" help:"Chance that a fight is on a random roof, and not a drawn layout. So is one that no layout suits."`
	Width   int     `toml:"width" unit:"cells" range:"13,60" help:"The least width of a random roof. Chance adds up to a third."`
	Height  int     `toml:"height" unit:"cells" range:"11,60" help:"The least height of a random roof. Chance adds up to a third."`
	Pillars int     `toml:"pillars" range:"0,20" help:"The most pairs of pillars and pits on one."`
	Choke   float64 `toml:"choke" unit:"chance" range:"0,1" help:"Chance that a wall or a chasm divides one."`
	Ledge   float64 `toml:"ledge" unit:"chance" range:"0,1" help:"Chance that a stretch of its rim is an open drop."`

	Waves       int     `toml:"waves" range:"1,10" help:"Waves in each fight. Those whom a layout places are one of them."`
	LateWaves   int     `toml:"late_waves" range:"0,10" help:"Waves added by the last room. Earlier ones get their share, to the nearest."`
	Reserves    int     `toml:"reserves" range:"0,10" help:"Waves added to a fight that its objective can end early."`
	Gentle      float64 `toml:"gentle" unit:"share" range:"0.1,1" help:"Share of its budget that a wave has when it brings in a new kind."`
	Growth      float64 `toml:"growth" unit:"×" range:"0.5,5" help:"Multiplies last_budget in a mission, whose players have upgrades, and not in an endless fight."`
	Opening     float64 `toml:"opening" unit:"×" range:"0.5,5" help:"Multiplies first_budget likewise."`
	BossGrowth  float64 `toml:"boss_growth" unit:"×" range:"1,5" help:"Multiplies the health and poise of the last boss, for the same reason. Earlier ones get their share of the way to that."`
	CrewGrowth  float64 `toml:"crew_growth" unit:"×" range:"1,5" help:"The same for those whom a boss summons."`
	Progress    float64 `toml:"progress" unit:"share" range:"0,1" help:"That share. A mission sets it for each room."`
	FirstBudget float64 `toml:"first_budget" unit:"cost" range:"1,100" help:"What a wave may cost in the first room."`
	LastBudget  float64 `toml:"last_budget" unit:"cost" range:"1,200" help:"What a wave may cost in the last room."`
	EliteShare  float64 `toml:"elite_share" unit:"chance" range:"0,1" help:"Chance that an enemy in a room of elites is one."`
	Variety     float64 `toml:"variety" unit:"share" range:"0.05,1" help:"The most of a wave's budget that any kind but the cheapest may take."`
	Endless     int     `toml:"endless" unit:"waves" range:"1,100" help:"Waves that an endless fight takes to ramp as a mission does. It goes on growing."`
	EliteSpirit float64 `toml:"elite_spirit" unit:"bars" range:"0,8" help:"Spirit that a player takes from a room of elites."`
	Crowd       int     `toml:"crowd" range:"1,500" help:"The most enemies in a drawn wave."`
}

// Grown returns the share of a growth, such as BossGrowth, that holds at this point of a mission.
func (m *Mission) Grown(growth float64) float64 { return 1 + float64((growth-1)*m.Progress) }

// SetPieces names the scenarios that a mission plays as they stand. Its keys are under
// mission too; it is apart so that a [Mission] can be compared with ==.
type SetPieces struct {
	Bosses  []string `toml:"bosses" asset:"scenario" help:"The scenario that ends each district, in order. The last ends the mission, and a district with none leads straight on."`
	Ambush  string   `toml:"ambush" asset:"scenario" help:"The scenario that takes the place of one fight after the first district, if any."`
	Shelter string   `toml:"shelter" asset:"scenario" help:"The scenario of a rest."`
	Parlour string   `toml:"parlour" asset:"scenario" help:"The scenario of a reward."`
}

// Fixtures is the hazards and props in a mission's fights.
type Fixtures struct {
	Neon    []string `toml:"neon" names:"zone" help:"The hazards of the neon district's rooms."`
	Foundry []string `toml:"foundry" names:"zone" help:"Those of the foundry's."`
	Spire   []string `toml:"spire" names:"zone" help:"Those of the spire's."`
	Hazards int      `toml:"hazards" range:"0,4" help:"The most of each hazard in a room, unless its layout has its own. A zone that extends one before it in its list counts as that one."`

	Props     []string `toml:"props" names:"prop" help:"The props that a room has, in turn."`
	PropCount int      `toml:"prop_count" range:"0,10" help:"The most props in a room, unless its layout has its own."`
}

// In returns the hazards of a district.
func (f Fixtures) In(district string) []string {
	return [][]string{f.Neon, f.Foundry, f.Spire}[max(slices.Index(districts, district), 0)]
}

// Revive is how one player brings another back.
type Revive struct {
	Range  float64 `toml:"range" unit:"units" range:"0,200" help:"How near a fallen player their partner must stay."`
	Time   Seconds `toml:"time" range:"0.1,20" help:"For how long."`
	Health float64 `toml:"health" unit:"share" range:"0.05,1" help:"Share of full health that they come back with."`
}
