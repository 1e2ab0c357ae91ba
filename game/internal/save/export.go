package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"regexp"
	"slices"

	"outnumbered/game/internal/mission"
	"outnumbered/internal/textfile"
)

// export is a save with its best runs inside, by slot.
type export struct {
	Content
	Recordings map[string][]byte `json:"recordings,omitempty"`
}

// Export returns the save and its best runs as one file.
func (f *File) Export() []byte {
	e := export{f.Content.bounded(), map[string][]byte{}}
	for slot := range f.Progress.Arenas {
		if recording, err := f.Recording(slot); err == nil {
			e.Recordings[slot] = recording
		}
	}
	return encode(e)
}

// Offer is a save from elsewhere that has been read, and not yet imported.
type Offer struct{ export }

// ReadOffer reads an exported save, or a save.json. Its error is worded to follow
// the file's name.
func ReadOffer(text []byte) (*Offer, error) {
	if !Resembles(text) {
		return nil, errors.New("is not a save of this game")
	}
	content, err := decode(text)
	if err != nil {
		return nil, err
	}
	var extra struct{ Recordings map[string][]byte }
	text, _ = textfile.Decode(text) // as decode has done
	if json.Unmarshal(text, &extra) != nil {
		return nil, errors.New("is damaged: its recordings are garbled")
	}
	return &Offer{export{content, extra.Recordings}}, nil
}

// Resembles reports whether a file is meant as a save, even a damaged one.
func Resembles(text []byte) bool {
	start, _ := textfile.Decode(text[:min(len(text), 1<<10)]) // a letter cut in two does not matter
	return opening.Match(start)
}

// opening allows for a tool that has sorted the keys.
var opening = regexp.MustCompile(`^\s*\{\s*("format"\s*:\s*\d+\s*,\s*)?"(settings|progress)"`)

// Import adds an offer's progress to the player's, and takes its settings but for
// those that suit one machine. Call [File.Sync] before and after it. An error is
// about a recording, and the rest is still imported.
func (f *File) Import(o *Offer) (err error) {
	theirs, p := o.Content.clone(), &f.Progress
	theirs.Settings.Fullscreen, theirs.Settings.Quality, theirs.Settings.Touch = f.Settings.Fullscreen, f.Settings.Quality, f.Settings.Touch
	theirs.Settings.Relay = f.Settings.Relay
	f.Settings = theirs.Settings

	p.adopt(theirs.Progress)
	for _, l := range theirs.Ledgers {
		ours := f.Ledger(l.Pack, l.Campaign)
		ours.join(l)
		ours.Progress.adopt(l.Progress)
	}

	for slot, record := range theirs.Progress.Arenas {
		here := p.Slot(arenaOf(slot), record.Scoring)
		if _, lacking := f.Recording(here); lacking != nil && len(o.Recordings[slot]) > 0 {
			err = cmp.Or(f.SetRecording(here, record, o.Recordings[slot]), err)
		}
	}
	return err
}

// adopt adds progress that is being imported.
func (p *Progress) adopt(theirs Progress) {
	for arena, record := range theirs.Arenas {
		record.Unrecorded = true // here, so far
		theirs.Arenas[arena] = record
	}
	if !p.Tutorial && p.Lesson == "" {
		p.Lesson = theirs.Lesson
	}
	if len(p.Worn) == 0 {
		p.Worn = theirs.Worn
	}
	if p.Worn2 == nil {
		p.Worn2 = theirs.Worn2
	}
	p.Unseen = union(p.Unseen, without(theirs.Unseen, p.Tattoos))
	p.SetRuns(furthest(union(p.Runs(), theirs.Runs())))
	p.join(theirs)
}

// furthest leaves out each run that another has gone on from.
func furthest(runs []mission.Run) []mission.Run {
	return slices.DeleteFunc(slices.Clone(runs), func(early mission.Run) bool {
		return slices.ContainsFunc(runs, func(late mission.Run) bool { return WentOn(early, late) })
	})
}
