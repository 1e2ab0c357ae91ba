package data

import (
	"cmp"
	"slices"
)

// Heat is a rule that a level of heat adds to those of the levels under it.
type Heat struct {
	Name    string
	Extends string `toml:"extends" names:"heat" help:"The rule whose values this one starts from."`
	Level   int    `toml:"level,required" range:"1,100" help:"The least mission.heat at which it holds."`

	Effects       []string `toml:"effects" names:"effect" help:"Effects of every enemy but a boss."`
	BossEffects   []string `toml:"boss_effects" names:"effect" help:"Effects of every boss."`
	Tokens        int      `toml:"tokens" range:"0,4" help:"Tokens added for each target."`
	Damage        float64  `toml:"damage" unit:"×" range:"0.5,3" help:"Multiplies the damage of enemies' moves."`
	Elites        float64  `toml:"elites" unit:"chance" range:"0,1" help:"Added to the chance that a drawn enemy is an elite, except in a gentle room."`
	Hazards       int      `toml:"hazards" range:"0,4" help:"Added to fixtures.hazards."`
	Rest          float64  `toml:"rest" unit:"share" range:"0,1" help:"The share of their health that a rest, a beaten boss and a takedown give back."`
	FewerUpgrades int      `toml:"fewer_upgrades" range:"0,4" help:"Taken from mission.choices, down to one."`
}

// Heats returns every rule of heat, the lowest level first.
func (t *Tuning) Heats() []*Heat {
	all := sorted(t.heats)
	slices.SortStableFunc(all, func(a, b *Heat) int { return cmp.Compare(a.Level, b.Level) })
	return all
}

// TopHeat returns the highest level that adds a rule.
func (t *Tuning) TopHeat() (level int) {
	for _, h := range t.heats {
		level = max(level, h.Level)
	}
	return level
}

// Heat returns the sum of the rules that hold at mission.heat.
func (t *Tuning) Heat() *Heat { return &t.heat }

func (t *Tuning) linkHeat() {
	sum := Heat{Level: t.Mission.Heat, Damage: 1, Rest: 1}
	for _, h := range t.Heats() {
		if h.Level > sum.Level {
			break
		}
		sum.Effects, sum.BossEffects = slices.Concat(sum.Effects, h.Effects), slices.Concat(sum.BossEffects, h.BossEffects)
		sum.Tokens, sum.Hazards, sum.FewerUpgrades = sum.Tokens+h.Tokens, sum.Hazards+h.Hazards, sum.FewerUpgrades+h.FewerUpgrades
		sum.Damage, sum.Rest, sum.Elites = sum.Damage*h.Damage, sum.Rest*h.Rest, sum.Elites+h.Elites
	}
	t.heat = sum
}
