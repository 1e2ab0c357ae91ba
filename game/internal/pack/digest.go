package pack

import (
	"fmt"
	"hash/fnv"
	"io/fs"

	"outnumbered/data"
)

// Digest tells one pack from another by its files. It is "" for any other folder.
func Digest(folder data.Folder) string {
	if folder.Files == nil {
		return ""
	}
	hash := fnv.New64a()
	_ = fs.WalkDir(folder.Files, ".", func(path string, _ fs.DirEntry, _ error) error { // all of it has been read before
		text, _ := fs.ReadFile(folder.Files, path)
		fmt.Fprintf(hash, "%s %d %s", path, len(text), text)
		return nil
	})
	return fmt.Sprintf("%016x", hash.Sum64())
}
