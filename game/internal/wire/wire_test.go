package wire

import (
	"bytes"
	"strings"
	"testing"
)

func FuzzMessage(f *testing.F) {
	f.Add([]byte{})
	f.Add([]byte{byte(Input), 1})
	f.Add(Message{Kind: Input, From: 2, Epoch: 3, Body: []byte("jab")}.Bytes())
	f.Add(Message{Kind: Input, Body: make([]byte, Input.Largest()+1)}.Bytes())
	f.Fuzz(func(t *testing.T, text []byte) {
		m, err := Parse(text)
		if err == nil && (!bytes.Equal(m.Bytes(), text) || len(m.Body) > m.Kind.Largest() || len(text) > LargestMessage) {
			t.Errorf("%q was read as %v", text, m)
		}
	})
}

func FuzzCode(f *testing.F) {
	for _, typed := range []string{"", " bcdf–ghjk ", "room_1", "a&b=c", "É", strings.Repeat("A", longestCode+1)} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		code, err := ParseCode(typed)
		if err != nil {
			return
		}
		again, _ := ParseCode(Spell(code))
		if again != code || len(code) > longestCode || strings.Trim(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") != "" {
			t.Errorf("%q was read as %q, and then as %q", typed, code, again)
		}
	})
}

func TestACodeMayBeTypedAnyHow(t *testing.T) {
	if code, err := ParseCode(" bcdf–Ghjk\n"); Spell(code) != "BCDF-GHJK" {
		t.Errorf("got %q and %v", code, err)
	}
}
