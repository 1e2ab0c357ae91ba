package lab

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"outnumbered/data"
)

// typing is the last value that was being typed.
type typing struct {
	key       data.Key
	was, text string
}

func fieldOf(k data.Key) string { return "value of " + k.Name }

// typedFor reads a value that may end in its key's unit, as the panel or the help shows that.
func typedFor(k data.Key, text string) data.Value {
	if k.Prose() {
		return data.Text(text)
	}
	for _, unit := range []string{k.Unit, shortUnits[k.Unit], strings.ReplaceAll(k.Unit, "×", "x")} {
		number := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(text)), strings.TrimSpace(unit))
		if n, err := strconv.ParseFloat(strings.TrimSpace(number), 64); err == nil && unit != "" {
			return data.Number(n)
		}
	}
	return data.Typed(text)
}

// halfTyped reports whether a field holds a value that has yet to be entered.
func (l *Lab) halfTyped() bool {
	return l.ui.Focused(fieldOf(l.typing.key)) && l.typing.text != l.typing.was
}

// enterTyped ends any typing as Enter would. The help box may be about to move
// on, so a value that is refused gets a message.
func (l *Lab) enterTyped() {
	switch name, text := l.ui.Blur(); {
	case name == searchField:
		l.tune.query = text
	case name == nameField:
		l.try(l.rename(text))
	case name == fieldOf(l.typing.key) && text != l.typing.was:
		l.set(l.typing.key, typedFor(l.typing.key, text))
		if bad, ok := errors.AsType[*data.Error](l.help.fault); ok {
			l.try(fmt.Errorf("%s is not changed: %s", l.typing.key.Name, bad.Problem))
		}
		l.adopt()
	}
}
