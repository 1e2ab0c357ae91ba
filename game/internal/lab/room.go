package lab

import (
	"time"

	"outnumbered/game/internal/ui"
)

type roomPanel struct{}

func (l *Lab) roomPanel(panel, dock ui.Rect, elapsed time.Duration) {}
