package balance

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"outnumbered/data"
)

// swept is one value of a sweep, and the sources that have it.
type swept struct {
	value   string
	sources data.Sources
}

// readSweep reads KEY=A,B,C. An empty sweep has no key, and one value that changes nothing.
func readSweep(src data.Sources, sweep string) (key string, all []swept, err error) {
	key, values, ok := strings.Cut(sweep, "=")
	key = strings.TrimSpace(key)
	if sweep != "" && (!ok || key == "" || strings.TrimSpace(values) == "") {
		return "", nil, fmt.Errorf("--sweep: %q is not KEY=A,B,C, such as director.max_attackers=1,2,3", sweep)
	}
	for value := range strings.SplitSeq(values, ",") {
		s := swept{strings.TrimSpace(value), src}
		if sweep != "" {
			s.sources.Set = append(slices.Clone(src.Set), key+"="+s.value)
		}
		all = append(all, s)
	}
	return key, all, nil
}

// onAllCores plays so many jobs, and hands each result to keep, one call at a time.
// It starts no more after one has failed.
func onAllCores[Result any](jobs int, play func(job int) (Result, error), keep func(job int, r Result)) (failure error) {
	var cores sync.WaitGroup
	var keeping sync.Mutex
	next := 0
	for range runtime.GOMAXPROCS(0) {
		cores.Go(func() {
			keeping.Lock()
			defer keeping.Unlock()
			for next < jobs && failure == nil {
				job := next
				next++
				keeping.Unlock()
				result, err := play(job)
				keeping.Lock()
				if failure = cmp.Or(failure, err); err == nil {
					keep(job, result)
				}
			}
		})
	}
	cores.Wait()
	return failure
}
