package layer

import (
	"io"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// lineOf returns the line of a valid TOML file on which a key is written, or
// failing that the nearest table or list that holds it.
func lineOf(file io.Reader, key string) int {
	text, err := io.ReadAll(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return 0
	}
	index := lineIndex{offsets: map[string]uint32{}}
	index.read(text)
	for ; key != ""; key = key[:max(strings.LastIndexAny(key, ".["), 0)] {
		if offset, ok := index.offsets[key]; ok {
			return 1 + strings.Count(string(text[:offset]), "\n")
		}
	}
	return 0
}

// lineIndex is where in a file each key first appears.
type lineIndex struct{ offsets map[string]uint32 }

func (x lineIndex) read(text []byte) {
	var parser unstable.Parser
	parser.Reset(text)
	table, entries := "", map[string]int{}
	for parser.NextExpression() {
		switch node := parser.Expression(); node.Kind {
		case unstable.Table:
			table = x.key("", node)
		case unstable.ArrayTable:
			list := x.key("", node)
			table = item(list, entries[list])
			entries[list]++
		case unstable.KeyValue:
			x.value(x.key(table, node), node.Value())
		}
	}
}

// key notes each part of a dotted key, and returns the whole of it.
func (x lineIndex) key(key string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next(); {
		key = join(key, string(parts.Node().Data))
		if _, seen := x.offsets[key]; !seen {
			x.offsets[key] = parts.Node().Raw.Offset
		}
	}
	return key
}

func (x lineIndex) value(key string, node *unstable.Node) {
	children := node.Children()
	for i := 0; children.Next(); i++ {
		if child := children.Node(); child.Kind == unstable.KeyValue {
			x.value(x.key(key, child), child.Value())
		} else {
			x.value(item(key, i), child)
		}
	}
}
