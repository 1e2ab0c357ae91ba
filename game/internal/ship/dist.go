package main

import (
	_ "embed"
	"fmt"
	"path"
	"path/filepath"
	"strings"
)

var desktops = []target{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
}

//go:embed text/readme.txt
var readme []byte

type distCommand struct {
	Dir     string   `default:".build/dist" help:"The folder to write the archives in."`
	Targets []target `arg:"" optional:"" help:"The systems to build for, such as linux/amd64; with none, all six."`
}

func (c distCommand) Run() error {
	if len(c.Targets) == 0 {
		c.Targets = desktops
	}
	version := describe()
	for _, t := range c.Targets {
		program, err := t.release(version)
		if err != nil {
			return err
		}
		name, files, err := desktop(t, version, program)
		if err != nil {
			return err
		}
		if err := files.writeArchive(filepath.Join(c.Dir, name)); err != nil {
			return err
		}
	}
	return nil
}

// desktop returns the name of a target's archive, and the one folder that is in it.
func desktop(t target, version string, program []byte) (archive string, files bundle, err error) {
	folder := fmt.Sprintf("%s-%s-%s-%s", game, version, strings.Replace(t.os, "darwin", "macos", 1), t.arch)
	archive, programName := folder+".tar.gz", game
	if t.os == "windows" {
		archive, programName = folder+".zip", game+".exe"
	}
	files = bundle{}
	files.add(path.Join(folder, programName), executable, program)
	files.add(path.Join(folder, "README.txt"), document, readme)
	return archive, files, addLicences(files, folder, t)
}
