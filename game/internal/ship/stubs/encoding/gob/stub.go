// Package gob codes nothing. Ebitengine speaks it to a host that runs the game
// over a socket, which a page cannot open.
package gob

import (
	"errors"
	"io"
)

type (
	Encoder struct{}
	Decoder struct{}
)

func NewEncoder(io.Writer) *Encoder { return nil }
func NewDecoder(io.Reader) *Decoder { return nil }

func (*Encoder) Encode(any) error { return errors.ErrUnsupported }
func (*Decoder) Decode(any) error { return errors.ErrUnsupported }
