package data

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxFileSize = 1 << 20

// readText returns a data file as UTF-8 with plain line ends.
func readText(file string, r io.Reader) ([]byte, error) {
	raw, err := io.ReadAll(io.LimitReader(r, maxFileSize+1))
	if err == nil && len(raw) > maxFileSize {
		err = errors.New("a data file may hold at most 1 MiB")
	}
	if err == nil {
		raw, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	}
	if err != nil {
		return nil, &Error{File: file, Problem: err.Error()}
	}
	return bytes.ReplaceAll(raw, []byte("\r\n"), []byte("\n")), nil
}

// Decode reads a TOML file over whatever into holds. A key that into has no
// field for is an error, and every error is an [*Error].
func Decode[T any](file string, r io.Reader, into *T) error {
	text, err := readText(file, r)
	if err != nil {
		return err
	}
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &strict.Errors[0]
		line, _ := first.Position()
		return &Error{File: file, Line: line, Key: strings.Join(first.Key(), "."), Problem: "unknown key"}
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		return syntaxError(file, text, line, strings.TrimPrefix(bad.Error(), "toml: "))
	}
	if err != nil {
		return &Error{File: file, Problem: strings.TrimPrefix(err.Error(), "toml: ")}
	}
	return nil
}

var (
	keyOfLine    = regexp.MustCompile(`^\s*([\w.-]+)\s*=`)
	decimalComma = regexp.MustCompile(`(^|=)\s*-?\d+,\d`)
)

const commaProblem = "a number takes a decimal point, not a comma"

// syntaxError adds to the parser's complaint what the line itself shows.
func syntaxError(file string, text []byte, line int, problem string) *Error {
	e := &Error{File: file, Line: line, Problem: problem}
	if lines := bytes.Split(text, []byte("\n")); line >= 1 && line <= len(lines) {
		if key := keyOfLine.FindSubmatch(lines[line-1]); key != nil {
			e.Key = string(key[1])
		}
		if decimalComma.Match(lines[line-1]) {
			e.Problem = commaProblem
		}
	}
	return e
}
