package replay

import (
	"bytes"
	"slices"
	"strconv"

	"outnumbered/combat/frame"
)

// To decode a line takes ten times as long as all else that is done with it, so
// these functions look at its text. They know only the layout that [Run] writes,
// and leave any other to the decoder.

// skimmer tells the ticks on which nothing of interest happened. It holds the
// text of each type of event that is of interest.
type skimmer [][]byte

func newSkimmer(types []frame.EventType) (s skimmer) {
	for _, t := range types {
		s = append(s, []byte(`"type":"`+t+`"`))
	}
	return s
}

// quiet reports whether a line is surely the given tick's, with no such event.
func (s skimmer) quiet(line []byte, tick int) bool {
	if !bytes.HasPrefix(line, []byte(`{"tick":`+strconv.Itoa(tick)+`,"hash":"`)) || !bytes.HasSuffix(line, []byte("}")) {
		return false
	}
	_, events, found := bytes.Cut(line, []byte(`"events":[`))
	return found && !slices.ContainsFunc(s, func(event []byte) bool { return bytes.Contains(events, event) })
}

// withoutFrame cuts a line down to its input, if all of that comes first.
func withoutFrame(line []byte) []byte {
	input, rest, found := bytes.Cut(line, []byte(`,"fighters":[`))
	later := func(field string) bool { return bytes.Contains(rest, []byte(field)) }
	if !found || later(`"commands"`) || later(`"edits"`) || later(`"actions"`) {
		return line
	}
	return slices.Concat(input, []byte("}"))
}
