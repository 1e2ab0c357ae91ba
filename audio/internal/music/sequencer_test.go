package music

import (
	"testing"

	"outnumbered/audio/internal/mix"
	"outnumbered/audio/internal/synth"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func TestStepsShareTheirBar(t *testing.T) {
	got, bars, err := parseNotes("A4 - . o | A3+A#4 \n - x | %", 440)
	want := []note{
		{0, 0.5, []float64{1}, 1},
		{0.75, 0.25, []float64{1}, softStroke},
		{1, 1.5, []float64{0.5, 1.0595}, 1},
		{2.5, 1, []float64{1}, 1},
		{3.5, 0.5, []float64{1}, 1},
	}
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(note{}), cmpopts.EquateApprox(0, 1e-4)); diff != "" || bars != 4 || err != nil {
		t.Errorf("%d bars, %v\n%s", bars, err, diff)
	}
}

func TestAStageQuickensTheSongAndChangesItsPartsWithoutLosingABeat(t *testing.T) {
	sounds := map[string]synth.Recipe{"tick": {Layers: map[string]synth.Layer{"only": {Wave: synth.Sine, Hz: 1000, Decay: 0.01}}}}
	song := Song{Tempo: 60, Quicken: 30, Beats: 3, Parts: map[string]Part{
		"first": {Sound: "tick", Notes: "x x x", Stage: 1, Until: 2, Pan: -1},
		"last":  {Sound: "tick", Notes: "x . .", Stage: 3, Pan: 1},
	}}
	sequencer := NewSequencer(song, 1, sounds, func(name string) *synth.Clip { return synth.NewClip(sounds[name]) })
	bus := mix.NewBus(4)
	var left, right []float64
	note := func(starts []float64, sample float32, at float64) []float64 {
		if sample > 1e-4 && (starts == nil || at > starts[len(starts)-1]+0.1) {
			return append(starts, at)
		}
		return starts
	}
	for at := 0; at < 7*synth.Rate; at += mix.BlockSize {
		mood := Mood{Stage: 1}
		if at >= 1.5*synth.Rate {
			mood.Stage = 3
		}
		var b mix.Block
		sequencer.Play(bus, mood)
		bus.AddTo(&b, 1)
		for i := range mix.BlockSize {
			now := float64(at+i) / synth.Rate
			left, right = note(left, b.Left[i], now), note(right, b.Right[i], now)
		}
	}
	// Half a beat is left as the tempo doubles, and the first part takes three seconds to go.
	want := [][]float64{{0, 1, 1.75, 2.25, 2.75, 3.25, 3.75, 4.25}, {2.25, 3.75, 5.25, 6.75}}
	if diff := cmp.Diff(want, [][]float64{left, right}, cmpopts.EquateApprox(0, 0.01)); diff != "" {
		t.Error(diff)
	}
}

func TestAPartComesInOnTheBeatAndNeverDrifts(t *testing.T) {
	sounds := map[string]synth.Recipe{"tick": {Layers: map[string]synth.Layer{"only": {Wave: synth.Sine, Hz: 1000, Decay: 0.01}}}}
	const tempo, joins = 133, 1000 // a beat is no whole number of samples; joins is in blocks
	song := Song{Tempo: tempo, Parts: map[string]Part{"beat": {Sound: "tick", Notes: "x x x x", Heat: 0.5}}}
	sequencer := NewSequencer(song, 0, sounds, func(name string) *synth.Clip { return synth.NewClip(sounds[name]) })
	bus := mix.NewBus(4)

	var starts []int
	lastSound := 0
	for block := range 60 * synth.Rate / mix.BlockSize {
		var b mix.Block
		sequencer.Play(bus, Mood{Heat: min(float64(block/joins), 1)})
		bus.AddTo(&b, 1)
		for i, sample := range b.Left {
			if at := block*mix.BlockSize + i; sample != 0 {
				if at-lastSound > synth.Rate/10 {
					starts = append(starts, at)
				}
				lastSound = at
			}
		}
	}
	const missed = 4 // beats before the fight is hot enough
	if len(starts) != tempo-missed {
		t.Fatalf("%d beats sounded", len(starts))
	}
	for i, at := range starts {
		if late := at - (i+missed)*60*synth.Rate/tempo; late < 0 || late > 2 {
			t.Fatalf("beat %d is %d samples late", i+missed, late)
		}
	}
}
