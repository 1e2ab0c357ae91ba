// Package audio turns the events of a fight into sound, and plays the music.
//
//	bank, err := audio.LoadBank("")
//	mixer := audio.NewMixer(bank)
//	mixer.SetMusic(audio.FightMusic)
//	audio.Play(mixer)
//
// Then hand each tick's frame to [Mixer.Observe]. To keep the sound instead of
// playing it, leave [Play] out and read [TickBytes] from the mixer after each tick.
package audio

import (
	"encoding/binary"
	"math"
	"sync"

	"github.com/ebitengine/oto/v3"

	"outnumbered/audio/internal/mix"
	"outnumbered/audio/internal/music"
	"outnumbered/audio/internal/synth"
	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/internal/own"
)

// A mixer gives pairs of little-endian float32 samples, left then right.
const (
	SampleRate = synth.Rate
	TickBytes  = SampleRate / 60 * pairBytes // one tick of a fight at full speed

	pairBytes = 2 * 4
)

// Music names a song.
type Music string

// The music. FightMusic and RestMusic give way by themselves while a boss is in the
// fight: to the song of its kind, or else to BossMusic.
const (
	NoMusic    Music = ""
	HubMusic   Music = "hub"
	RestMusic  Music = "rest"
	FightMusic Music = "fight"
	BossMusic  Music = "boss"
)

// Volumes are the player's settings, each from 0 to 1. Cues count as effects.
type Volumes struct {
	Master, Effects, Music float64
}

// Mixer makes all of the game's sound. Its methods may be called from any
// goroutine, and a mixer that nobody reads neither grows nor blocks.
type Mixer struct {
	mu       sync.Mutex
	bank     *Bank
	listener listener
	graph    *graph
	music    Music
	menu     MenuSound // not yet mixed, or ""
	block    [mix.BlockSize * pairBytes]byte
	unread   []byte      // the end of block
	player   *oto.Player // kept, because a player that is collected stops
	crash    error       // a panic in the mixing for [Play]
}

// NewMixer returns a mixer at full volume, with no music.
func NewMixer(bank *Bank) *Mixer {
	return &Mixer{bank: bank, listener: newListener(), graph: newGraph(bank)}
}

// SetBank changes the recipes. Sounds under way play out, and the song starts again.
func (m *Mixer) SetBank(bank *Bank) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.bank = bank
	m.listener.pending = m.listener.pending[:0] // the new bank may lack these
	m.graph.setBank(bank)
}

// SetMusic fades the song out and starts another. Asking for the one that is
// playing does nothing.
func (m *Mixer) SetMusic(song Music) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.music = song
}

// SetVolumes changes the volumes. One outside 0 to 1 counts as the nearer end.
func (m *Mixer) SetVolumes(v Volumes) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.graph.wanted = Volumes{loudness(v.Master), loudness(v.Effects), loudness(v.Music)}
}

// loudness squares a setting, so that a slider sounds even along its length.
func loudness(setting float64) float64 {
	if !(setting > 0) { // nan too
		return 0
	}
	return min(setting*setting, 1)
}

// Pause silences everything and holds it where it is, or lets it go on.
func (m *Mixer) Pause(paused bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.graph.paused = paused
}

// SetOwn names the players at this screen. The fight is heard from where they stand,
// and only their cues sound. With none, the sound is everyone's.
func (m *Mixer) SetOwn(players ...int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.listener.own = own.Only(players...)
}

// Observe sounds one tick of a fight. A tick that does not follow the last one
// is a seek: it makes no sound, and ends those under way.
func (m *Mixer) Observe(f *frame.Frame, tuning *data.Tuning) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.crash != nil {
		panic(m.crash)
	}
	if jumped := m.listener.observe(f, tuning, m.bank); jumped {
		m.graph.stopSounds()
	}
}

// MenuSound names a sound that belongs to no fight.
type MenuSound string

// The menus' sounds.
const (
	MenuMove   MenuSound = "menu-move"
	MenuChoose MenuSound = "menu-choose"
	MenuBack   MenuSound = "menu-back"
)

// Sound plays one of the menus' sounds, in place of any that has yet to be mixed.
func (m *Mixer) Sound(name MenuSound) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.menu = name
}

// Read fills p with the sound that comes next. It never fails or ends.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for rest := p; len(rest) > 0; {
		if len(m.unread) == 0 {
			m.mixBlock()
		}
		n := copy(rest, m.unread)
		rest, m.unread = rest[n:], m.unread[n:]
	}
	return len(p), nil
}

func (m *Mixer) mixBlock() {
	for _, s := range m.listener.pending {
		m.graph.start(s)
	}
	if m.menu != "" {
		m.graph.start(sound{name: string(m.menu), gain: 1})
	}
	m.listener.pending, m.menu = m.listener.pending[:0], ""

	song, boss := m.music, &m.listener.boss
	if boss.leads && (song == FightMusic || song == RestMusic) {
		song = boss.song
	}
	m.graph.setMusic(song, boss.stage)

	var b mix.Block
	m.graph.mix(&b, music.Mood{Heat: m.listener.intensity.heat, Stage: boss.stage})
	for i := range mix.BlockSize {
		binary.LittleEndian.PutUint32(m.block[i*pairBytes:], math.Float32bits(b.Left[i]))
		binary.LittleEndian.PutUint32(m.block[i*pairBytes+4:], math.Float32bits(b.Right[i]))
	}
	m.unread = m.block[:]
}
