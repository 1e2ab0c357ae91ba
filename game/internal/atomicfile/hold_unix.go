//go:build unix

package atomicfile

import (
	"os"

	"golang.org/x/sys/unix"
)

// hold marks a draft as in use until it is closed or the program ends. On a
// disk with no locks it does nothing, and every draft there counts as held.
func hold(draft *os.File) { _ = unix.Flock(int(draft.Fd()), unix.LOCK_EX|unix.LOCK_NB) }

func held(path string) bool {
	draft, err := os.Open(path)
	if err != nil {
		return true
	}
	defer draft.Close()
	return unix.Flock(int(draft.Fd()), unix.LOCK_SH|unix.LOCK_NB) != nil
}
