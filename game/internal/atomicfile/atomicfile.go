// Package atomicfile writes a file whole or not at all. It fills a hidden draft
// and renames that into place, so a crash or a full disk leaves the old file as
// it was.
//
//	err := atomicfile.Write(path, content)
//
//	file, err := atomicfile.Create(path)
//	defer file.Discard()
//	_, err = file.Write(part)
//	err = file.Commit()
//
// A file keeps its permissions, and a symbolic link stays one. What cannot be
// replaced, such as a pipe or /dev/stdout, is written to directly.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Write puts the content at the path, in place of any file there.
func Write(path string, content []byte) error {
	file, err := Create(path)
	if err != nil {
		return err
	}
	return file.fill(content)
}

// WriteNew is [Write], but returns [fs.ErrExist] if the path is taken.
func WriteNew(path string, content []byte) error {
	if _, err := os.Lstat(path); err == nil {
		return blame(path, fs.ErrExist)
	}
	file := &File{path: path, mustBeNew: true}
	if err := file.openDraft(); err != nil {
		return blame(path, err)
	}
	return file.fill(content)
}

func (f *File) fill(content []byte) error {
	defer f.Discard()
	if _, err := f.Write(content); err != nil {
		return err
	}
	return f.Commit()
}

// Check returns the error that a bad path would get from [Create], and leaves
// nothing behind. It is for work that has nothing to write until its end.
func Check(path string) error {
	// To open a pipe and close it would tell its reader that all has been said.
	if info, err := os.Stat(path); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		return nil
	}
	file, err := Create(path)
	if err == nil {
		file.Discard()
	}
	return err
}

// File is a file on its way to a path.
type File struct {
	path   string // as the user gave it
	out    *os.File
	target string // what out will replace; "" if it is no draft, or no longer

	mustBeNew bool
}

// Create begins a file. Nothing is seen at the path until [File.Commit].
func Create(path string) (*File, error) {
	f := &File{path: path}
	if err := f.open(); err != nil {
		f.Discard()
		return nil, blame(path, err)
	}
	return f, nil
}

func (f *File) open() error {
	// Opened again, a redirected stream would not share its place in the file.
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if Names(f.path, stream) {
			f.out = stream
			return nil
		}
	}
	// This also refuses a folder, and a read-only file that a rename would not spare.
	old, err := os.OpenFile(f.path, os.O_WRONLY|os.O_APPEND, 0)
	if errors.Is(err, fs.ErrNotExist) && f.path != "" {
		return f.openDraft()
	} else if err != nil {
		return err
	}
	info, err := old.Stat()
	if err != nil || !info.Mode().IsRegular() || strings.HasPrefix(f.path, "/dev/fd/") {
		f.out = old
		return err
	}
	if err := cmp.Or(old.Close(), f.openDraft()); err != nil {
		return err
	}
	_ = f.out.Chmod(info.Mode().Perm()) // a FAT drive has no permissions to keep, and refuses
	return nil
}

// Write adds to the file.
func (f *File) Write(part []byte) (int, error) {
	n, err := f.out.Write(part)
	return n, blame(f.path, err)
}

// Commit puts what has been written at the path.
func (f *File) Commit() error {
	defer f.Discard()
	if f.target == "" {
		return nil
	}
	if err := cmp.Or(f.out.Sync(), f.out.Close()); err != nil {
		return blame(f.path, err)
	}
	if f.mustBeNew { // a rename replaces whatever is there, so claim the name first
		claim, err := os.OpenFile(f.target, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return blame(f.path, err)
		}
		claim.Close()
	}
	if err := os.Rename(f.out.Name(), f.target); err != nil {
		return blame(f.path, err)
	}
	f.target = ""
	return nil
}

// CommitBeside is [File.Commit] for content that is not worth an old file's loss. If
// the path holds anything, it takes the first free name such as fight-2.rec. It
// returns the path that it has used.
func (f *File) CommitBeside() (path string, err error) {
	extension := filepath.Ext(f.path)
	stem := strings.TrimSuffix(f.path, extension)
	if old, err := os.Stat(f.target); err == nil && old.Size() > 0 {
		folder, _ := filepath.Split(f.target) // the draft cannot leave its disk
		for n := 2; err == nil; n++ {
			f.path = fmt.Sprint(folder, filepath.Base(stem), "-", n, extension)
			_, err = os.Lstat(f.path)
		}
		f.target, f.mustBeNew = f.path, true
	}
	return f.path, f.Commit()
}

// Discard gives the file up. After [File.Commit] it does nothing.
func (f *File) Discard() {
	if f.out != os.Stdout && f.out != os.Stderr {
		f.out.Close()
	}
	if f.target != "" {
		os.Remove(f.out.Name())
		f.target = ""
	}
}

// Names reports whether a path leads to what a stream writes to, as /dev/stdout
// does for standard output. The null device leads nowhere.
func Names(path string, stream io.Writer) bool {
	file, ok := stream.(*os.File)
	if !ok || path == os.DevNull {
		return false
	}
	named, errNamed := os.Stat(path)
	open, errOpen := file.Stat()
	return errNamed == nil && errOpen == nil && os.SameFile(named, open)
}

// blame names the user's path in an error of package os, in place of the draft's.
func blame(path string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: "cannot write", Path: path, Err: cmp.Or(errors.Unwrap(err), err)}
}
