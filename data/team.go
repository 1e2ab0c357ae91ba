package data

// Team is the rules of a fight with more than one player.
type Team struct {
	Cover       float64 `toml:"cover" unit:"units" range:"0,300" help:"The gap to a partner within which a player's parry catches a blow that is meant for them. 0 turns such parries off."`
	Lane        float64 `toml:"lane" unit:"units" range:"0,100" help:"It also does from this near the line between the attacker, or its arrow, and the partner."`
	Excuse      float64 `toml:"excuse" unit:"units" range:"0,500" help:"From this much farther off, one press in the window of each of a partner's blows is no miss. Online, the partner may have answered it and moved already."`
	CoverPoints float64 `toml:"cover_points" unit:"points" range:"0,5000" help:"Added to the points for a parry that is made for a partner."`

	Throw       float64 `toml:"throw" unit:"units" range:"1,500" help:"The least knockback, after the enemy's mass, that throws it to a partner."`
	Catch       float64 `toml:"catch" unit:"units" range:"0,100" help:"The gap within which a player catches an enemy that a partner has thrown toward them. 0 turns catching off."`
	CatchRest   Seconds `toml:"catch_rest" range:"0,20" help:"The least time between two catches by one player."`
	CatchPoise  float64 `toml:"catch_poise" range:"0,10000" help:"Poise that a caught enemy loses. If that leaves it broken, it is taken down."`
	CatchDamage float64 `toml:"catch_damage" unit:"health" range:"1,1000" help:"Damage of that takedown."`
	CatchPoints float64 `toml:"catch_points" unit:"points" range:"0,5000" help:"What it pays each of the two."`

	Crowd  float64 `toml:"crowd" unit:"share" range:"0,3" help:"Each player after the first adds this share to every wave, and to the enemies that a map places."`
	Most   int     `toml:"most" range:"1,2000" help:"The size beyond which that makes no wave grow."`
	Crew   float64 `toml:"crew" unit:"share" range:"0,3" help:"Each adds this share to those whom a boss summons or calls in, and to the props that it drops."`
	Damage float64 `toml:"damage" unit:"share" range:"0,3" help:"Each adds this share to the damage of enemies' blows, since a team can help its fallen up."`
	Boss   float64 `toml:"boss" unit:"share" range:"0,3" help:"Each adds this share to the health and poise of a boss, and of the hunted."`
	Late   float64 `toml:"late" unit:"share" range:"0,3" help:"Each adds this share to the health and poise of other enemies by the end of a mission, where every build strikes the whole crowd. Earlier rooms get their share of that."`

	Par     float64 `toml:"par" unit:"share" range:"0,10" help:"Each adds this share to what a team's score is divided by in an arena, so that it compares with one player's."`
	BossPar float64 `toml:"boss_par" unit:"share" range:"0,10" help:"The same, in a boss's arena."`
}

// ForPlayers returns what a growth, such as [Team.Crowd], multiplies by for so many players.
func ForPlayers(growth float64, players int) float64 {
	return 1 + float64(growth*float64(max(players-1, 0)))
}
