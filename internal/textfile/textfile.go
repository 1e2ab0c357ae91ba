// Package textfile turns the bytes of a text file into UTF-8.
//
//	text, err := textfile.Decode(raw)
//
// Notepad and PowerShell write a byte order mark, or UTF-16. Every reader of a
// user's text goes through here: data files, saves, recordings and a bot's commands.
package textfile

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NewReader drops a byte order mark and decodes the encoding that it names. Bytes
// with no mark pass unchanged. The first read waits for three bytes, or the end.
func NewReader(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// Decode is [NewReader] for a file that has been read whole.
func Decode(raw []byte) ([]byte, error) { return io.ReadAll(NewReader(bytes.NewReader(raw))) }
