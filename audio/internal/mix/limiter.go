package mix

const (
	// holdBlocks outlasts a cycle of the lowest bass, so that the gain follows
	// the loudness of a sound and not its wave, which would buzz.
	holdBlocks = 18
	// recovery is how much the gain may grow in a block: 6 dB in 80 ms.
	recovery = 1.0145
)

// Limiter keeps sound under a ceiling by turning it down, never by cutting its
// peaks off. It runs one block late, and so sees each peak coming. The zero
// value is ready for use.
type Limiter struct {
	late  Block
	taken float32 // 1 less the gain at the start of the late block
	needs float32 // what the late block needs to have taken
	hold  int
}

// Limit takes a block and replaces it with the one before, under its ceiling.
func (l *Limiter) Limit(b *Block, ceiling float32) {
	needs := 1 - ceiling/max(b.peak(), ceiling)
	// Both ends of the ramp are low enough for the late block, so all of it is.
	taken := max(l.needs, needs)
	switch {
	case taken >= l.taken:
		l.hold = holdBlocks
	case l.hold > 0:
		l.hold--
		taken = l.taken
	default:
		taken = max(taken, 1-(1-l.taken)*recovery)
	}
	*b, l.late = l.late, *b
	b.Ramp(1-l.taken, 1-taken)
	l.taken, l.needs = taken, needs
}
