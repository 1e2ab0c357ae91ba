package invention

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"outnumbered/data"
	"outnumbered/internal/datadir"
	"outnumbered/internal/tomlkey"
)

// token is a part of a key, or a string, and where a file has it.
type token struct {
	text  string
	at    unstable.Range
	isKey bool
}

// leaf is a key from the root of its file, and the strings in its value.
type leaf struct{ key, strings []token }

func (l leaf) dotted() string {
	var parts []string
	for _, t := range l.key {
		parts = append(parts, strings.ToLower(t.text))
	}
	return strings.Join(parts, ".")
}

// leavesOf lists a file's headers and values, as far as it can be read.
func leavesOf(text []byte) (leaves []leaf) {
	keyOf := func(under []token, n *unstable.Node) []token {
		key := slices.Clone(under)
		for parts := n.Key(); parts.Next(); {
			key = append(key, token{string(parts.Node().Data), parts.Node().Raw, true})
		}
		return key
	}
	var visit func(key []token, value *unstable.Node)
	visit = func(key []token, value *unstable.Node) {
		l := leaf{key: key}
		if value.Kind == unstable.String {
			l.strings = []token{{text: string(value.Data), at: value.Raw}}
		}
		leaves = append(leaves, l)
		for inner := value.Children(); inner.Next(); {
			if n := inner.Node(); n.Kind == unstable.KeyValue {
				visit(keyOf(key, n), n.Value())
			} else {
				visit(key, n)
			}
		}
	}
	var parser unstable.Parser
	var header []token
	for parser.Reset(text); parser.NextExpression(); {
		switch n := parser.Expression(); n.Kind {
		case unstable.Table, unstable.ArrayTable:
			header = keyOf(nil, n)
			leaves = append(leaves, leaf{key: header})
		case unstable.KeyValue:
			visit(keyOf(header, n), n.Value())
		}
	}
	return leaves
}

// renameInFile changes only the words that name an entry, so that a room keeps its comments and its layout.
func renameInFile(file string, text []byte, e Entry, name string) []byte {
	changed := map[token]string{}
	set := func(t token, to string) {
		if !strings.EqualFold(to, t.text) {
			changed[t] = to
		}
	}
	for _, l := range leavesOf(text) {
		switch path.Dir(file) {
		case datadir.Scenarios:
			renameInRoom(l, e, name, set)
		case datadir.Looks:
			if table := strings.ToLower(l.key[0].text); len(l.key) > 1 && strings.EqualFold(l.key[1].text, e.Name) && (table == e.Table || table == "look" && e.Table == Kinds) {
				set(l.key[1], name)
			}
		}
	}
	var tokens []token
	for t := range changed {
		tokens = append(tokens, t)
	}
	slices.SortFunc(tokens, func(a, b token) int { return int(b.at.Offset) - int(a.at.Offset) })
	for _, t := range tokens {
		written := strconv.Quote(changed[t])
		if t.isKey && tomlkey.IsBare(changed[t]) {
			written = changed[t]
		}
		text = slices.Concat(text[:t.at.Offset], []byte(written), text[t.at.Offset+t.at.Length:])
	}
	return text
}

func renameInRoom(l leaf, e Entry, name string, set func(token, string)) {
	switch key := l.dotted(); {
	case strings.HasPrefix(key, "legend."), key == "arena.boss":
		for _, t := range l.strings {
			set(t, renameInWords(t.text, e, name))
		}
	case strings.HasPrefix(key, "wave.enemies.") && len(l.key) == 3:
		set(l.key[2], renameInWords(l.key[2].text, e, name))
	case strings.HasPrefix(key, "set."):
		key = strings.TrimPrefix(key, "set.")
		mended, _ := data.Renamed(key, data.Value{}, e.String(), name)
		parts := strings.Split("set."+mended, ".")
		for _, t := range l.key { // one in quotes may hold several parts
			n := strings.Count(t.text, ".") + 1
			set(t, strings.Join(parts[:n], "."))
			parts = parts[n:]
		}
		for _, t := range l.strings {
			_, v := data.Renamed(key, data.Typed(t.text), e.String(), name)
			set(t, v.Plain())
		}
	}
}

// renameInWords is for those of a legend or a wave, such as "elite thug" or "zone fan".
func renameInWords(words string, e Entry, name string) string {
	fields := strings.Fields(strings.ToLower(words))
	_, isFixture := data.ParseFixture(words)
	if len(fields) == 0 || fields[len(fields)-1] != e.Name || isFixture && fields[0] != e.Table || !isFixture && e.Table != Kinds {
		return words
	}
	return strings.Join(append(fields[:len(fields)-1], name), " ")
}
