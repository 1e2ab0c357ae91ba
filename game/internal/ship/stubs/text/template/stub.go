// Package template knows only the conditions in Ebitengine's templates of shaders.
// The real one may call any method by its name, so with it the linker keeps every
// exported method of every type.
package template

import (
	"fmt"
	"io"
	"reflect"
	"strings"
)

type Template struct{ text string }

func New(name string) *Template { return &Template{} }

func Must(t *Template, _ error) *Template { return t }

func (*Template) Parse(text string) (*Template, error) { return &Template{text}, nil }

// A choice is an if that has not ended yet.
type choice struct {
	writing bool // the branch in hand
	settled bool // no later branch may be taken
}

// Execute carries out {{if eq .A .B}}, {{else if eq .A .B}}, {{else}} and {{end}},
// where A and B are fields of a struct.
func (t *Template) Execute(w io.Writer, data any) error {
	fields, open := reflect.ValueOf(data), []choice{{writing: true}}
	for rest := t.text; ; {
		text, after, more := strings.Cut(rest, "{{")
		last := &open[len(open)-1]
		if last.writing {
			if _, err := io.WriteString(w, text); err != nil {
				return err
			}
		}
		if !more {
			return nil
		}
		var action string
		action, rest, _ = strings.Cut(after, "}}")
		keyword, operands, compares := strings.Cut(action, " eq .")
		a, b, _ := strings.Cut(operands, " .")
		holds := !compares || fields.FieldByName(a).Equal(fields.FieldByName(b))
		switch keyword {
		case "if":
			open = append(open, choice{writing: last.writing && holds, settled: !last.writing || holds})
		case "else if", "else":
			*last = choice{writing: !last.settled && holds, settled: last.settled || holds}
		case "end":
			open = open[:len(open)-1]
		default:
			return fmt.Errorf("in a page, a template cannot have {{%s}}", action)
		}
	}
}
