// Package alert shows a fatal error to whoever has no terminal to read it in, as
// after a double click on Windows.
//
//	stderr := alert.Over(os.Stderr)
//	fmt.Fprintln(stderr, err)
//	stderr.Show()
package alert

import (
	"io"
	"strings"
)

// mostLines keeps a box with a long stack on the screen.
const mostLines = 24

// Stderr is standard error, and keeps what nobody would see there.
type Stderr struct {
	io.Writer
	unseen strings.Builder
	box    func(text string)
}

// Over wraps standard error. Call it before any file is opened, which might be
// given the handle of a console that has been closed.
func Over(stderr io.Writer) *Stderr {
	if !unseen() {
		return &Stderr{Writer: stderr}
	}
	return keeping(box)
}

func keeping(box func(text string)) *Stderr {
	s := &Stderr{box: box}
	s.Writer = &s.unseen
	return s
}

// Show puts the start of what has been kept in a box, and waits until that is closed.
func (s *Stderr) Show() {
	if s.unseen.Len() == 0 {
		return
	}
	lines := strings.Split(strings.ReplaceAll(s.unseen.String(), "\x00", ""), "\n") // a zero would end the text
	s.box(strings.Join(lines[:min(len(lines), mostLines)], "\n"))
}
