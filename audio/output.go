package audio

import (
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/ebitengine/oto/v3"
)

// maxReadSamples is the most that oto is given at a time. It asks for a whole buffer
// whenever it has less than one, and so would otherwise hold nearly two.
const maxReadSamples = 240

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
	player := context.NewPlayer(shortReader{recovering{m}})
	player.SetBufferSize(playerSamples * pairBytes)
	player.Play()

	m.mu.Lock()
	defer m.mu.Unlock()
	m.player = player
}

// otoDefault, as a buffer's size, leaves the choice to oto.
const otoDefault = 0

// buffers returns how many samples the device and oto's player hold. The player
// must hold as many as the device may take at once.
func buffers(system string) (deviceSamples, playerSamples int) {
	switch system {
	case "js":
		// A page mixes on the thread that draws, so it needs a frame's worth in
		// hand, and without an audio worklet the size must be a power of two.
		return 2048, 2160
	case "darwin":
		// Oto queues four buffers of 1,536, which some Macs need. Two may be
		// filled in a row.
		return otoDefault, 2 * 1536
	case "windows":
		// Oto asks for 50 ms, having found that less can crackle.
		return otoDefault, SampleRate / 20
	}
	return 960, 1200
}

// shortReader reads a little at a time.
type shortReader struct{ io.Reader }

func (s shortReader) Read(p []byte) (int, error) {
	return s.Reader.Read(p[:min(len(p), maxReadSamples*pairBytes)])
}

// recovering is a mixer for oto's goroutine, where a panic would end the program with
// nothing saved. It leaves one for [Mixer.Observe] to raise, and stops the player.
type recovering struct{ *Mixer }

func (g recovering) Read(p []byte) (n int, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("in the mixer: %v\n%s", cause, debug.Stack())
			g.mu.Lock()
			defer g.mu.Unlock()
			g.crash = err
		}
	}()
	return g.Mixer.Read(p)
}
