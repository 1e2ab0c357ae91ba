package server

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
)

// site is a folder of files to serve, or "" for none.
type site string

const index = "index.html"

func (s site) check() error {
	if s == "" {
		return nil
	}
	file, _, err := s.open(index)
	if err != nil {
		return fmt.Errorf("%s is not a site, since it has no %s that can be read; `make web` writes one to .build/web", s, index)
	}
	return file.Close()
}

func (s site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if s == "" {
		http.Error(w, "This is a relay for Outnumbered. With --site it serves the game too.", http.StatusNotFound)
		return
	}
	name := strings.TrimPrefix(r.URL.Path, "/")
	if strings.HasSuffix(r.URL.Path, "/") {
		name += index
	}
	file, info, err := s.open(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	defer file.Close()
	w.Header().Set("Cache-Control", "no-cache") // so that a reload gets a new build
	http.ServeContent(w, r, name, info.ModTime(), file)
}

// open opens a plain file that is not hidden and, whatever links lead to it, is inside the folder.
func (s site) open(name string) (*os.File, os.FileInfo, error) {
	local, err := filepath.Localize(name)
	if err != nil || strings.Contains("/"+name, "/.") {
		return nil, nil, os.ErrNotExist
	}
	root, err := os.OpenRoot(string(s))
	if err != nil {
		return nil, nil, err
	}
	defer root.Close()
	info, err := root.Stat(local)
	if err != nil || !info.Mode().IsRegular() {
		return nil, nil, os.ErrNotExist
	}
	file, err := root.Open(local)
	return file, info, err
}
