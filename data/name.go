package data

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"outnumbered/internal/tomlkey"
)

// breaksName reports whether a name cannot hold the character. A name must be one
// word of a legend or a wave, and one part of a dotted key.
func breaksName(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '_' && r != '-'
}

func isWord(s string) bool { return s != "" && !strings.ContainsFunc(s, breaksName) }

// accepts reports whether an entry of the table may have the name.
func (t *table) accepts(name string) bool {
	words := strings.Split(name, ".")
	return len(words) == t.depth() && !slices.ContainsFunc(words, func(word string) bool { return !isWord(word) })
}

// depth is how many parts of a dotted key an entry's name takes.
func (t *table) depth() int { return strings.Count(t.name, ".") + 1 }

// nameProblem words the rule that a name breaks.
func (t *table) nameProblem(name string) string {
	rule := "is one word of letters, digits, _ and -, with no spaces or dots"
	if t.depth() > 1 {
		rule = "is two words of letters, digits, _ and -, with a dot between them and no spaces, such as thug.jab"
	}
	problem := fmt.Sprintf("%.60q cannot be the name of a %s, which %s", name, t.noun, rule)
	words := strings.SplitN(name, ".", t.depth())
	for i, word := range words {
		words[i] = strings.Trim(strings.Join(strings.FieldsFunc(word, breaksName), "_"), "_")
	}
	if mended := strings.Join(words, "."); t.accepts(mended) {
		problem += fmt.Sprintf("; try %.60q", mended)
	}
	return problem
}

// misnamed returns the problem of a key that is unknown only for the name in it,
// or else "".
func (r *resolver) misnamed(dotted string) string {
	for _, t := range tables {
		rest, ok := strings.CutPrefix(dotted, t.prefix+".")
		parts := strings.Split(rest, ".")
		if _, known := r.entries[t.noun][strings.Join(parts[:min(t.depth(), len(parts))], ".")]; !ok || known {
			continue
		}
		for i := 1; i < len(parts); i++ {
			name := strings.Join(parts[:i], ".")
			if _, ok := find(t.keys, strings.Join(parts[i:], ".")); ok && !t.accepts(name) {
				return t.nameProblem(name)
			}
		}
	}
	return ""
}

var (
	quotedOrComment = regexp.MustCompile(`"[^"]*"|'[^']*'|#.*`)
	writtenKey      = regexp.MustCompile(`^\s*\[+\s*(\pL[^\]]*)\]+\s*$|(?:^|[{,])\s*(\pL[^={,]*)=`)
)

// unquotedName returns the problem of a line that is not TOML because of a name
// in one of its keys, or else "".
func unquotedName(line string) string {
	for _, match := range writtenKey.FindAllStringSubmatch(quotedOrComment.ReplaceAllString(line, "_"), -1) {
		parts := strings.Split(match[1]+match[2], ".")
		for i := range parts {
			parts[i] = strings.TrimSpace(parts[i])
		}
		bad := slices.IndexFunc(parts, func(part string) bool { return part != "" && !tomlkey.IsBare(part) })
		if bad < 0 {
			continue
		}
		if isWord(parts[bad]) {
			return fmt.Sprintf("a key with letters beyond A to Z needs quotes, as in %.60q", parts[bad])
		}
		for _, t := range tables {
			if strings.EqualFold(parts[0], t.prefix) && bad <= t.depth() {
				return t.nameProblem(strings.Join(parts[1:min(1+t.depth(), len(parts))], "."))
			}
		}
		if strings.Contains(parts[bad], " ") {
			return fmt.Sprintf(`%.60q has a space; a name takes _ in its place, and a wave's words take quotes, as in "elite thug"`, parts[bad])
		}
	}
	return ""
}
