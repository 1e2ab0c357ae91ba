package tune

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Range is a key, and the values that the search may give it.
type Range struct {
	Key       string
	Low, High float64
}

// UnmarshalText reads KEY=LOW..HIGH.
func (r *Range) UnmarshalText(text []byte) error {
	key, ends, _ := strings.Cut(string(text), "=")
	low, high, cut := strings.Cut(ends, "..")
	if r.Key = clean(key); r.Key == "" || !cut || strings.Contains(ends, "...") || strings.ContainsAny(ends, "=") {
		return fmt.Errorf("must be one KEY=LOW..HIGH, such as director.wait=0.6..2, not %.80q", text)
	}
	var errLow, errHigh error
	r.Low, errLow = ParseNumber(low)
	r.High, errHigh = ParseNumber(high)
	for _, err := range []error{errLow, errHigh, r.ordered()} {
		if err != nil {
			return fmt.Errorf("%.80s: %w", r.Key, err)
		}
	}
	return nil
}

func (r Range) ordered() error {
	switch {
	case r.Low > r.High:
		return fmt.Errorf("the low end comes first, as in %s..%s", Number(r.High), Number(r.Low))
	case r.Low == r.High:
		return fmt.Errorf("both ends are %s, which leaves nothing to vary", Number(r.Low))
	}
	return nil
}

func (r Range) String() string { return r.Key + "=" + Number(r.Low) + ".." + Number(r.High) }

// Wish is how often a model of a player should win.
type Wish struct {
	Bot     string
	Percent float64
}

// UnmarshalText reads BOT=PERCENT, with or without the sign.
func (w *Wish) UnmarshalText(text []byte) (err error) {
	bot, percent, cut := strings.Cut(string(text), "=")
	if w.Bot = clean(bot); w.Bot == "" || !cut || strings.Contains(percent, "=") {
		return fmt.Errorf("must be one BOT=PERCENT, such as regular=70, not %.80q", text)
	}
	if w.Percent, err = ParseNumber(strings.TrimSuffix(strings.TrimSpace(percent), "%")); err == nil {
		err = w.possible()
	}
	if err != nil {
		return fmt.Errorf("%.80s: %w", w.Bot, err)
	}
	return nil
}

func (w Wish) possible() error {
	switch {
	case w.Percent > 0 && w.Percent < 1:
		return fmt.Errorf("a wish is a percentage, so write %.4g, not %s; under 1%% only 0 is taken", 100*w.Percent, Number(w.Percent))
	case !(w.Percent >= 0 && w.Percent <= 100):
		return fmt.Errorf("a wish is a percentage from 0 to 100, not %g", w.Percent)
	}
	return nil
}

func (w Wish) String() string { return w.Bot + "=" + Number(w.Percent) }

func clean(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// ParseNumber reads a finite number as a person types it.
func ParseNumber(text string) (float64, error) {
	text = strings.TrimSpace(text)
	n, err := strconv.ParseFloat(text, 64)
	if err == nil && !math.IsNaN(n) && !math.IsInf(n, 0) {
		return n, nil
	}
	if text == "" {
		return 0, errors.New("a number is missing")
	}
	if _, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64); err == nil && strings.Contains(text, ",") {
		return 0, fmt.Errorf("a number takes a decimal point, not the comma of %.40q", text)
	}
	return 0, fmt.Errorf("%.40q is not a number", text)
}

// Number writes a value with no exponent and no spare zeros.
func Number(n float64) string { return strconv.FormatFloat(n+0, 'f', -1, 64) }
