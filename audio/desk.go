package audio

import (
	"outnumbered/audio/internal/mix"
	"outnumbered/audio/internal/music"
	"outnumbered/audio/internal/synth"
	"outnumbered/combat/frame"
)

// Levels, as shares of full scale.
const (
	outputCeiling = 0.89 // -1 dB, for the peaks that a converter finds between samples
	worldCeiling  = 0.7  // for effects and music
	cueCeiling    = 0.25 // the same, while a cue sounds
	duckedMusic   = 0.2
	duckedParry   = 0.4
)

// Times, in seconds.
const (
	cueClearance = 0.25 // how long a cue holds the rest down
	duckFall     = 0.02
	duckRise     = 0.3
	volumeFade   = 0.03
	seekFade     = 0.05
	songFade     = 0.6
)

// desk is the path from sounds to output:
//
//	effects ────────┐
//	music ── duck ──┴─ limiter ──┐
//	parries ── duck ─────────────┤
//	cues ────────────────────────┴─ reverb ── limiter ── volume
//
// The first limiter's ceiling drops under a cue. That leaves a quiet moment
// alone, and lets no crowd be louder than the cue. A parry only ducks, since the
// next cue often comes just before one and it must still top the hits.
type desk struct {
	bank  *Bank
	clips map[string]*synth.Clip

	effects, parries, cues, music *mix.Bus
	reverb                        *mix.Reverb
	world, output                 mix.Limiter

	song Music
	band *music.Band // nil for no music

	wanted, volumes        Volumes // the second follows the first
	paused                 bool
	musicLevel, parryLevel float64
	duckLeft, clearLeft    float64 // seconds
}

func newDesk(bank *Bank) *desk {
	d := &desk{
		effects: mix.NewBus(32), parries: mix.NewBus(4), cues: mix.NewBus(4), music: mix.NewBus(48),
		reverb: mix.NewReverb(),
		wanted: Volumes{1, 1, 1}, musicLevel: 1, parryLevel: 1,
	}
	d.setBank(bank)
	return d
}

func (d *desk) setBank(bank *Bank) {
	d.bank, d.clips = bank, map[string]*synth.Clip{}
	d.setMusic(NoMusic)
}

func (d *desk) clip(name string) *synth.Clip {
	if d.clips[name] == nil {
		d.clips[name] = synth.NewClip(d.bank.book.Sounds[name])
	}
	return d.clips[name]
}

func (d *desk) setMusic(name Music) {
	if name == d.song {
		return
	}
	d.music.FadeOut(songFade)
	d.song, d.band = name, nil
	if song, ok := d.bank.book.Songs[string(name)]; ok {
		d.band = music.NewBand(song, d.bank.book.Sounds, d.clip)
	}
}

// start plays a sound, unless the game is paused.
func (d *desk) start(s sound) {
	if d.paused {
		return
	}
	recipe := d.bank.book.Sounds[s.name]
	note := mix.Note{
		Clip: d.clip(s.name), Speed: synth.Ratio(s.pitch), Gain: s.gain,
		Pan: s.pan, Space: recipe.Space, Wait: s.wait,
	}
	d.duckLeft = max(d.duckLeft, recipe.Duck)
	switch s.event {
	case frame.Warn:
		d.cues.Start(note)
		d.clearLeft = cueClearance
	case frame.Parry:
		d.parries.Start(note)
	default:
		d.effects.Start(note)
	}
}

// hush ends the sounds of the fight, and leaves the music.
func (d *desk) hush() {
	d.effects.FadeOut(seekFade)
	d.parries.FadeOut(seekFade)
	d.cues.FadeOut(seekFade)
}

// mix fills a silent block.
func (d *desk) mix(b *mix.Block, heat float64) {
	master := d.volumes.Master
	d.moveFaders()
	if d.paused && master == 0 {
		return
	}
	if d.band != nil {
		d.band.Play(d.music, heat)
	}
	d.effects.AddTo(b, d.volumes.Effects)
	d.music.AddTo(b, d.volumes.Music*d.musicLevel)
	d.world.Limit(b, d.ceiling())
	d.parries.AddTo(b, d.volumes.Effects*d.parryLevel)
	d.cues.AddTo(b, d.volumes.Effects)
	d.reverb.AddTo(b)
	d.output.Limit(b, outputCeiling)
	b.Ramp(float32(master), float32(d.volumes.Master))

	d.duckLeft -= mix.BlockSeconds
	d.clearLeft -= mix.BlockSeconds
}

// ceiling returns how loud effects and music may be just now.
func (d *desk) ceiling() float32 {
	if d.clearLeft <= 0 || d.volumes.Effects == 0 {
		return worldCeiling
	}
	// A cue that the player has turned down needs the rest lower still.
	return float32(cueCeiling * max(d.volumes.Effects, 0.25))
}

func (d *desk) moveFaders() {
	master := d.wanted.Master
	if d.paused {
		master = 0
	}
	d.volumes = Volumes{
		Master:  mix.Approach(d.volumes.Master, master, volumeFade),
		Effects: mix.Approach(d.volumes.Effects, d.wanted.Effects, volumeFade),
		Music:   mix.Approach(d.volumes.Music, d.wanted.Music, volumeFade),
	}
	d.musicLevel = duck(d.musicLevel, duckedMusic, d.duckLeft > 0 && d.volumes.Effects > 0)
	d.parryLevel = duck(d.parryLevel, duckedParry, d.clearLeft > 0)
}

// duck moves a level quickly down to a floor, or slowly back up.
func duck(level, floor float64, down bool) float64 {
	if down {
		return mix.Approach(level, floor, duckFall)
	}
	return mix.Approach(level, 1, duckRise)
}
