package main

import (
	"bytes"
	"slices"
	"testing"
)

func wasmModule(data ...byte) []byte {
	before, after := []byte("\x00asm\x01\x00\x00\x00\x05\x03\x01\x00\x01"), []byte("\x00\x02\x01x")
	return slices.Concat(appendSized(append(before, dataSection), data), after)
}

func TestJoinedSegmentsFillMemoryAsTheyDidApart(t *testing.T) {
	apart := wasmModule(3,
		0, i32Const, 0x80, 0x01, endExpr, 2, 'c', 'd',
		0, i32Const, 2, endExpr, 1, 'a',
		0, i32Const, 5, endExpr, 1, 'b')
	memory := make([]byte, 130)
	memory[2], memory[5], memory[128], memory[129] = 'a', 'b', 'c', 'd'
	want := wasmModule(append([]byte{1, 0, i32Const, 0, endExpr, 0x82, 0x01}, memory...)...)
	if got, err := joinSegments(apart); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %x and %v, want %x", got, err, want)
	}
}

func TestAModuleThatIsNotUnderstoodIsRefused(t *testing.T) {
	for name, wasm := range map[string][]byte{
		"a passive segment":   wasmModule(1, 1, 3, 'a', 'b', 'c'),
		"a segment cut short": wasmModule(1, 0, i32Const, 2, endExpr, 9, 'a'),
		"a section cut short": wasmModule(0)[:12],
	} {
		if _, err := joinSegments(wasm); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}
