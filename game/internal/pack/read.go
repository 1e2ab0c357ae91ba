// Package pack is a data folder as one zip file, to hand to someone else.
//
//	files, err := pack.Collect(data.Folder{Dir: "mine"})
//	zipped := files.Zip()
//
//	folder, err := pack.Read("mine.zip", zipped)
//	setup, err := data.Load(folder.Sources())
//
// A pack is a stranger's file. It is read where it lies and never unpacked, and
// nothing in it but its TOML files can be reached.
package pack

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"outnumbered/data"
	"outnumbered/internal/datadir"
)

// The limits of the zip.
const (
	MaxSize    = 4 << 20 // bytes, zipped or not
	maxEntries = 2000
	maxName    = 200 // bytes of a path
)

// Extension ends a pack's name.
const Extension = ".zip"

// Resembles reports whether a file is meant as a pack, whatever it has been renamed to.
func Resembles(name string, content []byte) bool {
	return strings.EqualFold(path.Ext(name), Extension) || bytes.HasPrefix(content, []byte("PK\x03\x04"))
}

// Open returns the data folder at a path, which is a directory, a pack, or "" for none.
func Open(name string) (data.Folder, error) {
	if info, err := os.Stat(name); err != nil || info.IsDir() {
		return data.Folder{Dir: name}, nil // whoever reads it says what is wrong
	}
	file, err := os.Open(name)
	if err != nil {
		return data.Folder{}, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	if err != nil {
		return data.Folder{}, err
	}
	return Read(name, content)
}

// Read returns the data folder that a pack holds. It checks the zip, and none of the data.
func Read(name string, content []byte) (data.Folder, error) {
	archive, err := admit(content)
	if err != nil {
		return data.Folder{}, fmt.Errorf("%s: %w", name, err)
	}
	return data.Folder{Dir: cmp.Or(name, "pack"), Files: archive}, nil
}

// ErrTooLarge is why a pack past [MaxSize] is refused.
var ErrTooLarge = fmt.Errorf("a pack may hold at most %d MiB", MaxSize>>20)

var errNoZip = errors.New("this is no zip, or it is cut off. A pack is a zip of a data folder")

// admit leaves in an archive only its data files, under the names that a data folder has for them.
func admit(content []byte) (*zip.Reader, error) {
	if len(content) > MaxSize {
		return nil, ErrTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // such a path gets its own message
		return nil, errNoZip
	}
	if len(archive.File) > maxEntries {
		return nil, fmt.Errorf("a pack may hold at most %d files and folders", maxEntries)
	}
	if archive.File, err = dataFiles(archive.File); err != nil {
		return nil, err
	}
	unwrap(archive.File)
	if err := settleNames(archive.File); err != nil {
		return nil, err
	}
	var names []string
	for _, f := range archive.File {
		if err := verify(f); err != nil {
			return nil, fmt.Errorf("%s %w", f.Name, err)
		}
		names = append(names, f.Name)
	}
	return archive, weigh(archive, names)
}

// dataFiles goes by the sizes that the archive declares, to which its reader then holds it.
func dataFiles(all []*zip.File) (kept []*zip.File, err error) {
	var total uint64
	for _, f := range all {
		f.Name = strings.TrimPrefix(strings.ReplaceAll(f.Name, `\`, "/"), "./")
		parts := strings.Split(f.Name, "/")
		hidden := func(part string) bool { return part != ".." && datadir.IsHidden(part) || part == "__MACOSX" }
		switch {
		case !datadir.IsData(parts[len(parts)-1]) || f.Mode().IsDir() || slices.ContainsFunc(parts, hidden):
			continue
		case len(f.Name) > maxName:
			return nil, fmt.Errorf("a path in a pack may have at most %d bytes, and %.40q… has more", maxName, f.Name)
		case !utf8.ValidString(f.Name) || strings.ContainsFunc(f.Name, unicode.IsControl):
			return nil, fmt.Errorf("the name %q is not plain text in UTF-8", f.Name)
		case !fs.ValidPath(f.Name) || strings.Contains(f.Name, ":"):
			return nil, fmt.Errorf("the path %q does not lie within the pack", f.Name)
		case !f.Mode().IsRegular():
			return nil, fmt.Errorf("%s is a link or a device, and a pack holds only files", f.Name)
		case f.UncompressedSize64 > datadir.MaxFileSize:
			return nil, fmt.Errorf("%s: %w", f.Name, datadir.ErrTooLarge)
		}
		if total += f.UncompressedSize64; total > MaxSize {
			return nil, ErrTooLarge
		}
		kept = append(kept, f)
	}
	if len(kept) == 0 {
		return nil, errors.New("there is no .toml file in it, and a pack is made of those")
	}
	return kept, nil
}

// unwrap takes off the folders about all of the files, as a file manager's zip has them.
// Tuning reads the same at any depth, so only one that the game has a name for must stay.
func unwrap(files []*zip.File) {
	for {
		top, _, nested := strings.Cut(files[0].Name, "/")
		outside := func(f *zip.File) bool { return !strings.HasPrefix(f.Name, top+"/") }
		if !nested || slices.ContainsFunc(files, outside) || isKnown(top) && !slices.ContainsFunc(files, inKnownSubfolder) {
			return
		}
		for _, f := range files {
			f.Name = strings.TrimPrefix(f.Name, top+"/")
		}
	}
}

// isKnown reports whether a built-in data folder has a subfolder of a name.
func isKnown(sub string) bool {
	_, err := fs.Stat(data.Files(), strings.ToLower(sub))
	return err == nil || slices.Contains(datadir.Reserved(), strings.ToLower(sub))
}

// inKnownSubfolder is true of a path such as tuning/scenarios/pit.toml, whose first folder is only a wrapper.
func inKnownSubfolder(f *zip.File) bool {
	parts := strings.Split(strings.ToLower(f.Name), "/")
	return len(parts) > 2 && slices.Contains(datadir.Reserved(), parts[1])
}

// settleNames spells the game's own subfolders as it does, and refuses two things of one path.
func settleNames(files []*zip.File) error {
	taken := map[string]bool{}
	for _, f := range files {
		if folder := strings.ToLower(path.Dir(f.Name)); slices.Contains(datadir.Reserved(), folder) {
			f.Name = path.Join(folder, path.Base(f.Name))
		}
		if taken[f.Name] {
			return fmt.Errorf("it holds %s twice", f.Name)
		}
		taken[f.Name] = true
	}
	for _, f := range files {
		for folder := path.Dir(f.Name); folder != "."; folder = path.Dir(folder) {
			if taken[folder] {
				return fmt.Errorf("it holds %s as a file and as a folder", folder)
			}
		}
	}
	return nil
}

// verify reads a file to its checksum, so that a pack is never found damaged half way through a game.
func verify(f *zip.File) error {
	const encrypted = 0x1
	if f.Flags&encrypted != 0 {
		return errors.New("has a password, and a pack takes none")
	}
	r, err := f.Open()
	if err == nil {
		defer r.Close()
		_, err = io.Copy(io.Discard, r)
	}
	if errors.Is(err, zip.ErrAlgorithm) {
		return errors.New("is compressed in an unusual way; zip it with Deflate, or with outnumbered pack")
	} else if err != nil {
		return fmt.Errorf("is damaged: %w", err)
	}
	return nil
}
