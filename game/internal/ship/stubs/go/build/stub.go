// Package build finds no package. Ebitengine looks for its own source to word a
// log line, and a page has none.
package build

import "errors"

type (
	Context    struct{}
	Package    struct{ Dir string }
	ImportMode uint
)

const FindOnly ImportMode = 1

var Default Context

func (*Context) Import(path, srcDir string, mode ImportMode) (*Package, error) {
	return nil, errors.ErrUnsupported
}
