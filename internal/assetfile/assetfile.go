// Package assetfile reads the TOML files of looks, poses and sounds.
//
//	files, err := assetfile.List(assets.Sounds, data.Folder{Dir: "mydata"}, datadir.Sounds)
//	for _, f := range files {
//		err = assetfile.Decode(f, &catalog)
//	}
//
// Every error is a [*data.Error]. [Locate] makes one of a value that was decoded
// and is then found wrong.
package assetfile

import (
	"bytes"
	"errors"
	"io/fs"
	"regexp"
	"unicode"
	"unicode/utf8"

	"outnumbered/data"
	"outnumbered/internal/datadir"
	"outnumbered/internal/tomlkey"
)

// List returns the built-in files of a subfolder and then, unless it is none, those of a data folder.
func List(builtIn fs.FS, from data.Folder, sub string) ([]datadir.File, error) {
	files, err := datadir.Layers(builtIn, datadir.Folder(from), sub)
	if bad, ok := errors.AsType[*datadir.Fault](err); ok {
		return nil, &data.Error{File: bad.Path, Problem: bad.Err.Error()}
	}
	return files, err
}

// Decode reads a file over whatever into holds.
func Decode[T any](f datadir.File, into *T) error {
	text, err := f.Text()
	if err != nil {
		return &data.Error{File: f.Path, Problem: err.Error()}
	}
	return data.Decode(f.Path, bytes.NewReader(lowerNames(text)), into)
}

var songNotes = regexp.MustCompile(`^(?s)(?i:notes)["']?\s*=\s*(""".*?"""|'''.*?'''|"[^"]*"|'[^']*')`)

// lowerNames puts all but a song's notes in lower case, as tuning has its names.
// [data.Decode] alone would take a kind K9 for a note. Bytes that are not UTF-8
// stay, for it to report.
func lowerNames(text []byte) []byte {
	const key = "notes"
	lower := make([]byte, 0, len(text))
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		// Searching the whole text with the pattern takes longer than decoding it.
		if (r == 'n' || r == 'N') && len(text) > len(key) && bytes.EqualFold(text[:len(key)], []byte(key)) {
			size = max(size, len(songNotes.Find(text)))
		}
		if size < len(key) && unicode.IsUpper(r) {
			lower = utf8.AppendRune(lower, unicode.ToLower(r))
		} else {
			lower = append(lower, text[:size]...)
		}
		text = text[size:]
	}
	return lower
}

// Locate returns the error of a key, placed in the last of the files that spell
// out the most of it.
func Locate(key, problem string, files ...datadir.File) error {
	located := &data.Error{Key: key, Problem: problem}
	most := 0
	for _, f := range files {
		if line, found := tomlkey.Find(f.Keys(), key); len(found) >= most {
			located.File, located.Line, most = f.Path, line, len(found)
		}
	}
	return located
}
