package data

// Prop is a body with no brain, which need not be beaten.
type Prop struct {
	Name    string
	Extends string `toml:"extends" names:"prop" help:"The prop whose values, look and sound this one starts from."`

	Health  float64  `toml:"health" range:"1,100000" help:"Damage that it takes to break."`
	Radius  float64  `toml:"radius" unit:"units" range:"4,15" help:"Size of its body."`
	Mass    float64  `toml:"mass" unit:"×" range:"0.2,20" help:"Divides the knockback that it takes."`
	Kick    float64  `toml:"kick" unit:"units" range:"0,400" help:"The least knockback of a blow on it, unless a player aimed that at somebody else."`
	Drag    float64  `toml:"drag" unit:"share" range:"0.02,1" help:"Share of its speed that it loses in a tick."`
	Bowls   int      `toml:"bowls" range:"0,20" help:"How many bodies it crashes through before one stops it."`
	Effects []string `toml:"effects" names:"effect" help:"Its effects. To them the crowd is the enemy."`

	body *Kind
}

// Body returns the prop as the kind of fighter that the rules take it for.
func (p *Prop) Body() *Kind { return p.body }

func (p *Prop) link() {
	p.body = &Kind{
		Name: p.Name, Health: p.Health, Radius: p.Radius, Mass: p.Mass, Effects: p.Effects,
		Dummy: true, Tempo: 1, arms: []*Weapon{{}},
	}
}
