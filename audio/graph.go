package audio

import (
	"outnumbered/audio/internal/mix"
	"outnumbered/audio/internal/music"
	"outnumbered/audio/internal/synth"
	"outnumbered/combat/frame"
)

// Levels, as shares of full scale.
const (
	outputCeiling  = 0.89 // -1 dB, for the peaks that a converter finds between samples
	worldCeiling   = 0.7  // for sfx and music
	cueCeiling     = 0.25 // the same, while a cue sounds
	duckedMusic    = 0.2
	duckedUnderCue = 0.4
)

// Times, in seconds.
const (
	cueClearance = 0.25 // how long a cue holds the rest down
	duckFall     = 0.02
	duckRise     = 0.3
	volumeFade   = 0.03
	loopHold     = 0.25 // how long a loop outlasts the last tick, should the fight stand still
	seekFade     = 0.05
	songFade     = 0.6
)

// graph is the path from sounds to output:
//
//	sfx ────────────┐
//	upgrades ─ duck ┤
//	hum ── duck ────┤
//	capture ─ duck ─┤
//	music ── duck ──┴─ limiter ──┐
//	parries ── duck ─────────────┤
//	hiss ── duck ────────────────┤
//	cues ────────────────────────┴─ reverb ── limiter ── volume
//
// The first limiter's ceiling drops under a cue. That leaves a quiet moment
// alone, and lets no crowd be louder than the cue. A parry only ducks, since the
// next cue often comes just before one and it must still top the hits. So does the
// hiss, which is a warning too.
type graph struct {
	bank  *Bank
	clips map[string]*synth.Clip

	sfx, upgrades, parries, cues, music *mix.Bus
	reverb                              *mix.Reverb
	world, output                       mix.Limiter

	hiss, hum, capture loop

	song      Music
	sequencer *music.Sequencer // nil for no music

	wanted, volumes      Volumes // the second follows the first
	paused               bool
	musicLevel, underCue float64
	duckLeft, clearLeft  float64 // seconds
}

// loop is a sound that goes on for as long as each tick asks for it.
type loop struct {
	mix.Loop
	note mix.Note // what it should sound like now
	left float64  // seconds
}

func (l *loop) addTo(b *mix.Block, gain float64) {
	note := l.note
	note.Gain *= gain
	if l.left <= 0 {
		note.Gain = 0
	}
	l.AddTo(b, note)
	l.left -= mix.BlockSeconds
}

func newGraph(bank *Bank) *graph {
	g := &graph{
		sfx: mix.NewBus(32), upgrades: mix.NewBus(4), parries: mix.NewBus(4), cues: mix.NewBus(4), music: mix.NewBus(48),
		reverb: mix.NewReverb(),
		wanted: Volumes{1, 1, 1}, musicLevel: 1, underCue: 1,
	}
	g.setBank(bank)
	return g
}

func (g *graph) setBank(bank *Bank) {
	g.bank, g.clips = bank, map[string]*synth.Clip{}
	g.setMusic(NoMusic, 0)
}

func (g *graph) clip(name string) *synth.Clip {
	if g.clips[name] == nil {
		g.clips[name] = synth.NewClip(g.bank.catalog.Sounds[name])
	}
	return g.clips[name]
}

func (g *graph) setMusic(name Music, stage int) {
	if name == g.song {
		return
	}
	g.music.FadeOut(songFade)
	// Instruments and stings are the longest clips, and those of one boss are no use for the next.
	for _, part := range g.bank.catalog.Songs[string(g.song)].Parts {
		delete(g.clips, part.Sound)
	}
	g.song, g.sequencer = name, nil
	if song, ok := g.bank.catalog.Songs[string(name)]; ok {
		g.sequencer = music.NewSequencer(song, stage, g.bank.catalog.Sounds, g.clip)
	}
}

// start plays a sound, unless the game is paused.
func (g *graph) start(s sound) {
	if g.paused {
		return
	}
	recipe := g.bank.catalog.Sounds[s.name]
	note := mix.Note{
		Clip: g.clip(s.name), Speed: synth.Ratio(s.pitch), Gain: s.gain,
		Pan: s.pan, Space: recipe.Space, Wait: s.wait,
	}
	if sting(s.event) {
		delete(g.clips, s.name)
	}
	if !s.remote {
		g.duckLeft = max(g.duckLeft, recipe.Duck)
	}
	switch s.event {
	case frame.Warn:
		g.cues.Start(note)
		g.clearLeft = cueClearance
	case hiss:
		g.hiss.note, g.hiss.left = note, loopHold
	case hum:
		g.hum.note, g.hum.left = note, loopHold
	case capture:
		g.capture.note, g.capture.left = note, loopHold
	case upgrade:
		g.upgrades.Start(note)
	case frame.Parry:
		g.parries.Start(note)
	default:
		g.sfx.Start(note)
	}
}

// stopSounds ends the sounds of the fight, and leaves the music.
func (g *graph) stopSounds() {
	g.sfx.FadeOut(seekFade)
	g.upgrades.FadeOut(seekFade)
	g.parries.FadeOut(seekFade)
	g.cues.FadeOut(seekFade)
	g.hiss.left, g.hum.left, g.capture.left = 0, 0, 0
}

// mix fills a silent block.
func (g *graph) mix(b *mix.Block, mood music.Mood) {
	master := g.volumes.Master
	g.moveFaders()
	if g.paused && master == 0 {
		return
	}
	if g.sequencer != nil {
		g.sequencer.Play(g.music, mood)
	}
	g.sfx.AddTo(b, g.volumes.Effects)
	g.upgrades.AddTo(b, g.volumes.Effects*g.underCue)
	g.hum.addTo(b, g.volumes.Effects*g.underCue)
	g.capture.addTo(b, g.volumes.Effects*g.underCue)
	g.music.AddTo(b, g.volumes.Music*g.musicLevel)
	g.world.Limit(b, g.ceiling())
	g.parries.AddTo(b, g.volumes.Effects*g.underCue)
	g.hiss.addTo(b, g.volumes.Effects*g.underCue)
	g.cues.AddTo(b, g.volumes.Effects)
	g.reverb.AddTo(b)
	g.output.Limit(b, outputCeiling)
	b.Ramp(float32(master), float32(g.volumes.Master))

	g.duckLeft -= mix.BlockSeconds
	g.clearLeft -= mix.BlockSeconds
}

// ceiling returns how loud sfx and music may be just now.
func (g *graph) ceiling() float32 {
	if g.clearLeft <= 0 || g.volumes.Effects == 0 {
		return worldCeiling
	}
	// A cue that the player has turned down needs the rest lower still.
	return float32(cueCeiling * max(g.volumes.Effects, 0.25))
}

func (g *graph) moveFaders() {
	master := g.wanted.Master
	if g.paused {
		master = 0
	}
	g.volumes = Volumes{
		Master:  mix.Approach(g.volumes.Master, master, volumeFade),
		Effects: mix.Approach(g.volumes.Effects, g.wanted.Effects, volumeFade),
		Music:   mix.Approach(g.volumes.Music, g.wanted.Music, volumeFade),
	}
	g.musicLevel = duck(g.musicLevel, duckedMusic, g.duckLeft > 0 && g.volumes.Effects > 0)
	g.underCue = duck(g.underCue, duckedUnderCue, g.clearLeft > 0)
}

// duck moves a level quickly down to a floor, or slowly back up.
func duck(level, floor float64, down bool) float64 {
	if down {
		return mix.Approach(level, floor, duckFall)
	}
	return mix.Approach(level, 1, duckRise)
}
