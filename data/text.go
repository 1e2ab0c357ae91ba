package data

import (
	"bytes"
	"cmp"
	"io"
	"regexp"
	"unicode/utf8"

	"outnumbered/internal/datadir"
)

func readText(file string, r io.Reader) ([]byte, error) {
	text, err := datadir.Text(r)
	if err != nil {
		return nil, &Error{File: file, Problem: err.Error()}
	}
	return text, nil
}

var (
	keyOfLine    = regexp.MustCompile(`^\s*([\w.-]+)\s*=`)
	decimalComma = regexp.MustCompile(`(^|=)\s*-?\d+,\d`)
)

// lookalikes are what a word processor or a web page puts in text that is copied from it.
var lookalikes = []struct{ runes, problem string }{
	{"\x00", "the file holds zero bytes; save it as UTF-8, or as UTF-16 with a byte-order mark"},
	{"\r", "the lines end in carriage returns alone; save the file with Unix or Windows line ends"},
	{"`", "the line holds a backtick; leave out the ``` round a copied example, and put text in straight quotes"},
	{"\u00a0", "the line holds a no-break space; type a plain one"},
	{"“”‘’", `text takes straight quotes, as in "thug"`},
}

const commaProblem = "a number takes a decimal point, not a comma"

// syntaxError adds to the parser's complaint what the line itself shows.
func syntaxError(file string, text []byte, line int, problem string) *Error {
	e := &Error{File: file, Line: line, Problem: problem}
	if lines := bytes.Split(text, []byte("\n")); line >= 1 && line <= len(lines) {
		if key := keyOfLine.FindSubmatch(lines[line-1]); key != nil {
			e.Key = string(key[1])
		}
		e.Problem = cmp.Or(unquotedName(string(lines[line-1])), problem)
		if decimalComma.Match(lines[line-1]) {
			e.Problem = commaProblem
		}
		if !utf8.Valid(lines[line-1]) {
			e.Problem = "the file is not in UTF-8; save it as that"
		}
		code, _, _ := bytes.Cut(lines[line-1], []byte(" # "))
		for _, l := range lookalikes {
			if bytes.ContainsAny(code, l.runes) {
				e.Problem = l.problem
			}
		}
	}
	return e
}
