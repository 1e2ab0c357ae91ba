//go:build ebitenginevmguest

package app

import (
	"time"

	"outnumbered/data"
)

// clock gives one tick for each update. The game is the guest of Ebitengine's
// vmhost, which runs it as fast or as slowly as it likes.
type clock struct{}

func (clock) elapsed() time.Duration { return time.Second/data.TickRate + 1 } // rounded up
