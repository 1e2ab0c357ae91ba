package app

import (
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// A browser refuses fullscreen to a page that has not been touched.
const reopensFullscreen = false

// setFullscreen tells the players if the browser will not have it.
func (l *loop) setFullscreen(full bool) {
	if !full {
		ebiten.SetFullscreen(false)
		return
	}
	var answered js.Func
	answered = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if refusal := args[0].String(); refusal != "" {
			l.game.Tell(refusal)
		}
		answered.Release()
		return nil
	})
	js.Global().Call("outnumberedEnterFullscreen").Call("then", answered)
}
