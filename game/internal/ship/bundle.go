package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"log"
	"os"
	"path"
	"path/filepath"
	"testing/fstest"
	"time"

	"outnumbered/game/internal/atomicfile"
)

// bundle is the files of a release. It is held in memory, so that an archive
// gets nothing left by an older build, and its modes on any builder's system.
type bundle fstest.MapFS

const (
	document   fs.FileMode = 0o644
	executable fs.FileMode = 0o755
)

func (b bundle) add(name string, mode fs.FileMode, content []byte) {
	now := time.Now()
	b[name] = &fstest.MapFile{Data: content, Mode: mode, ModTime: now}
	for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
		b[dir] = &fstest.MapFile{Mode: fs.ModeDir | executable, ModTime: now}
	}
}

// link adds a hard link, which only a tar can hold. Its name must sort after its target's.
func (b bundle) link(name, target string) {
	b.add(name, b[target].Mode, nil)
	b[name].Sys = &tar.Header{Typeflag: tar.TypeLink, Linkname: target}
}

func (b bundle) writeFolder(dir string) error {
	for name, file := range b {
		if file.Mode.IsRegular() {
			if err := writeFile(filepath.Join(dir, name), file.Data); err != nil {
				return err
			}
		}
	}
	return nil
}

// writeArchive writes a zip if the name says so, and otherwise a gzipped tar.
func (b bundle) writeArchive(name string) error {
	var packed bytes.Buffer
	var err error
	if filepath.Ext(name) == ".zip" {
		archive := zip.NewWriter(&packed)
		err = errors.Join(archive.AddFS(fstest.MapFS(b)), archive.Close())
	} else {
		packer := gzip.NewWriter(&packed)
		archive := tar.NewWriter(packer)
		err = errors.Join(archive.AddFS(fstest.MapFS(b)), archive.Close(), packer.Close())
	}
	if err != nil {
		return err
	}
	if err := writeFile(name, packed.Bytes()); err != nil {
		return err
	}
	log.Printf("%s (%.1f MB)", name, float64(packed.Len())/1e6)
	return nil
}

func writeFile(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	return atomicfile.Write(name, content)
}
