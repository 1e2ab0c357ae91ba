package background

import (
	"iter"
	"runtime"
	"sync"
	"time"
)

// frame is how long one lasts on a device that keeps up.
const frame = time.Second / 60

// How much of a frame to lend.
const (
	Busy = 3 * time.Millisecond  // while a fight is being played
	Idle = 11 * time.Millisecond // while it waits
)

// Work returns a result, and may report earlier forms of it, such as how far it has got.
// What it has reported is read from another goroutine, so it must not change that again.
type Work[T any] func(w *Worker, report func(T)) (T, error)

// Job is work under way. Its methods belong to the game loop's goroutine.
type Job[T any] struct {
	worker Worker

	// With one thread the work is a coroutine, which runs only inside Lend.
	resume func() (struct{}, bool)
	stop   func()
	until  time.Time
	paused time.Time

	lock   sync.Mutex
	latest T
	done   bool
	err    error
}

// Start begins work on the cores that the game can spare. A browser has none, so there
// the work moves only in [Job.Lend].
func Start[T any](work Work[T]) *Job[T] {
	if runtime.GOOS == "js" {
		return startLent(work)
	}
	j := &Job[T]{worker: Worker{cores: max(runtime.GOMAXPROCS(0)-1, 1)}}
	go j.run(work)
	return j
}

func startLent[T any](work Work[T]) *Job[T] {
	j := &Job[T]{worker: Worker{cores: 1}, paused: time.Now()}
	j.resume, j.stop = iter.Pull(func(yield func(struct{}) bool) {
		j.worker.pause = func() {
			if !time.Now().Before(j.until) {
				yield(struct{}{})
			}
		}
		j.run(work)
	})
	return j
}

func (j *Job[T]) run(work Work[T]) {
	err := guard(func() error {
		result, err := work(&j.worker, j.report)
		if err == nil {
			j.report(result)
		}
		return err
	})
	j.finish(err)
}

func (j *Job[T]) report(latest T) {
	j.lock.Lock()
	defer j.lock.Unlock()
	if !j.done {
		j.latest = latest
	}
}

func (j *Job[T]) finish(err error) {
	j.lock.Lock()
	defer j.lock.Unlock()
	if !j.done {
		j.done, j.err = true, err
	}
}

// Lend runs the work for about so long, if it has no threads of its own. Call it once a frame.
// Where frames are slow the share grows with them, up to three times, or the work would crawl.
func (j *Job[T]) Lend(share time.Duration) {
	if j.resume == nil {
		return
	}
	away := min(max(time.Since(j.paused), frame), 3*frame)
	j.until = time.Now().Add(share * away / frame)
	j.resume()
	j.paused = time.Now()
}

// Result returns the result once the work is done. Until then, and after an error,
// it returns the last report.
func (j *Job[T]) Result() (latest T, done bool, err error) {
	j.lock.Lock()
	defer j.lock.Unlock()
	return j.latest, j.done, j.err
}

// Cancel ends the job at once with [ErrCancelled], unless it is done. Its goroutines
// end at their next [Worker.Yield]. A job that is not wanted must be cancelled.
func (j *Job[T]) Cancel() {
	j.finish(ErrCancelled)
	j.worker.cancelled.Store(true)
	if j.stop != nil {
		j.stop()
	}
}
