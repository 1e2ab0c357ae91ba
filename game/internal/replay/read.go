package replay

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip" // unpacks in 0.6 of the standard one's time
	"outnumbered/combat/frame"
	"outnumbered/internal/textfile"
)

var (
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
// one that is too big or damaged before any time goes into its JSON.
func newReader(file io.ReadSeeker) (*reader, error) {
	unpacked, err := unpack(file)
	if err != nil {
		return nil, err
	}
	switch size, err := io.Copy(io.Discard, io.LimitReader(unpacked, maxSize+1)); {
	case size > maxSize:
		return nil, errTooBig
	case err != nil && !errors.Is(err, io.ErrUnexpectedEOF):
		return nil, fmt.Errorf("the recording is damaged: %w", err)
	}
	if unpacked, err = unpack(file); err != nil {
		return nil, err
	}
	r := &reader{lines: bufio.NewScanner(unpacked)}
	r.lines.Buffer(nil, maxLine)
	return r, r.readHeader()
}

// unpack also takes plain lines, as an outside bot is sent them and in whatever
// encoding a shell has saved them.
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
	case first[0] != gzipMark:
		return textfile.NewReader(raw), nil
	}
	switch unpacked, err := gzip.NewReader(raw); {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errCutOff
	case err != nil:
		return nil, errNotRecording
	default:
		return unpacked, nil
	}
}

const gzipMark = 0x1f

func (r *reader) next() ([]byte, error) {
	r.number++
	switch {
	case r.lines.Scan():
		if err := checkValues(r.lines.Bytes()); err != nil {
			return nil, r.fault(err)
		}
		return r.lines.Bytes(), nil
	case errors.Is(r.lines.Err(), bufio.ErrTooLong):
		return nil, fmt.Errorf("line %d: %w", r.number, errLongLine)
	case r.lines.Err() != nil && !errors.Is(r.lines.Err(), io.ErrUnexpectedEOF):
		return nil, r.lines.Err()
	}
	return nil, fmt.Errorf("%w: it ends after %d lines, with no result", errCutOff, r.number-1)
}

func (r *reader) fault(err error) error {
	if r.endsHalfway() {
		return fmt.Errorf("%w, in line %d", errCutOff, r.number)
	}
	return fmt.Errorf("line %d: %w", r.number, err)
}

// endsHalfway reports whether the line last read is the start of an object, and
// the end of the file.
func (r *reader) endsHalfway() bool {
	line := bytes.TrimSuffix(r.lines.Bytes(), []byte("\uFFFD")) // half a character of UTF-16
	unfinished := errors.Is(json.NewDecoder(bytes.NewReader(line)).Decode(&struct{}{}), io.ErrUnexpectedEOF)
	return unfinished && bytes.HasPrefix(line, []byte("{")) && !r.lines.Scan()
}

func (r *reader) readHeader() error {
	text, err := r.next()
	if err != nil {
		return err
	}
	var version struct{ Format int }
	if err := json.Unmarshal(text, &version); err != nil && bytes.HasPrefix(text, []byte(`{"format":`)) {
		return r.fault(err)
	}
	if version.Format == 0 {
		return errNotRecording
	}
	if version.Format != format {
		return fmt.Errorf("the recording is in format %d, and this release reads format %d", version.Format, format)
	}
	if err = json.Unmarshal(text, &r.header); err == nil {
		err = r.header.check()
	}
	if err != nil {
		return r.fault(err)
	}
	return nil
}

// ticks hands each tick to visit, in order, with the text that it came from. A
// line that skip picks is not decoded, and visit gets nil with its text.
func (r *reader) ticks(skip func(text []byte, tick int) bool, visit func(l *readLine, text []byte) error) error {
	for tick := 0; ; tick++ {
		text, err := r.next()
		if err != nil {
			return err
		}
		var l *readLine
		if !skip(text, tick) {
			switch l, err = parseLine(text); {
			case err != nil:
				return r.fault(err)
			case l.Outcome != "" && tick > 0:
				return r.readResult(text)
			case l.Outcome != "" || l.Tick != tick:
				return r.fault(fmt.Errorf("tick %d should be here", tick))
			}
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
	l := &readLine{Frame: frame.Frame{Tick: -1}}
	if err := json.Unmarshal(text, l); err != nil {
		return nil, err
	}
	return l, checkFrame(&l.Frame)
}
