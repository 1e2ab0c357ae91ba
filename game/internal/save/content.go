package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"outnumbered/internal/textfile"
)

// format is the version of a save. Adding a field does not change it.
const format = 1

// Content is what a save holds.
type Content struct {
	Format   int      `json:"format"`
	Settings Settings `json:"settings"`
	Progress Progress `json:"progress"`

	Ledgers []*Ledger `json:"packs,omitempty"`
}

func (c *Content) makeMaps() {
	c.Progress.makeMaps()
	for _, l := range c.Ledgers {
		l.Progress.makeMaps()
	}
}

func blank() Content {
	c := Content{Format: format, Settings: DefaultSettings()}
	c.Progress.makeMaps()
	return c
}

// clone returns a copy that shares no memory.
func (c Content) clone() (copied Content) {
	copied.Settings.Touch = usualTouch
	_ = json.Unmarshal(encode(c), &copied) // it reads what it has just written
	copied.makeMaps()
	return copied
}

// unreadable is what is wrong with a save, worded to follow "your save".
type unreadable struct {
	fault string
	newer bool
}

func (u unreadable) Error() string { return u.fault }

func decode(text []byte) (Content, error) {
	c := blank()
	var version struct{ Format int }
	text, err := textfile.Decode(text)
	if err == nil {
		err = json.Unmarshal(text, &version)
	}
	if version.Format > format {
		return blank(), unreadable{fault: "is from a newer version of the game", newer: true}
	}
	if err == nil && version.Format != format {
		err = errors.New("it does not say which format it is in")
	}
	if err == nil {
		err = json.Unmarshal(text, &c)
	}
	if err == nil {
		err = errors.Join(c.Settings.validate(), c.Progress.validate())
	}
	if err != nil {
		return blank(), unreadable{fault: "is damaged: " + plainly(err, text)}
	}
	c = c.bounded()
	c.makeMaps()
	return c, nil
}

// plainly puts a fault of JSON in a player's words.
func plainly(err error, text []byte) string {
	line := func(offset int64) int { return 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n")) }
	syntax, garbled := errors.AsType[*json.SyntaxError](err)
	mistyped, misplaced := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case len(bytes.TrimSpace(text)) == 0:
		return "it is empty"
	case garbled && int(syntax.Offset) >= len(text):
		return "it is cut short"
	case garbled:
		return fmt.Sprintf("line %d is garbled", line(syntax.Offset-1))
	case misplaced:
		return fmt.Sprintf("line %d has the wrong kind of value", line(mistyped.Offset))
	}
	return err.Error()
}
