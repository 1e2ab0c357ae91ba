package lab

import (
	"time"

	"outnumbered/game/internal/ui"
)

type inventPanel struct{}

func (l *Lab) inventPanel(panel, dock ui.Rect, elapsed time.Duration) {}
