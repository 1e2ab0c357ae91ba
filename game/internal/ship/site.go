package main

import (
	"bytes"
	"errors"
	"fmt"
	"html/template"
	"image/png"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"outnumbered/assets"
	"outnumbered/game/internal/about"
)

type webCommand struct {
	Dir string `default:".build/web" help:"The folder to write the site in."`
	Zip string `default:".build/outnumbered-web.zip" help:"The same site, as itch.io takes it."`
}

func (c webCommand) Run() error {
	wasm, err := browser.release(describe())
	if err != nil {
		return err
	}
	files, err := site(wasm)
	if err != nil {
		return err
	}
	if err := files.writeFolder(c.Dir); err != nil {
		return err
	}
	log.Print(c.Dir)
	return files.writeArchive(c.Zip)
}

// site returns the page, the game and all else that a host serves.
func site(wasm []byte) (bundle, error) {
	files := bundle{}
	sizes, err := addGame(files, wasm)
	if err != nil {
		return nil, err
	}
	return files, errors.Join(addPage(files, sizes), addLoader(files), addIcon(files), addLicences(files, "", browser))
}

// download is the size of the game in bytes, from which the page works out its
// progress. A host's own Content-Length may be missing, or count other bytes.
type download struct{ Packed, Unpacked int }

// addGame packs the game, since many hosts would send it at its full size.
func addGame(files bundle, wasm []byte) (download, error) {
	packed, err := pack(wasm)
	files.add(game+".wasm.gz", document, packed)
	return download{Packed: len(packed), Unpacked: len(wasm)}, err
}

func addPage(files bundle, sizes download) error {
	entries, err := fs.ReadDir(assets.Web, "web")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		content, err := fs.ReadFile(assets.Web, "web/"+entry.Name())
		if err != nil {
			return err
		}
		files.add(entry.Name(), document, content)
	}
	page, err := template.ParseFS(assets.Web, "web/index.html")
	if err != nil {
		return err
	}
	var filled bytes.Buffer
	err = page.Execute(&filled, sizes)
	files.add("index.html", document, filled.Bytes())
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

func addIcon(files bundle) error {
	var icon bytes.Buffer
	err := png.Encode(&icon, about.Icon(256))
	files.add("icon.png", document, icon.Bytes())
	return err
}
