package background

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// starts are the two ways that a job runs. A bubble of synctest fails if a goroutine outlives it.
var starts = map[string]func(Work[int]) *Job[int]{"threads": Start[int], "lent": startLent[int]}

func eachWay(t *testing.T, test func(*testing.T, func(Work[int]) *Job[int])) {
	for name, start := range starts {
		t.Run(name, func(t *testing.T) { synctest.Test(t, func(t *testing.T) { test(t, start) }) })
	}
}

func frames(j *Job[int], n int) {
	for range n {
		j.Lend(Busy)
		time.Sleep(Busy)
	}
}

// steps takes a millisecond over each of so many steps.
func steps(w *Worker, n int) error {
	for range n {
		time.Sleep(time.Millisecond)
		if err := w.Yield(); err != nil {
			return err
		}
	}
	return nil
}

func counting(jobs int) Work[int] {
	return func(w *Worker, report func(int)) (sum int, err error) {
		err = Each(w, jobs, func(int) (int, error) { return 1, steps(w, 5) }, func(_, one int) {
			sum += one
			report(sum)
		})
		return -sum, err
	}
}

func TestResultsAreKeptInOrderUpToTheFirstFailureOnAnyNumberOfCores(t *testing.T) {
	for _, cores := range []int{1, 2, 16} {
		synctest.Test(t, func(t *testing.T) {
			w := &Worker{cores: cores}
			var kept []int
			err := Each(w, 9, func(job int) (int, error) {
				if steps(w, 9-job); job >= 5 {
					return 0, fmt.Errorf("job %d", job)
				}
				return job, nil
			}, func(_, result int) { kept = append(kept, result) })
			if !slices.Equal(kept, []int{0, 1, 2, 3, 4}) || fmt.Sprint(err) != "job 5" {
				t.Errorf("%d cores kept %v, and failed with %v", cores, kept, err)
			}
		})
	}
}

func TestAJobReportsAndThenHasItsResult(t *testing.T) {
	eachWay(t, func(t *testing.T, start func(Work[int]) *Job[int]) {
		j := start(counting(1000))
		frames(j, 5)
		if sum, done, _ := j.Result(); sum <= 0 || done {
			t.Errorf("early on it has %d, done %v", sum, done)
		}
		frames(j, 2000)
		j.Cancel()
		if sum, done, err := j.Result(); sum != -1000 || !done || err != nil {
			t.Errorf("at the end it has %d, done %v, %v", sum, done, err)
		}
	})
}

func TestACancelledJobKeepsItsLastReportAndLeavesNothingRunning(t *testing.T) {
	for _, after := range []int{0, 5} {
		eachWay(t, func(t *testing.T, start func(Work[int]) *Job[int]) {
			j := start(counting(1 << 30))
			frames(j, after)
			j.Cancel()
			before, _, _ := j.Result()
			frames(j, 5)
			if sum, done, err := j.Result(); sum != before || !done || !errors.Is(err, ErrCancelled) {
				t.Errorf("it had %d, and has %d, done %v, %v", before, sum, done, err)
			}
		})
	}
}

func TestAPanicBecomesAnError(t *testing.T) {
	for _, work := range []Work[int]{
		func(*Worker, func(int)) (int, error) { panic("oh no") },
		func(w *Worker, _ func(int)) (int, error) {
			return 0, Each(w, 9, func(int) (int, error) { panic("oh no") }, func(int, int) {})
		},
		func(w *Worker, _ func(int)) (int, error) {
			return 0, Each(w, 9, func(int) (int, error) { return 0, nil }, func(int, int) { panic("oh no") })
		},
	} {
		eachWay(t, func(t *testing.T, start func(Work[int]) *Job[int]) {
			j := start(work)
			frames(j, 1)
			if _, done, err := j.Result(); !done || !strings.Contains(fmt.Sprint(err), "oh no") {
				t.Errorf("done %v, %v", done, err)
			}
		})
	}
}

func TestLentWorkTakesItsShareOfAFrameAndNoMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		j := startLent(counting(1000))
		defer j.Cancel()
		for _, c := range []struct{ away, share, want time.Duration }{
			{0, Busy, Busy}, {frame, Idle, Idle}, {2 * frame, Busy, 2 * Busy}, {time.Hour, Idle, 3 * Idle},
		} {
			time.Sleep(c.away)
			began := time.Now()
			if j.Lend(c.share); time.Since(began) != c.want {
				t.Errorf("lent %v after %v, it took %v", c.share, c.away, time.Since(began))
			}
		}
	})
}
