package timeline

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
)

func TestLongRecordingKeepsEveryMark(t *testing.T) {
	l := newBrawl(endless...)
	play(l, 2400)
	w := must(Watch(saved(l)))
	if !slices.EqualFunc(w.Marks(), l.Marks(), func(a, b Mark) bool { return a.Tick == b.Tick && a.Type == b.Type }) || w.Notice() != "" {
		t.Errorf("it has %d marks of %d, and the notice %q", len(w.Marks()), len(l.Marks()), w.Notice())
	}
}

func TestCutOrDamagedRecordingPlaysWithANotice(t *testing.T) {
	l := newBrawl(endless...)
	hashes := play(l, 900)
	text := string(must(io.ReadAll(must(gzip.NewReader(saved(l))))))

	cut := must(Watch(strings.NewReader(text[:strings.Index(text, `{"tick":731,`)+50])))
	if want := "This recording is cut off. It plays up to 0:12."; cut.Notice() != want || cut.Seed() != l.Seed() {
		t.Errorf("the seed is %d, and the notice %q", cut.Seed(), cut.Notice())
	}
	if cut.Seek(900); must(cut.Revive()).Hash() != hashes[730] {
		t.Error("revived at its end, it is another fight")
	}

	for l.Seek(700); len(l.Frame().Events) > 0; {
		l.Forward()
	}
	tick, spoilt := l.Frame().Tick, []byte(text)
	line := spoilt[bytes.Index(spoilt, fmt.Appendf(nil, `{"tick":%d,`, tick)):]
	line[bytes.Index(line, []byte(`"x":`))+4] = '?'
	damaged := must(Watch(bytes.NewReader(spoilt)))
	for damaged.Forward() {
	}
	if !strings.Contains(damaged.Notice(), fmt.Sprint("Tick ", tick)) || damaged.Frame().Tick != 900 {
		t.Errorf("it stops at tick %d, with the notice %q", damaged.Frame().Tick, damaged.Notice())
	}
}
