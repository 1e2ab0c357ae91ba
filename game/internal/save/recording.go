package save

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
)

// A best run is a file of its own, so that one too big for the store does not
// cost the score.
func recordingName(slot string) string { return "best-" + url.QueryEscape(slot) + ".jsonl.gz" }

var errNoRecording = errors.New("no recording of it was kept")

// Recording returns the best run of a [Progress.Slot].
func (f *File) Recording(slot string) ([]byte, error) {
	if best := f.Progress.Arenas[slot]; best.Score == 0 || best.Unrecorded {
		return nil, errNoRecording
	}
	recording, err := f.store.Read(recordingName(slot))
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(recording) == 0 {
		return nil, errNoRecording
	}
	return recording, err
}

// SetRecording keeps the run that made a record, unless a better one has been
// made since. Call [File.Sync] before it, to learn of those, and after it.
func (f *File) SetRecording(slot string, of Record, recording []byte) error {
	best := f.Progress.Arenas[slot]
	if !best.ties(of) {
		return nil
	}
	if err := f.store.Write(recordingName(slot), recording); err != nil {
		return fmt.Errorf("the recording of your best run could not be saved: %w", err)
	}
	best.Unrecorded = false
	f.Progress.Arenas[slot] = best
	return nil
}
