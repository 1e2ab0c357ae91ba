package lab

import (
	"outnumbered/game/internal/ui"
)

type solvePanel struct{}

func (l *Lab) solvePanel(panel ui.Rect) {}
