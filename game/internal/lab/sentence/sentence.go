// Package sentence words an effect: "on a perfect parry, give the attacker burning".
//
//	book := sentence.For(tuning)
//	fmt.Println(book.Of("riposte_cut"))
//
// A sentence is an order to the effect's owner. It is made of phrases, each of
// which knows the key that it words, so that a click on one can change that key.
package sentence

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"outnumbered/data"
)

// Phrase is some words, with the spaces and commas before them.
type Phrase struct {
	Text string
	Key  string // the field of the effect that it words, or "" if it only joins others
}

// Sentence is phrases in order.
type Sentence []Phrase

func (s Sentence) String() string {
	var text strings.Builder
	for _, p := range s {
		text.WriteString(p.Text)
	}
	return text.String()
}

// Part is one of the questions that an effect answers.
type Part struct {
	Title string
	Keys  []string
}

// Parts holds every field of an effect, but for extends.
var Parts = []Part{
	{"When", strings.Fields("on beat every delay")},
	{"If", strings.Fields("with perfect while has below chance nth cooldown")},
	{"To whom", strings.Fields("to around within arc only pick count")},
	{"What", strings.Fields("hurt share poise stun floors push heal raise status stacks clears spirit stamina shot zone haunt then hitbox dash move summon prop rouse cap tied ends")},
}

// writer words one effect, where one carrier lists it.
type writer struct {
	*data.Effect
	carrier
	said Sentence
}

func write(e *data.Effect, c carrier) Sentence {
	w := &writer{Effect: e, carrier: c}
	w.when()
	w.conditions()
	w.join(", ")
	if e.Delay > 0 && !w.inZone() {
		w.say("delay", "wait %s", seconds(e.Delay))
		w.join(", then ")
	}
	w.deeds()
	return w.said
}

func (w *writer) say(key, format string, args ...any) {
	w.said = append(w.said, Phrase{fmt.Sprintf(format, args...), key})
}

func (w *writer) join(text string) { w.said = append(w.said, Phrase{Text: text}) }

func number(n float64) string { return strconv.FormatFloat(math.Round(1000*n)/1000, 'f', -1, 64) }

func seconds(s data.Seconds) string { return number(float64(s)) + " s" }

func percent(share float64) string { return number(100*share) + "%" }

func counted(n float64, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return number(n) + " " + many
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return strconv.Itoa(n) + suffix
}

// series writes "a, b and c", or with another word before the last.
func series(items []string, word string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + word + " " + items[last]
}
