package relay

import (
	"io"

	"outnumbered/game/internal/wire"
)

const tokenLength = 30 // 129 bits

func (r *Relay) newCode() string {
	for {
		if code := r.letters(wire.CodeLength); r.rooms[code] == nil {
			return code
		}
	}
}

func (r *Relay) letters(count int) string {
	// Higher bytes would favour the start of the alphabet.
	const fair = 256 - 256%len(wire.Alphabet)
	letters := make([]byte, 0, count)
	for len(letters) < count {
		var draw [1]byte
		if _, err := io.ReadFull(r.random, draw[:]); err != nil {
			panic(err)
		}
		if int(draw[0]) < fair {
			letters = append(letters, wire.Alphabet[int(draw[0])%len(wire.Alphabet)])
		}
	}
	return string(letters)
}
