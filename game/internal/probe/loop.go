package probe

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"outnumbered/combat"
	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/game/fight"
)

// loop is presses that repeat, whatever happens. Its text is words such as these:
//
//	evade/10         tap evade, and go on 10 ticks after the tap
//	attack+parry/8   tap both
//	attack*40/55     hold attack for 40 of 55 ticks
//	stick:90         hold the stick 90 degrees clockwise of east
//	circle:120       turn the stick once in 120 ticks
type loop struct {
	steps []step
	stick stick
}

type step struct {
	buttons     combat.Buttons
	hold, ticks int // hold is less than ticks, so that the buttons come up
}

// stick is idle if it has no style.
type stick struct {
	style  string
	amount int // degrees, or ticks for a turn
}

const (
	fixed    = "stick"
	circling = "circle"
)

const longestStep = 3600 // ticks

func parseLoop(text string) (l loop, err error) {
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		if style, amount, ok := strings.Cut(word, ":"); ok {
			l.stick.style = style
			l.stick.amount, err = strconv.Atoi(amount)
			if err != nil || (style != fixed && (style != circling || l.stick.amount < 1)) {
				return l, fmt.Errorf("%q is neither stick:DEGREES nor circle:TICKS", word)
			}
			continue
		}
		s, err := parseStep(word)
		if err != nil {
			return l, err
		}
		l.steps = append(l.steps, s)
	}
	if len(l.steps) == 0 {
		return l, fmt.Errorf("the loop %q presses nothing", text)
	}
	return l, nil
}

func parseStep(word string) (s step, err error) {
	press, ticks, _ := strings.Cut(word, "/")
	buttons, hold, _ := strings.Cut(press, "*")
	s.ticks, _ = strconv.Atoi(ticks) // what is not a number is out of range
	s.hold, _ = strconv.Atoi(cmp.Or(hold, "1"))
	if s.hold < 1 || s.ticks <= s.hold {
		return s, fmt.Errorf("%q is not BUTTON/TICKS or BUTTON*HELD/TICKS, with time to let go", word)
	}
	if s.ticks > longestStep {
		return s, fmt.Errorf("%.40q takes more than %d ticks", word, longestStep)
	}
	names, _ := json.Marshal(strings.Split(buttons, "+"))
	err = s.buttons.UnmarshalJSON(names)
	return s, err
}

// mustLoop is for text that is part of the program, or has been checked.
func mustLoop(format string, args ...any) loop {
	l, err := parseLoop(fmt.Sprintf(format, args...))
	if err != nil {
		panic(err)
	}
	return l
}

func (l loop) String() string {
	var words []string
	for _, s := range l.steps {
		held := ""
		if s.hold > 1 {
			held = fmt.Sprint("*", s.hold)
		}
		words = append(words, fmt.Sprintf("%v%s/%d", s.buttons, held, s.ticks))
	}
	if l.stick.style != "" {
		words = append(words, fmt.Sprintf("%s:%d", l.stick.style, l.stick.amount))
	}
	return strings.Join(words, " ")
}

func (l loop) ticks() (n int) {
	for _, s := range l.steps {
		n += s.ticks
	}
	return n
}

// held returns the buttons that are down so many ticks after the loop began.
func (l loop) held(tick int) combat.Buttons {
	tick %= l.ticks()
	for _, s := range l.steps {
		if tick < s.hold {
			return s.buttons
		} else if tick < s.ticks {
			break
		}
		tick -= s.ticks
	}
	return 0
}

// Command reads nothing of the frame but the time.
func (l loop) Command(seen *frame.Frame) combat.Command {
	c := combat.Command{Hold: l.held(seen.Tick)}
	switch amount := l.stick.amount; l.stick.style {
	case fixed:
		c.Move = geom.Heading(float64(amount))
	case circling:
		c.Move = geom.Heading(360 * float64(seen.Tick%amount) / float64(amount))
	}
	return c
}

func (l loop) strategy() strategy {
	text := l.String()
	return strategy{words: "loops " + text, blind: true, loop: text, seat: func(fight.Setup, int) player { return l }}
}
