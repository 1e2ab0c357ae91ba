package main

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"log"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"outnumbered/assets"
)

type webCommand struct {
	Dir string  `default:".build/web" help:"The folder to write the site in."`
	Zip string  `default:".build/outnumbered-web.zip" help:"The same site, as itch.io takes it."`
	URL address `env:"SITE_URL" help:"Where the site will be public, for the picture in a link's preview."`
	packFlag
}

func (c webCommand) Run() error {
	inside, err := c.pack()
	if err != nil {
		return err
	}
	wasm, err := browser.release(describe())
	if err != nil {
		return err
	}
	files, err := site(wasm, inside, c.URL)
	if err != nil {
		return err
	}
	if err := writeSite(files, c.Dir); err != nil {
		return err
	}
	log.Print(c.Dir)
	return files.writeArchive(c.Zip)
}

// preview is the picture that a link shows. Drawing it takes a display, so make preview does.
//
//go:embed preview.jpg
var preview []byte

const packedGame = game + ".wasm.gz"

// page is what index.html is filled with.
type page struct {
	Description string
	Address     address

	// Release is the folder of all that the page runs. It is named for its content,
	// so that neither a cache nor a deploy can give one page the files of another.
	Release string

	Pack string // the address of the site's own, or ""

	// Digests lists, in JSON, the files that the service worker keeps beside the page and the game.
	Digests string

	// The size of the game in bytes, from which the page works out its progress.
	// A host's own Content-Length may be missing, or count other bytes.
	Packed, Unpacked int
}

// site returns the page, the game and all else that a host serves. The page plays
// the pack inside, unless that is nil.
func site(wasm, inside []byte, public address) (bundle, error) {
	packed, err := gzipped(wasm) // many hosts would send it at its full size
	if err != nil {
		return nil, err
	}
	files, release := bundle{}, bundle{}
	release.add(packedGame, document, packed)
	if inside != nil {
		release.add(packName, document, inside)
	}
	files.add("preview.jpg", document, preview)
	if err := errors.Join(addAssets(files, release), addLoader(release), addIcons(files), addLicences(files, "", browser)); err != nil {
		return nil, err
	}

	p := page{Address: public, Release: releaseName(public, files, release), Packed: len(packed), Unpacked: len(wasm)}
	if inside != nil {
		p.Pack = path.Join(p.Release, packName)
	}
	digests := map[string]string{}
	for _, name := range []string{"icon.png", "manifest.json", "LICENCES.txt"} {
		digests[name] = digest(files[name].Data)
	}
	for name, file := range release {
		files.add(path.Join(p.Release, name), document, file.Data)
		if name != packedGame {
			digests[path.Join(p.Release, name)] = digest(file.Data)
		}
	}
	return files, fillPage(files, p, digests)
}

// addAssets leaves at the top only what needs the same address in every release.
func addAssets(top, release bundle) error {
	entries, err := fs.ReadDir(assets.Web, "web")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		content, err := fs.ReadFile(assets.Web, "web/"+entry.Name())
		if err != nil {
			return err
		}
		switch name := entry.Name(); name {
		case "index.html", "fallback.js", "worker.js", "manifest.json":
			top.add(name, document, content)
		default:
			release.add(name, document, content)
		}
	}
	return nil
}

// fillPage replaces the page's two templates with the page.
func fillPage(files bundle, p page, digests map[string]string) error {
	var manifest struct{ Description string }
	if err := json.Unmarshal(files["manifest.json"].Data, &manifest); err != nil {
		return fmt.Errorf("manifest.json: %w", err)
	}
	list, err := json.Marshal(digests)
	if err != nil {
		return err
	}
	p.Description, p.Digests = manifest.Description, string(list)
	form, err := template.ParseFS(assets.Web, "web/index.html", "web/fallback.js")
	if err != nil {
		return err
	}
	var filled bytes.Buffer
	err = form.Execute(&filled, p)
	files.add("index.html", document, filled.Bytes())
	delete(files, "fallback.js")
	return err
}

// addLoader adds Go's script, which must be of the compiler's own release.
func addLoader(files bundle) error {
	goroot, err := browser.goCommand("env", "GOROOT")
	if err != nil {
		return err
	}
	script, err := os.ReadFile(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return fmt.Errorf("this Go cannot build for a browser: %w", err)
	}
	files.add("wasm_exec.js", document, script)
	return nil
}

// digest is in the form of subresource integrity.
func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

var releaseFolder = regexp.MustCompile(`^release-[0-9a-f]{12}$`)

func releaseName(public address, parts ...bundle) string {
	sum := sha256.New()
	fmt.Fprintln(sum, public)
	for _, files := range parts {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			fmt.Fprintln(sum, name, digest(files[name].Data))
		}
	}
	return fmt.Sprintf("release-%.6x", sum.Sum(nil))
}

// writeSite also removes the releases of earlier builds, which would pile up.
func writeSite(files bundle, dir string) error {
	if err := files.writeFolder(dir); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); releaseFolder.MatchString(name) && files[name] == nil {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, name)))
		}
	}
	return err
}
