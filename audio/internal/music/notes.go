package music

import (
	"errors"
	"fmt"
	"strings"

	"outnumbered/audio/internal/synth"
)

const (
	softStroke = 0.45 // the loudness of an "o"
	maxSteps   = 64   // in a bar
	maxChord   = 8
)

// note is one sound of a part. Times are in bars.
type note struct {
	at, length float64
	speeds     []float64 // the instrument's speed for each note of the chord
	gain       float64
}

// parseNotes reads a part for an instrument that sounds root hertz, and returns
// its notes in order and its length in bars.
//
// A bar ends at a "|" or at the end of a line, and its steps share it equally.
// A step is a note ("A2", "F#4", "Bb3"), a chord ("A3+C4+E4"), a stroke of a
// drum ("x", or "o" for a soft one), a rest (".") or more of the last note
// ("-"). A bar that is only "%" repeats the one before.
func parseNotes(text string, root float64) (notes []note, bars int, err error) {
	var steps []string
	sounding := false
	for _, bar := range strings.FieldsFunc(text, func(r rune) bool { return r == '|' || r == '\n' }) {
		bar = strings.TrimSpace(bar)
		if bar == "" {
			continue
		}
		if bar != "%" || steps == nil {
			steps = strings.Fields(bar)
		}
		if len(steps) > maxSteps {
			return nil, 0, fmt.Errorf("bar %d has %d steps, and the limit is %d", bars+1, len(steps), maxSteps)
		}
		length := 1 / float64(len(steps))
		for i, step := range steps {
			switch {
			case step == ".":
				sounding = false
			case step == "-" && sounding:
				notes[len(notes)-1].length += length
			case step != "-":
				n, err := parseStep(step, root)
				if err != nil {
					return nil, 0, fmt.Errorf("bar %d: %w", bars+1, err)
				}
				n.at, n.length = float64(bars)+float64(i)*length, length
				notes, sounding = append(notes, n), true
			}
		}
		bars++
	}
	if len(notes) == 0 {
		return nil, 0, errors.New("a part needs at least one note")
	}
	return notes, bars, nil
}

func parseStep(step string, root float64) (note, error) {
	switch step {
	case "x":
		return note{speeds: []float64{1}, gain: 1}, nil
	case "o":
		return note{speeds: []float64{1}, gain: softStroke}, nil
	}
	n := note{gain: 1}
	for name := range strings.SplitSeq(step, "+") {
		hz, ok := frequency(name)
		switch {
		case !ok:
			return n, fmt.Errorf(`%q is not a step: write a note such as A2, F#4 or Bb3, a chord such as A3+C4, or one of x o . -`, step)
		case root == 0:
			return n, fmt.Errorf("%s needs a sound that has a root", step)
		case len(n.speeds) == maxChord:
			return n, fmt.Errorf("%s has more than %d notes", step, maxChord)
		}
		n.speeds = append(n.speeds, hz/root)
	}
	return n, nil
}

// frequency returns the pitch of a note, where A4 is 440 Hz.
func frequency(name string) (hz float64, ok bool) {
	if len(name) < 2 {
		return 0, false
	}
	letter := strings.IndexByte("C D EF G A B", name[0])
	octave := strings.IndexByte("012345678", name[len(name)-1])
	accidental, ok := accidentals[name[1:len(name)-1]]
	const a4 = 4*12 + 9
	return 440 * synth.Ratio(float64(octave*12+letter+accidental-a4)), ok && letter >= 0 && octave >= 0
}

var accidentals = map[string]int{"": 0, "#": 1, "b": -1}
