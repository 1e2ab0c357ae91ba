// Package background runs long work beside the game loop, or on all cores for the
// command line.
//
//	count := func(w *background.Worker, report func(int)) (wins int, err error) {
//		err = background.Each(w, 100,
//			func(job int) (bool, error) { return play(job, w.Yield) },
//			func(job int, won bool) { wins += score(won); report(wins) })
//		return wins, err
//	}
//
//	wins, err := count(background.AllCores(), func(int) {}) // on the command line
//
//	job := background.Start(count) // in the game, and then on every update:
//	job.Lend(background.Busy)
//	wins, done, err := job.Result()
package background

import (
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
)

// ErrCancelled is the error of work that was cancelled.
var ErrCancelled = errors.New("cancelled")

// Worker is the cores, or the share of one thread, that a piece of work may use.
type Worker struct {
	cores     int
	cancelled atomic.Bool
	pause     func() // nil if the work has threads of its own
}

// AllCores returns the worker of a command, which has no game loop to leave room for.
func AllCores() *Worker { return &Worker{cores: runtime.GOMAXPROCS(0)} }

// Yield must be called between small steps, such as ticks: a browser draws nothing
// until it is. If it returns [ErrCancelled], the work should return that.
func (w *Worker) Yield() error {
	if w.pause != nil {
		w.pause()
	}
	if w.cancelled.Load() {
		return ErrCancelled
	}
	return nil
}

// Each plays the jobs from 0 up on the worker's cores. It hands their results to keep
// one at a time and in order, so that nothing depends on the number of cores. It stops
// at the first job that fails or panics, and returns when none is running.
func Each[R any](w *Worker, jobs int, play func(job int) (R, error), keep func(job int, result R)) error {
	q := &queue[R]{worker: w, jobs: jobs, play: play, keep: keep, early: map[int]outcome[R]{}}
	var others sync.WaitGroup
	for range min(w.cores, jobs) - 1 {
		others.Go(q.drain)
	}
	q.drain()
	others.Wait()
	return q.failure
}

// queue is the state of one call of [Each].
type queue[R any] struct {
	worker *Worker
	jobs   int
	play   func(int) (R, error)
	keep   func(int, R)

	lock        sync.Mutex
	begun, kept int
	early       map[int]outcome[R] // finished before a job ahead of them
	failure     error
}

type outcome[R any] struct {
	result R
	err    error
}

func (q *queue[R]) drain() {
	for job, ok := q.take(); ok; job, ok = q.take() {
		var o outcome[R]
		if o.err = q.worker.Yield(); o.err == nil {
			o.err = guard(func() (err error) {
				o.result, err = q.play(job)
				return err
			})
		}
		q.hand(job, o)
	}
}

func (q *queue[R]) take() (job int, ok bool) {
	q.lock.Lock()
	defer q.lock.Unlock()
	if q.begun >= q.jobs || q.failure != nil {
		return 0, false
	}
	q.begun++
	return q.begun - 1, true
}

func (q *queue[R]) hand(job int, o outcome[R]) {
	q.lock.Lock()
	defer q.lock.Unlock()
	q.early[job] = o
	for q.failure == nil {
		next, ok := q.early[q.kept]
		if !ok {
			return
		}
		delete(q.early, q.kept)
		if q.failure = next.err; next.err == nil {
			q.failure = guard(func() error {
				q.keep(q.kept, next.result)
				return nil
			})
		}
		q.kept++
	}
}

// guard turns a panic into an error, so that a fault in a search does not take the
// designer's unsaved work with it.
func guard(work func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error: %v", fault)
		}
	}()
	return work()
}
