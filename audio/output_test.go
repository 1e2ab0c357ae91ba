package audio

import (
	"math"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"outnumbered/combat/frame"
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
	if waiting := len(s.listener.pending); waiting > 2*(staleTicks+1) {
		t.Errorf("%d sounds wait for a device that is not there", waiting)
	}
}

func TestAtMostFiftyMillisecondsWaitBetweenMixerAndDevice(t *testing.T) {
	for _, system := range []string{"linux", "js"} {
		device, player := buffers(system)
		if player < device || player+maxReadSamples > SampleRate/20 {
			t.Errorf("on %s the device takes %d samples from a player that holds %d", system, device, player)
		}
	}
}

// BenchmarkCueDelay reports how long after its tick a cue leaves the mixer at
// worst: the baseline, which is the wait for the device's next read, and then
// whatever the mixer gives ahead of the cue's first sample above -60 dB.
func BenchmarkCueDelay(b *testing.B) {
	for _, system := range []string{"linux", "js"} {
		b.Run(system, func(b *testing.B) {
			onset := 0
			for b.Loop() {
				for _, answer := range []frame.Answer{frame.AnswerParry, frame.AnswerEvade} {
					s := newStudio(b, "")
					s.record(second + 1)
					onset = max(onset, slices.IndexFunc(s.record(second, cue(answer)), func(pair [2]float64) bool { return math.Abs(pair[0]) > 0.001 }))
				}
			}
			device, _ := buffers(system)
			b.ReportMetric(1000*float64(device)/SampleRate, "ms-baseline")
			b.ReportMetric(1000*float64(device+onset)/SampleRate, "ms")
		})
	}
}

// The samples that oto 3.5 may take at once are from its drivers' source.
func TestMacAndWindowsGetOtosOwnBuffers(t *testing.T) {
	for system, atOnce := range map[string]int{"darwin": 12288 / pairBytes, "windows": SampleRate * 50 / 1000} {
		if device, player := buffers(system); device != otoDefault || player < atOnce {
			t.Errorf("on %s the device is asked for %d samples, and the player holds %d", system, device, player)
		}
	}
}
