// Package slog prints errors and leaves out debugging, as the real one does until
// it is given a handler.
package slog

import (
	"context"
	"log"
)

type (
	Logger struct{}
	Level  int
)

const LevelDebug Level = -4

func Default() *Logger { return nil }

func (*Logger) Enabled(_ context.Context, level Level) bool { return level > LevelDebug }

func Debug(msg string, args ...any) {}
func Error(msg string, args ...any) { log.Println("ERROR", msg, args) }
