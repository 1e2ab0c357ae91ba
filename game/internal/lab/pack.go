package lab

import (
	"outnumbered/game/internal/ui"
)

type packPanel struct{}

func (l *Lab) packPanel(panel ui.Rect) {}
