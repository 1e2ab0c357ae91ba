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

func TestAPartComesInOnTheBeatAndNeverDrifts(t *testing.T) {
	sounds := map[string]synth.Recipe{"tick": {Layers: map[string]synth.Layer{"only": {Wave: synth.Sine, Hz: 1000, Decay: 0.01}}}}
	const tempo, joins = 133, 1000 // a beat is no whole number of samples; joins is in blocks
	song := Song{Tempo: tempo, Parts: map[string]Part{"beat": {Sound: "tick", Notes: "x x x x", Heat: 0.5}}}
	sequencer := NewSequencer(song, sounds, func(name string) *synth.Clip { return synth.NewClip(sounds[name]) })
	bus := mix.NewBus(4)

	var starts []int
	lastSound := 0
	for block := range 60 * synth.Rate / mix.BlockSize {
		var b mix.Block
		sequencer.Play(bus, min(float64(block/joins), 1))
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
