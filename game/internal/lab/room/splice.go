package room

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"outnumbered/internal/tomlkey"
)

// splice returns the source with some text in place of a stretch.
func (s source) splice(from, to int, text string) source {
	if s.err != nil {
		return s
	}
	return scan(slices.Concat(s.text[:from], []byte(text), s.text[to:]))
}

// set gives a key a value, spelled as TOML. A new key joins its table however that is written.
func (s source) set(value string, parts ...string) source {
	key := keyOf(parts...)
	if i := s.find(key); i >= 0 && s.entries[i].form != header {
		return s.splice(s.entries[i].value, s.entries[i].end, value)
	}
	table, depth := top, 0
	for n := 1; n < len(parts); n++ {
		if i := s.find(keyOf(parts[:n]...)); i >= 0 && (s.entries[i].form == header || s.entries[i].form == inline) {
			table, depth = i, n
		}
	}
	dotted := slices.ContainsFunc(s.entries, func(e entry) bool { return e.form != header && e.in == top && e.within(keyOf(parts[0])) })
	if table == top && len(parts) > 1 && !dotted {
		return s.addTable("[" + parts[0] + "]" + s.newline() + spellKey(parts[1:]) + " = " + value)
	}
	return s.addPair(table, spellKey(parts[depth:])+" = "+value, keyOf(parts[:len(parts)-1]...))
}

// addPair writes a pair in a table, after the last of its kin there.
func (s source) addPair(table int, pair, kin string) source {
	last, lastKin, beforeMap := -1, -1, -1
	for i, e := range s.entries {
		if e.in != table || e.form == header {
			continue
		}
		if e.key == mapKey {
			beforeMap = last
		}
		if last = i; e.within(kin) {
			lastKin = i
		}
	}
	switch {
	case table != top && s.entries[table].form == inline && last < 0:
		at := s.entries[table].value + 1
		if s.text[at] == '}' {
			pair += " "
		}
		return s.splice(at, at, " "+pair)
	case table != top && s.entries[table].form == inline:
		return s.splice(s.entries[last].end, s.entries[last].end, ", "+pair)
	case lastKin >= 0:
		return s.addLine(lastKin, pair)
	case table == top && beforeMap >= 0:
		return s.addLine(beforeMap, pair)
	case table == top:
		at := s.lineStart(s.get(mapKey).start)
		return s.splice(at, at, pair+s.newline())
	}
	return s.addLine(max(last, table), pair)
}

// addLine writes a line under an entry, indented as that is.
func (s source) addLine(under int, line string) source {
	e := s.entries[under]
	at := s.lineEnd(e.end)
	return s.splice(at, at, s.newline()+string(s.text[s.lineStart(e.start):e.start])+line)
}

// addTable writes a header and its lines before the waves, which by custom come last.
func (s source) addTable(lines string) source {
	if i := slices.IndexFunc(s.entries, func(e entry) bool { return e.form == header && e.within(waveKey) }); i >= 0 {
		at := s.withComments(i)
		return s.splice(at, at, lines+s.newline()+s.newline())
	}
	return s.append(lines)
}

func (s source) append(lines string) source {
	end := s.newline()
	for n := 1; n <= 2; n++ {
		if !bytes.HasSuffix(s.text, []byte(strings.Repeat(end, n))) {
			lines = end + lines
		}
	}
	return s.splice(len(s.text), len(s.text), lines+end)
}

// withComments returns the start of the comments that stand right above a header, or else of its line.
func (s source) withComments(i int) int {
	limit := 0 // a map's rows start with # too
	for _, e := range s.entries[:i] {
		limit = max(limit, e.end)
	}
	at := s.lineStart(s.entries[i].start)
	for at > 0 {
		above := s.lineStart(at - 1)
		if above < limit || !bytes.HasPrefix(bytes.TrimLeft(s.text[above:at], blanks), []byte("#")) {
			break
		}
		at = above
	}
	return at
}

// remove takes out a key, and all that lies under it. A comment at the end of one of its lines goes too.
func (s source) remove(key string) source {
	for i, e := range slices.Backward(s.entries) { // which leaves the places of those before it as they were
		switch {
		case !e.within(key) || s.err != nil:
		case e.in != top && s.entries[e.in].form != header:
			s = s.removeItem(s.entries[i])
		case e.form == header:
			s = s.removeLines(s.lineStart(e.start), e.end)
		default:
			s = s.splice(s.lineStart(e.start), s.nextLine(s.entries[i].end), "")
		}
	}
	return s
}

// removeLines takes out the lines of a table, and the blank one that set it apart.
func (s source) removeLines(from, last int) source {
	to := s.nextLine(last)
	blank := func(from, to int) bool { return len(bytes.TrimSpace(s.text[from:to])) == 0 }
	if from > 0 && blank(s.lineStart(from-1), from) && blank(to, s.nextLine(to)) {
		from = s.lineStart(from - 1)
	}
	return s.splice(from, to, "")
}

// removeItem takes an entry, and one comma, out of braces or brackets.
func (s source) removeItem(e entry) source {
	from, to, between := e.start, e.end, ""
	before := bytes.TrimRight(s.text[:from], blanks)
	if comma := s.pastFiller(to); s.text[comma] == ',' {
		between = strings.TrimLeft(string(s.text[to:comma]), blanks)
		to = len(s.text) - len(bytes.TrimLeft(s.text[comma+1:], blanks))
	} else if bytes.HasSuffix(before, []byte(",")) {
		from = len(before) - 1
	}
	if bytes.HasSuffix(before, []byte("\n")) && between == "" && to == s.lineEnd(to) {
		from, to = len(before), s.nextLine(to)
	}
	return s.splice(from, to, between)
}

// setText is set for a string. One in single quotes stays so if it can.
func (s source) setText(text string, parts ...string) source {
	text = strings.ToValidUTF8(text, "\uFFFD")
	switch e := s.get(keyOf(parts...)); {
	case e.key != "" && e.content == text:
		return s
	case e.key != "" && s.text[e.value] == '\'' && !strings.ContainsFunc(text, func(r rune) bool { return r == '\'' || unicode.IsControl(r) }):
		return s.set("'"+text+"'", parts...)
	}
	return s.set(quote(text), parts...)
}

func quote(text string) string { return `"` + escape(text) + `"` }

// escape is for TOML, which lacks some of the escapes of strconv.Quote.
func escape(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			b.WriteByte('\\')
			b.WriteRune(r)
		case unicode.IsControl(r):
			fmt.Fprintf(&b, `\u%04X`, r)
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

func quoteAll(names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = quote(name)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func spellKey(parts []string) string {
	parts = slices.Clone(parts)
	for i, part := range parts {
		if !tomlkey.IsBare(part) {
			parts[i] = quote(part)
		}
	}
	return strings.Join(parts, ".")
}
