package data

// Camera is how the view follows a fight. Nothing in it changes the fight.
type Camera struct {
	Width      float64 `toml:"width" unit:"units" range:"300,1600" help:"Ground seen from side to side of a 16:9 screen in combat. A wider screen sees more."`
	MinWidth   float64 `toml:"min_width" unit:"units" range:"200,1600" help:"The least ground seen from side to side, which zooms a narrow screen out."`
	PhoneWidth float64 `toml:"phone_width" unit:"units" range:"200,1600" help:"Takes the place of min_width over the touch controls of an upright screen, whose figures would be too small."`
	Follow     Seconds `toml:"follow" unit:"s" range:"0,2" help:"How long the view takes to close most of the gap to the player."`
	Blend      Seconds `toml:"blend" unit:"s" range:"0,3" help:"How long a lead, lean or pull takes to come and go."`
	ZoomBlend  Seconds `toml:"zoom_blend" unit:"s" range:"0,3" help:"How long a change of zoom takes."`
	Leash      float64 `toml:"leash" unit:"units" range:"0,300" help:"The farthest that all leads, leans and pulls together move the view off the player."`
	Overhang   float64 `toml:"overhang" unit:"units" range:"0,600" help:"How far past the edge of the map the view may look."`
	Headroom   float64 `toml:"headroom" unit:"units" range:"0,100" help:"How far up the screen the view is shifted, to centre bodies rather than their feet."`

	ExploreZoom float64 `toml:"explore_zoom" unit:"×" range:"0.5,2" help:"Zoom while no enemy is aware of the player."`
	TravelLead  Seconds `toml:"travel_lead" unit:"s" range:"0,2" help:"While exploring, the view looks to where the player will be in this long."`

	RingMargin     float64 `toml:"ring_margin" unit:"units" range:"0,200" help:"Ground kept in view beyond the slot ring, and about each of two players."`
	MinZoom        float64 `toml:"min_zoom" unit:"×" range:"0.2,1" help:"How far the view may zoom out to keep the ring, or two players, in it."`
	Lean           float64 `toml:"lean" unit:"share" range:"0,1" help:"How much of the way to the biggest threat the view leans while the player stands still."`
	ThreatRange    float64 `toml:"threat_range" unit:"units" range:"0,1000" help:"The greatest distance at which an enemy counts as a threat."`
	ThreatWeight   float64 `toml:"threat_weight" unit:"points" range:"0,500" help:"A threat's score for each level of its kind's threat."`
	NearnessWeight float64 `toml:"nearness_weight" unit:"points" range:"0,10" help:"A threat's score for each unit that it stands inside the range."`
	AttackBonus    float64 `toml:"attack_bonus" unit:"points" range:"0,1000" help:"A threat's extra score while it attacks."`

	HitPull      float64 `toml:"hit_pull" unit:"units" range:"0,150" help:"How far the view is pulled toward an attacker who hits the player from point blank."`
	HitPullRange float64 `toml:"hit_pull_range" unit:"units" range:"1,1000" help:"The distance to the attacker at which that pull has shrunk to its far share."`
	HitPullFar   float64 `toml:"hit_pull_far" unit:"share" range:"0,1" help:"The share of that pull that a far attacker gets."`
	HitPullTime  Seconds `toml:"hit_pull_time" unit:"s" range:"0,2" help:"How long that pull lasts."`
	LungeLead    float64 `toml:"lunge_lead" unit:"units" range:"0,150" help:"How far the view runs ahead of the player's own lunge."`

	AimSlide float64 `toml:"aim_slide" unit:"units" range:"0,300" help:"How far the view slides along the aim of a possession."`
	Glide    Seconds `toml:"glide" unit:"s" range:"0,2" help:"How long the view takes to close most of the gap to a new body."`

	Kick     float64 `toml:"kick" unit:"units" range:"0,30" help:"How far the heaviest blow jolts the view. 0 turns shake off."`
	KickTime Seconds `toml:"kick_time" unit:"s" range:"0.02,1" help:"How long a jolt takes to die away."`
	Punch    float64 `toml:"punch" unit:"share" range:"0,0.3" help:"How much a parry, a takedown or an ultimate zooms in for a moment."`
	Flash    float64 `toml:"flash" unit:"share" range:"0,1" help:"Strength of the flashes that fill the screen. 0 turns them off."`

	FinishZoom float64 `toml:"finish_zoom" unit:"×" range:"1,3" help:"Zoom on the last blow of a fight."`
	FinishPace float64 `toml:"finish_pace" unit:"×" range:"0.05,1" help:"Speed of the game just after the last blow."`
	FinishTime Seconds `toml:"finish_time" unit:"s" range:"0,2" help:"How much of the fight's own time that slow motion covers."`
	AimPace    float64 `toml:"aim_pace" unit:"×" range:"0.05,1" help:"Speed of a solo game while the player aims a possession."`
}
