// Package printer prints nothing. Ebitengine rewrites a shader that counts in
// texels, and all of its own and of the game's count in pixels.
package printer

import (
	"errors"
	"go/token"
	"io"
)

func Fprint(io.Writer, *token.FileSet, any) error {
	return errors.New("in a page, a shader must start with //kage:unit pixels")
}
