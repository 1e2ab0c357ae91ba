package replay

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// The limits. Those of a line are well over what the largest fight writes, and
// keep a damaged file from filling the memory.
const (
	maxSize       = 1 << 30
	maxLine       = 16 << 20
	maxLineValues = 128 * data.MaxFighters
	maxPlayers    = 4
)

var (
	errTooBig       = errors.New("over the limit: a recording may hold at most 1 GiB unpacked")
	errNotRecording = errors.New("not a recording, which is gzipped JSON lines such as sim --record writes")
	errCutOff       = errors.New("the recording is cut off")
)

// readLine is a tick's line, or the result's. The input is left as text, so a
// recording with buttons or keys that are unknown here can still be watched.
type readLine struct {
	frame.Frame
	Hash     string          `json:"hash"`
	Commands json.RawMessage `json:"commands"`
	Edits    json.RawMessage `json:"edits"`
	Actions  json.RawMessage `json:"actions"`
	Outcome  frame.Outcome   `json:"outcome"` // only the result has one
}

// reader goes through a recording once, and checks its shape as it goes.
type reader struct {
	header header[json.RawMessage]
	result Result // once ticks has returned

	lines  *bufio.Scanner
	number int // of the line last read, from 1
}

// newReader unpacks the file twice. The first pass keeps nothing, and so finds
// one that is too big or cut off before any time goes into its JSON.
func newReader(file io.ReadSeeker) (*reader, error) {
	unpacked, err := unpack(file)
	if err != nil {
		return nil, err
	}
	switch size, err := io.Copy(io.Discard, io.LimitReader(unpacked, maxSize+1)); {
	case size > maxSize:
		return nil, errTooBig
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errCutOff
	case err != nil:
		return nil, fmt.Errorf("the recording is damaged: %w", err)
	}
	if unpacked, err = unpack(file); err != nil {
		return nil, err
	}
	r := &reader{lines: bufio.NewScanner(unpacked)}
	r.lines.Buffer(nil, maxLine)
	return r, r.readHeader()
}

// unpack also takes plain lines, as an outside bot is sent them.
func unpack(file io.ReadSeeker) (io.Reader, error) {
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	raw := bufio.NewReader(file)
	switch first, err := raw.Peek(1); {
	case errors.Is(err, io.EOF):
		return nil, fmt.Errorf("empty, so %w", errNotRecording)
	case err != nil:
		return nil, err
	case first[0] == '{':
		return raw, nil
	}
	unpacked, err := gzip.NewReader(raw)
	if err != nil {
		return nil, errNotRecording
	}
	return unpacked, nil
}

func (r *reader) next() ([]byte, error) {
	r.number++
	switch {
	case r.lines.Scan():
		return r.lines.Bytes(), nil
	case errors.Is(r.lines.Err(), bufio.ErrTooLong):
		return nil, r.fault(errors.New("over the limit: a line may hold at most 16 MiB"))
	case r.lines.Err() != nil:
		return nil, r.lines.Err()
	}
	return nil, fmt.Errorf("%w: it ends after %d lines, with no result", errCutOff, r.number-1)
}

func (r *reader) fault(err error) error { return fmt.Errorf("line %d: %w", r.number, err) }

func (r *reader) readHeader() error {
	text, err := r.next()
	if err != nil {
		return err
	}
	var version struct{ Format int }
	if json.Unmarshal(text, &version) != nil || version.Format == 0 {
		return errNotRecording
	}
	if version.Format != format {
		return fmt.Errorf("the recording is in format %d, and this release reads format %d", version.Format, format)
	}
	switch err := json.Unmarshal(text, &r.header); {
	case err != nil:
		return r.fault(err)
	case r.header.Scenario == nil || r.header.Scenario.Map == nil:
		return r.fault(errors.New("the header has no scenario with a map"))
	case r.header.Players > maxPlayers:
		return r.fault(fmt.Errorf("a fight may have at most %d players", maxPlayers))
	}
	return nil
}

// ticks hands each tick to visit, in order, with the text that it came from.
func (r *reader) ticks(visit func(l *readLine, text []byte) error) error {
	for tick := 0; ; tick++ {
		text, err := r.next()
		if err != nil {
			return err
		}
		l, err := parseLine(text)
		switch {
		case err != nil:
			return r.fault(err)
		case l.Outcome != "" && tick > 0:
			return r.readResult(text)
		case l.Outcome != "" || l.Tick != tick:
			return r.fault(fmt.Errorf("tick %d should be here", tick))
		}
		if err := visit(l, text); err != nil {
			return err
		}
	}
}

func (r *reader) readResult(text []byte) error {
	if err := json.Unmarshal(text, &r.result); err != nil {
		return r.fault(err)
	}
	return nil
}

func parseLine(text []byte) (*readLine, error) {
	if bytes.Count(text, []byte(",")) > maxLineValues {
		return nil, fmt.Errorf("over the limit: more than a fight of %d fighters could show", data.MaxFighters)
	}
	l := &readLine{Frame: frame.Frame{Tick: -1}}
	if err := json.Unmarshal(text, l); err != nil {
		return nil, err
	}
	if len(l.Fighters) > data.MaxFighters {
		return nil, fmt.Errorf("over the limit: a fight may hold at most %d fighters", data.MaxFighters)
	}
	return l, nil
}
