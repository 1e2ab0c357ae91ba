package room

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const waveKey = "wave"

// Wave is its groups, in the order of writing.
type Wave []Group

// Group is so many of one recruit.
type Group struct {
	Words string
	Count int
}

// Size returns how many come in the wave.
func (w Wave) Size() (n int) {
	for _, g := range w {
		n += g.Count
	}
	return n
}

// Count returns how many of a recruit do.
func (w Wave) Count(words string) int {
	if i := w.find(words); i >= 0 {
		return w[i].Count
	}
	return 0
}

func (w Wave) find(words string) int {
	if i := slices.IndexFunc(w, func(g Group) bool { return g.Words == words }); i >= 0 {
		return i
	}
	return slices.IndexFunc(w, func(g Group) bool { return sameWords(g.Words, words) })
}

func (w Wave) spell() string {
	var pairs []string
	for _, g := range w {
		pairs = append(pairs, fmt.Sprintf("%s = %d", spellKey([]string{g.Words}), g.Count))
	}
	return "enemies = { " + strings.Join(pairs, ", ") + " }"
}

func keyOfWave(i int) string { return keyOf(waveKey, strconv.Itoa(i+1)) }

// Waves returns them in the order in which they come.
func (r *Room) Waves() (waves []Wave) {
	for _, e := range r.src.entries {
		parts := strings.SplitN(e.key, ".", 4)
		if len(parts) < 2 || parts[0] != waveKey {
			continue
		}
		n, _ := strconv.Atoi(parts[1])
		if n == len(waves)+1 {
			waves = append(waves, nil)
		}
		if n >= 1 && n <= len(waves) && len(parts) == 4 && parts[2] == "enemies" && e.form == plain {
			waves[n-1] = append(waves[n-1], Group{parts[3], wholeNumber(e.content)})
		}
	}
	return waves
}

// SetCount says how many of a recruit come in a wave, counted from 0. With none the
// recruit leaves the wave, and a wave that is left with nobody is removed.
func (r *Room) SetCount(i int, words string, count int) *Room {
	wave := r.Waves()[i]
	at := wave.find(words)
	if at >= 0 {
		words = wave[at].Words
	}
	parts := []string{waveKey, strconv.Itoa(i + 1), "enemies", words}
	switch {
	case count > 0 && len(wave) == 0 && r.src.find(keyOf(parts[:3]...)) < 0:
		return r.with(r.src.set("{}", parts[:3]...).set(strconv.Itoa(count), parts...))
	case count > 0 && count != wave.Count(words):
		return r.with(r.src.set(strconv.Itoa(count), parts...))
	case count > 0 || at < 0:
		return r
	case len(wave) == 1:
		return r.RemoveWave(i)
	}
	return r.with(r.src.remove(keyOf(parts...)))
}

// AddWave puts a wave after the last.
func (r *Room) AddWave(w Wave) *Room {
	src, spans := r.waveSpans()
	if len(spans) == 0 {
		return r.with(src.remove(waveKey).append("[[wave]]" + src.newline() + w.spell()))
	}
	last, end := src.get(keyOfWave(len(spans)-1)), spans[len(spans)-1].end
	indent := string(src.text[src.lineStart(last.start):last.start])
	if last.form == header {
		line := src.newline() + indent
		return r.with(src.splice(end, end, src.newline()+line+string(src.text[last.start:last.end])+line+w.spell()))
	}
	gap := " "
	if strings.Trim(indent, blanks) == "" {
		gap = src.newline() + indent
	}
	return r.with(src.splice(end, end, ","+gap+"{ "+w.spell()+" }"))
}

// RemoveWave takes away a wave, with its comments.
func (r *Room) RemoveWave(i int) *Room {
	src, spans := r.waveSpans()
	switch {
	case src.get(keyOfWave(i)).form == header:
		return r.with(src.removeLines(spans[i].start, spans[i].end))
	case len(spans) == 1: // the game refuses an empty list
		return r.with(src.remove(waveKey))
	}
	return r.with(src.removeItem(src.get(keyOfWave(i))))
}

// SwapWaves has a wave, with its comments, change places with the next.
func (r *Room) SwapWaves(i int) *Room {
	src, spans := r.waveSpans()
	a, b, text := spans[i], spans[i+1], src.text
	return r.with(src.splice(a.start, b.end, string(slices.Concat(text[b.start:b.end], text[a.end:b.start], text[a.start:a.end]))))
}

type span struct{ start, end int }

// waveSpans returns the stretch of each wave. Waves that have none, since they are
// numbered by hand or scattered, are first written again in the usual form.
func (r *Room) waveSpans() (source, []span) {
	src, waves := r.src, r.Waves()
	if spans, ok := src.spansOfWaves(len(waves)); ok {
		return src, spans
	}
	var lines []string
	for i, w := range waves {
		lines = append(lines, strings.Join(append(src.commentsOn(keyOfWave(i)), "[[wave]]", w.spell()), src.newline()))
	}
	src = src.remove(waveKey)
	for _, wave := range lines {
		src = src.append(wave)
	}
	spans, _ := src.spansOfWaves(len(waves))
	return src, spans
}

func (s source) spansOfWaves(count int) (spans []span, ok bool) {
	for i := range count {
		key := keyOfWave(i)
		first := s.find(key)
		if first < 0 || !s.entries[first].item {
			return nil, false
		}
		after, end := first, 0
		for ; after < len(s.entries) && s.entries[after].within(key); after++ {
			end = max(end, s.entries[after].end)
		}
		if slices.ContainsFunc(s.entries[after:], func(e entry) bool { return e.within(key) }) {
			return nil, false
		}
		if e := s.entries[first]; e.form == header {
			spans = append(spans, span{s.withComments(first), s.lineEnd(end)})
		} else {
			spans = append(spans, span{e.start, e.end})
		}
	}
	return spans, true
}

// commentsOn returns those at the ends of a key's lines.
func (s source) commentsOn(key string) (comments []string) {
	for _, e := range s.entries {
		if rest := bytes.TrimLeft(s.text[e.end:s.lineEnd(e.end)], blanks); e.within(key) && bytes.HasPrefix(rest, []byte("#")) {
			comments = append(comments, string(rest))
		}
	}
	return comments
}
