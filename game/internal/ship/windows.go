package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"

	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"outnumbered/game/internal/about"
)

// withResources gives a Windows program the icon and the name that Explorer shows.
// They are added after linking, since the linker takes them only from a file in the source.
func withResources(program []byte, release string) ([]byte, error) {
	var pictures []image.Image
	for _, size := range []int{16, 24, 32, 48, 64, 256} {
		pictures = append(pictures, about.Icon(size))
	}
	icon, err := winres.NewIconFromImages(pictures)
	if err != nil {
		return nil, err
	}
	info := version.Info{FileVersion: numbersOf(release), ProductVersion: numbersOf(release)}
	var resources winres.ResourceSet
	err = errors.Join(resources.SetIcon(winres.ID(1), icon),
		info.Set(version.LangDefault, version.FileDescription, "Outnumbered"),
		info.Set(version.LangDefault, version.ProductName, "Outnumbered"),
		info.Set(version.LangDefault, version.ProductVersion, release))
	resources.SetVersionInfo(info)

	var patched bytes.Buffer
	if err = errors.Join(err, resources.WriteToEXE(&patched, bytes.NewReader(program))); err != nil {
		return nil, fmt.Errorf("adding the icon: %w", err)
	}
	return patched.Bytes(), nil
}
