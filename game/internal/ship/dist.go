package main

import (
	_ "embed"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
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
	archive, files = folder+".tar.gz", bundle{}
	switch t.os {
	case "darwin":
		err = addApp(files, folder, version, program)
	case "windows":
		archive = folder + ".zip"
		program, err = withResources(program, version)
		files.add(path.Join(folder, game+".exe"), executable, program)
	default:
		files.add(path.Join(folder, game), executable, program)
	}
	files.add(path.Join(folder, "README.txt"), document, readme)
	return archive, files, errors.Join(err, addLicences(files, folder, t))
}

var numberedTag = regexp.MustCompile(`^v?(\d{1,4})(?:\.(\d{1,4}))?(?:\.(\d{1,4}))?\b`)

// numbersOf is a version as macOS and Windows want it. Without a tag such as v1.2.3 it is zero.
func numbersOf(version string) (numbers [4]uint16) {
	if found := numberedTag.FindStringSubmatch(version); found != nil {
		for i, digits := range found[1:] {
			n, _ := strconv.Atoi(digits) // a number that is left out is zero
			numbers[i] = uint16(n)
		}
	}
	return numbers
}
