package atomicfile

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"time"
)

// draftName is strict, since a folder may be the user's own.
var draftName = regexp.MustCompile(`^\.writing-[0-9]+$`)

// grace spares a draft in the moments that it is not held: just after it is
// made, and just before it is renamed.
const grace = 10 * time.Second

// openDraft puts the draft beside its target, since a rename cannot cross disks.
func (f *File) openDraft() error {
	target := followLinks(f.path)
	folder, _ := filepath.Split(target)
	clearStale(folder)
	// os.CreateTemp would make a file that only its owner can read.
	draft, err := os.OpenFile(fmt.Sprint(folder, ".writing-", rand.Uint64()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	hold(draft)
	f.out, f.target = draft, target
	return nil
}

// followLinks is filepath.EvalSymlinks for a file that may not exist yet. The
// path must have been opened, which refuses a loop. It is never cleaned, since
// ".." after a linked folder is not the folder before.
func followLinks(path string) string {
	for {
		next, err := os.Readlink(path)
		if err != nil {
			return path
		}
		if folder, _ := filepath.Split(path); !filepath.IsAbs(next) {
			next = folder + next
		}
		path = next
	}
}

// clearStale removes the drafts of programs that were killed. One that cannot be
// removed is no reason not to write.
func clearStale(folder string) {
	entries, _ := os.ReadDir(cmp.Or(folder, "."))
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !draftName.MatchString(entry.Name()) {
			continue
		}
		path := folder + entry.Name()
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > grace && !held(path) {
			os.Remove(path)
		}
	}
}
