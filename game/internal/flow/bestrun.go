package flow

import (
	"bytes"
	"time"

	"outnumbered/game/internal/save"
)

// pendingRecording is the recording of a best run. Making one plays the fight again, which
// takes longer than a retry may, so it is made while the game goes on.
type pendingRecording struct {
	arena  string
	record save.Record // that the run made
	file   bytes.Buffer
	err    error
	done   chan struct{}

	rested time.Time
}

// Write rests now and then, since a page has one thread and draws only while
// every goroutine waits.
func (f *pendingRecording) Write(p []byte) (int, error) {
	if time.Since(f.rested) > 10*time.Millisecond {
		time.Sleep(2 * time.Millisecond)
		f.rested = time.Now()
	}
	return f.file.Write(p)
}

func (f *pendingRecording) finished() bool {
	select {
	case <-f.done:
		return true
	default:
		return false
	}
}

// record starts to write the fight so far.
func (g *Game) record() *pendingRecording {
	write, f := g.session.Recorder(), &pendingRecording{done: make(chan struct{})}
	go func() {
		defer close(f.done)
		f.err = write(f)
	}()
	return f
}

func (g *Game) startRecording(record save.Record) {
	g.recording = g.record()
	g.recording.arena, g.recording.record = g.arena.Scenario, record
}

func (g *Game) collectRecording() {
	if g.recording != nil && g.recording.finished() {
		g.Finish()
	}
}

// Finish waits for any recording that is being made, and saves it.
func (g *Game) Finish() {
	if f := g.recording; f != nil {
		<-f.done
		g.recording = nil
		g.syncSave()
		if g.try(f.err) && g.try(g.save.SetRecording(g.Progress().Slot(f.arena, f.record.Scoring), f.record, f.file.Bytes())) {
			g.syncSave()
		}
	}
}
