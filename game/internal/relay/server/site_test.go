package server

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
)

func TestTheSiteGivesItsOwnPlainFilesAndNothingElse(t *testing.T) {
	above := t.TempDir()
	dir := filepath.Join(above, "site")
	for _, name := range []string{"index.html", "release/game.js", ".env", ".git/config", "../secret"} {
		check(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o777))
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(name), 0o666))
	}
	if err := os.Symlink(above, filepath.Join(dir, "link")); err != nil {
		t.Skip(err)
	}
	get := func(address string) *httptest.ResponseRecorder {
		reply := httptest.NewRecorder()
		site(dir).ServeHTTP(reply, httptest.NewRequest(http.MethodGet, address, nil))
		return reply
	}
	for address, want := range map[string]string{"/?room=BCDFGHJK": "index.html", "/release/game.js": "release/game.js"} {
		if reply := get(address); reply.Body.String() != want || reply.Header().Get("Cache-Control") != "no-cache" {
			t.Errorf("%s gave %q with %v", address, reply.Body, reply.Header())
		}
	}
	for _, address := range []string{"/release", "/release/", "/.env", "/%2egit/config", "/../secret", "/..%2fsecret", "/link/secret"} {
		if reply := get(address); reply.Code != http.StatusNotFound {
			t.Errorf("%s gave %d %q", address, reply.Code, reply.Body)
		}
	}
}
