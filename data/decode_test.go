package data_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"outnumbered/data"
)

type album struct {
	Songs map[string]song `toml:"song"`
}

type song struct {
	Tempo float64
	Parts []part `toml:"part"`
}

type part struct{ Wave, Notes string }

func TestDecodeIgnoresLetterCaseButInNotes(t *testing.T) {
	var got album
	err := data.Decode("it.toml", strings.NewReader("[Song.HUB]\nTempo = 90\nPART = [{ wave = 'Saw', notes = 'Bb3 F#4+A4 X' }]"), &got)
	want := album{map[string]song{"hub": {90, []part{{"saw", "Bb3 F#4+A4 x"}}}}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestDecodeNamesTheCauseInADesignersWords(t *testing.T) {
	for text, want := range map[string]string{
		"[song.hub]\ntemop = 1":                `:2: song.hub.temop: unknown key; did you mean "tempo"?`,
		"[song.hub]\npart = [{ wav = '' }]":    `did you mean "wave"?`,
		"[snog.hub]":                           `did you mean "song"?`,
		"[song.hub]\nwave = 'saw'":             "it belongs in another table",
		"[song.hub]\ntempo = '90'":             ":2: tempo: must be a number, with no quotes, and not this string",
		"[song.hub]\npart = 3":                 "must be a list",
		"[song.hub]\ntempo =\u00a090":          "no-break space",
		"[[song.hub.part]]\nwave = “saw”":      "straight quotes",
		"[\x00s\x00o\x00n\x00g\x00]\x00\n\x00": "UTF-16 with a byte-order mark",
	} {
		if err := data.Decode("it.toml", strings.NewReader(text), &album{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v; want %q", text, err, want)
		}
	}
}

func TestPresetsInAFolderWithACapitalAreNeverTakenForTuning(t *testing.T) {
	dir := folderOf(t, "Presets/mine.toml", "ring.slots = 3")
	setup, err := data.Load(data.Sources{Dir: dir})
	if _, missed := os.Stat(filepath.Join(dir, "presets")); missed != nil {
		if err == nil || !strings.Contains(err.Error(), "must be named presets") {
			t.Errorf("where case matters, got %v", err)
		}
	} else if err != nil || setup.Tuning.Ring.Slots == 3 {
		t.Errorf("where case does not matter, the preset was applied unasked, or %v", err)
	}
}
