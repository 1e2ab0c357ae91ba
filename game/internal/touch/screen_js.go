package touch

import (
	"syscall/js"
	"time"

	"outnumbered/combat/geom"
)

// Screen reads the real screen. The zero value is ready to use.
type Screen struct {
	watching bool
	reading  Reading // so far. A page has one thread, so it needs no lock
}

// Read returns what the page has reported.
func (s *Screen) Read() Reading {
	if !s.watching {
		s.watching = true
		js.Global().Call("outnumberedWatchScreen", callback(s.touched), callback(s.measured), callback(s.turned))
	}
	r := s.reading
	s.reading = Reading{Surface: r.Surface}
	return r
}

func callback(do func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		do(args)
		return nil
	})
}

func place(args []js.Value) geom.Vec { return geom.V(args[0].Float(), args[1].Float()) }

func (s *Screen) touched(args []js.Value) {
	s.reading.Events = append(s.reading.Events, Event{
		Phase: Phase(args[0].Int()), Finger: args[1].Int(), At: place(args[2:]),
		Time: time.Duration(args[4].Float() * float64(time.Millisecond)),
	})
}

func (s *Screen) measured(args []js.Value) {
	s.reading.Surface = Surface{Density: args[0].Float(), NearInset: place(args[1:]), FarInset: place(args[3:]), OnlyFingers: args[5].Bool()}
}

func (s *Screen) turned([]js.Value) { s.reading.Turned = true }
