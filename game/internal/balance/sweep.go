package balance

import (
	"fmt"
	"slices"
	"strings"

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
