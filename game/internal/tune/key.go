package tune

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"

	"outnumbered/data"
)

var ownKey = regexp.MustCompile(`^player\.\d+\.`)

// lookUp returns the key of a range, and its value today, if the range suits it.
func lookUp(r Range, groups []data.Group, t *data.Tuning) (key data.Key, today float64, err error) {
	owner := ownKey.FindString(r.Key)
	var names []string
	for _, g := range groups {
		for _, k := range g.Keys {
			if names = append(names, k.Name); owner+k.Name == r.Key {
				key = k
			}
		}
	}
	if key.Name == "" {
		return key, 0, fmt.Errorf("unknown key; did you mean %q?", owner+data.Nearest(strings.TrimPrefix(r.Key, owner), names))
	}
	key.Name = r.Key
	if err := Variable(key, t); err != nil {
		return key, 0, err
	}
	if err := cmp.Or(Fits(key, r.Low), Fits(key, r.High)); err != nil {
		return key, 0, err
	}
	value, _ := t.Value(key.Name)
	if owner != "" { // only the loader knows which players there are, and what may be their own
		if _, err := t.With("", data.Values{key.Name: value}); err != nil {
			return key, 0, problemOf(err)
		}
	}
	today, _ = value.Number()
	return key, today, nil
}

func problemOf(err error) error {
	if bad, ok := errors.AsType[*data.Error](err); ok {
		return errors.New(bad.Problem)
	}
	return err
}

// Variable returns an error for a key that a search may not vary.
func Variable(k data.Key, t *data.Tuning) error {
	if strings.HasPrefix(strings.TrimPrefix(k.Name, "base."), "bot.") {
		return errors.New("this key is part of a model of a player, so it would change the measure and not the game")
	}
	value, _ := t.Value(k.Name)
	if _, isNumber := value.Number(); !isNumber {
		return fmt.Errorf("only a number can be varied, and this key takes %s", k.Allowed())
	}
	return nil
}

// Fits returns an error for a number that cannot be an end of a key's range.
func Fits(k data.Key, end float64) error {
	if !(end >= k.Min && end <= k.Max) || k.Whole() && end != math.Trunc(end) {
		return fmt.Errorf("each end must be %s, not %g", k.Allowed(), end)
	}
	return nil
}

// finest returns the smallest step that is worth taking in a key, or 0 if any may be.
func finest(k data.Key) float64 {
	switch {
	case k.Whole():
		return 1
	case k.Unit == "s":
		return 0.01 // the rules round to a sixtieth
	}
	return 0
}

// Suggest returns a range to start from: half of a key's value to twice it, as far as the key allows.
func Suggest(k data.Key, today float64) Range {
	low, high := min(today/2, today*2), max(today/2, today*2)
	switch {
	case today == 0:
		low, high = max(k.Min/4, -10), min(k.Max/4, 10)
		if k.Max <= 1 {
			high = k.Max
		}
	case !k.Whole():
		low, high = roundTo(low, stepUnder(math.Abs(low)/5)), roundTo(high, stepUnder(math.Abs(high)/5))
	}
	if k.Whole() {
		low, high = math.Floor(low), math.Ceil(high)
	}
	return Range{k.Name, max(low, k.Min), min(high, k.Max)}
}
