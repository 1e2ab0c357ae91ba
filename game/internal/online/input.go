package online

import (
	"encoding/binary"

	"outnumbered/combat"
	"outnumbered/game/internal/timeline"
)

// inputs is the body of a [wire.Input]: a member's presses for some ticks in a row.
// It is flags, the first tick as a varint, a check if the flags say so, and the presses.
type inputs struct {
	flags   flags
	first   int
	check   check
	presses []timeline.Press // for each tick, one for each of the member's seats
}

type flags byte

const (
	poorLine flags = 1 << iota // the sender's own
	overdue                    // the sender has waited too long, and asks to go on without those who hold the fight up
	checked
)

// check is the hash of a confirmed tick.
type check struct {
	tick int
	hash uint64
}

// A press with this in its buttons asks the understudy to play that tick.
const understudied combat.Buttons = 1 << 7

const allButtons = combat.Attack | combat.Parry | combat.Evade | combat.Switch | combat.Possess | combat.Ultimate

func (in *inputs) bytes() []byte {
	text := binary.AppendUvarint([]byte{byte(in.flags)}, uint64(in.first))
	if in.flags&checked != 0 {
		text = binary.BigEndian.AppendUint64(binary.AppendUvarint(text, uint64(in.check.tick)), in.check.hash)
	}
	for _, p := range in.presses {
		text = append(text, p[:]...)
	}
	return text
}

// read is the inverse of bytes, and reuses the memory of the presses.
func (in *inputs) read(text []byte) (ok bool) {
	if len(text) == 0 {
		return false
	}
	*in = inputs{flags: flags(text[0]), presses: in.presses[:0]}
	in.first, text, ok = cutTick(text[1:])
	if ok && in.flags&checked != 0 {
		if in.check.tick, text, ok = cutTick(text); !ok || len(text) < 8 {
			return false
		}
		in.check.hash, text = binary.BigEndian.Uint64(text), text[8:]
	}
	for size := len(timeline.Press{}); len(text) >= size; text = text[size:] {
		in.presses = append(in.presses, timeline.Press(text))
	}
	return ok && len(text) == 0
}

func cutTick(text []byte) (tick int, rest []byte, ok bool) {
	const latest = 1 << 30 // 200 days
	n, size := binary.Uvarint(text)
	if size <= 0 || n > latest {
		return 0, nil, false
	}
	return int(n), text[size:], true
}

// commandOf returns what a stranger's press asks of a hero, or false if it leaves that to the understudy.
func commandOf(p timeline.Press) (combat.Command, bool) {
	c := p.Command()
	own := !c.Hold.Has(understudied)
	c.Hold &= allButtons
	return c.Quantised(), own
}
