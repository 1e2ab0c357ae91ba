package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Of WebAssembly's binary format.
const (
	headerSize  = 8
	dataSection = 11
	i32Const    = 0x41
	endExpr     = 0x0b
)

var errWasm = errors.New("this Go writes WebAssembly in a form that is not known here")

// joinSegments rewrites a module's data as one segment. Go's linker cuts it into
// 100,000 so as to leave out zeros, but their addresses gzip far worse than zeros do.
func joinSegments(wasm []byte) ([]byte, error) {
	module := decoder{rest: wasm}
	joined := slices.Clone(module.bytes(headerSize))
	for len(module.rest) > 0 {
		id := module.number()
		section := module.bytes(module.number())
		if id == dataSection {
			memory, err := initialMemory(section)
			if err != nil {
				return nil, err
			}
			section = appendSized([]byte{1, 0, i32Const, 0, endExpr}, memory) // one segment, in memory 0 at address 0
		}
		joined = appendSized(append(joined, byte(id)), section)
	}
	return joined, module.err
}

// initialMemory returns what a data section puts in memory.
func initialMemory(section []byte) (memory []byte, err error) {
	d := decoder{rest: section}
	for n := d.number(); n > 0 && d.err == nil; n-- {
		mode, opcode, address, last := d.number(), d.number(), d.number(), d.number()
		if mode != 0 || opcode != i32Const || last != endExpr {
			return nil, errWasm
		}
		content := d.bytes(d.number())
		memory = append(memory, make([]byte, max(address+len(content)-len(memory), 0))...)
		copy(memory[address:], content)
	}
	return memory, d.err
}

func appendSized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// decoder has nothing left after its first error.
type decoder struct {
	rest []byte
	err  error
}

func (d *decoder) number() int {
	value, size := binary.Uvarint(d.rest)
	if size <= 0 {
		d.rest, d.err = nil, errWasm
		return 0
	}
	d.rest = d.rest[size:]
	return int(value)
}

func (d *decoder) bytes(n int) (taken []byte) {
	if n > len(d.rest) {
		d.rest, d.err = nil, errWasm
		return nil
	}
	taken, d.rest = d.rest[:n], d.rest[n:]
	return taken
}
