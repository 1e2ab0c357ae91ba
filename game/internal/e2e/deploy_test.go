//go:build e2e

package e2e

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io/fs"
	"maps"
	"mime"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"strings"
	"sync"
	"testing"
)

// release is the files of a site, by name.
type release struct {
	name   string // what its stand-in says
	folder string
	files  map[string][]byte
}

func (r release) game() string { return path.Join(r.folder, packedGame) }

func realRelease(t *testing.T) release {
	r, built := release{folder: releaseIn(t, site(t)), files: map[string][]byte{}}, os.DirFS(site(t))
	check(t, fs.WalkDir(built, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			r.files[name], err = fs.ReadFile(built, name)
		}
		return err
	}))
	return r
}

// standIn returns the real page as another release, with a game that starts at once.
func standIn(t *testing.T, name string) release {
	wasm, err := os.ReadFile(build(t, name+".wasm", forThePage, "-tags", "e2e", "-ldflags=-s -w -X main.release="+name, "./standin"))
	check(t, err)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(wasm)
	check(t, err)
	check(t, packer.Close())

	from := realRelease(t)
	r := release{name, fmt.Sprintf("release-%012x", name), map[string][]byte{}}
	for file, content := range from.files {
		r.files[strings.Replace(file, from.folder, r.folder, 1)] = content
	}
	r.files["index.html"] = bytes.ReplaceAll(r.files["index.html"], []byte(from.folder), []byte(r.folder))
	r.files[r.game()] = packed.Bytes()
	return r
}

// fickleHost is a static host whose files change, and whose network fails. It
// lets browsers cache every answer for a day, errors too.
type fickleHost struct {
	*httptest.Server
	mu      sync.Mutex
	answers map[string]http.HandlerFunc // by path
	asked   map[string]int
	down    bool
}

func newFickleHost(t *testing.T) *fickleHost {
	h := &fickleHost{answers: map[string]http.HandlerFunc{}, asked: map[string]int{}}
	h.Server = httptest.NewServer(h)
	t.Cleanup(func() {
		h.CloseClientConnections() // Close would wait for a download that nobody reads
		h.Close()
	})
	return h
}

func (h *fickleHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path
	if strings.HasSuffix(name, "/") {
		name += "index.html"
	}
	h.mu.Lock()
	answer, down := h.answers[name], h.down
	h.asked[name]++
	h.mu.Unlock()
	if down {
		panic(http.ErrAbortHandler)
	}
	if answer == nil {
		answer = http.NotFound
	}
	w.Header().Set("Cache-Control", "max-age=86400")
	w.Header().Set("Vary", "Accept")
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	answer(w, r)
}

func sends(content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { w.Write(content) }
}

// deploy replaces the site in a folder, such as "/game/".
func (h *fickleHost) deploy(dir string, r release) {
	h.mu.Lock()
	defer h.mu.Unlock()
	maps.DeleteFunc(h.answers, func(name string, _ http.HandlerFunc) bool { return strings.HasPrefix(name, dir+"release-") })
	for name, content := range r.files {
		h.answers[dir+name] = sends(content)
	}
}

func (h *fickleHost) answer(name string, with http.HandlerFunc) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.answers[name] = with
}

func (h *fickleHost) setDown(down bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.down = down
}

func (h *fickleHost) timesAsked(name string) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.asked[name]
}
