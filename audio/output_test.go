package audio

import (
	"path/filepath"
	"runtime"
	"testing"
)

func TestWithNoDeviceTheGamePlaysOn(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux lets a test take the sound device away")
	}
	nowhere := filepath.Join(t.TempDir(), "none")
	t.Setenv("PULSE_SERVER", "unix:"+nowhere)
	t.Setenv("ALSA_CONFIG_PATH", nowhere)

	s := newStudio(t, "")
	Play(s.Mixer)
	Play(s.Mixer)
	for range 10 * second {
		s.tick(hit(1, 0))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if waiting := len(s.listener.heard); waiting > 2*(staleTicks+1) {
		t.Errorf("%d sounds wait for a device that is not there", waiting)
	}
}

func TestAtMostFiftyMillisecondsWaitBetweenMixerAndDevice(t *testing.T) {
	for _, system := range []string{"linux", "js"} {
		device, player := buffers(system)
		if player < device || player+sipSamples > SampleRate/20 {
			t.Errorf("on %s the device takes %d samples from a player that holds %d", system, device, player)
		}
	}
}
