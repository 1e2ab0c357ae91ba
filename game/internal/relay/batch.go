package relay

import (
	"encoding/binary"
	"iter"

	"outnumbered/game/internal/wire"
)

// Batch is messages end to end, each after its length. Its bytes never change, so a
// log and every socket that has yet to send them share one copy.
type Batch []byte

// All returns each message as it is sent.
func (b Batch) All() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for rest := b; len(rest) > 0; {
			var message []byte
			if message, rest = rest.cut(); !yield(message) {
				return
			}
		}
	}
}

func (b Batch) cut() (first []byte, rest Batch) {
	length, start := binary.Uvarint(b)
	end := start + int(length)
	return b[start:end:end], b[end:]
}

func (b Batch) with(m wire.Message) Batch {
	b = binary.AppendUvarint(b, uint64(wire.HeaderSize+len(m.Body)))
	return m.Append(b)
}

func single(m wire.Message) Batch {
	return make(Batch, 0, roomFor(m)).with(m)
}

func roomFor(m wire.Message) int { return binary.MaxVarintLen32 + wire.HeaderSize + len(m.Body) }
