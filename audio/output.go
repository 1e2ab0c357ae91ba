package audio

import (
	"io"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

// sipSamples is the most that oto is given at a time. It asks for a whole buffer
// whenever it has less than one, and so would otherwise hold nearly two.
const sipSamples = 240

// Play sends the mixer's sound to the speakers until the program ends. It
// returns at once. With no sound device the game is silent, and in a browser the
// sound starts at the first click or key. Only a program's first call does anything.
func Play(m *Mixer) {
	deviceSamples, playerSamples := buffers(runtime.GOOS)
	// Nothing waits for the ready channel, which a browser holds until a click:
	// a player may be made before it, and is simply not read.
	context, _, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      SampleRate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      (time.Duration(deviceSamples)*time.Second + SampleRate - 1) / SampleRate,
		ApplicationName: "Outnumbered",
	})
	if err != nil {
		return
	}
	player := context.NewPlayer(sipper{m})
	player.SetBufferSize(playerSamples * pairBytes)
	player.Play()

	m.mu.Lock()
	defer m.mu.Unlock()
	m.player = player
}

// buffers returns how many samples the device and oto's player hold. The player
// must hold as many as the device may take at once.
func buffers(system string) (deviceSamples, playerSamples int) {
	if system == "js" {
		// A page mixes on the thread that draws, so it needs a frame's worth in
		// hand, and without an audio worklet the size must be a power of two.
		return 2048, 2160
	}
	return 960, 1200
}

// sipper reads a little at a time.
type sipper struct{ io.Reader }

func (s sipper) Read(p []byte) (int, error) {
	return s.Reader.Read(p[:min(len(p), sipSamples*pairBytes)])
}
