// Serve builds the game for the browser, and serves it to this machine alone.
//
//	go run ./game/internal/serve [-port 8080] [-dir .build/web] [-build]
//
// The folder that it writes is a whole site, which any static host can serve.
package main

import (
	"flag"
	"fmt"
	"io/fs"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"outnumbered/assets"
)

func main() {
	dir := flag.String("dir", ".build/web", "the folder to build the site in")
	port := flag.String("port", "8080", "the port to listen on; 0 takes any that is free")
	buildOnly := flag.Bool("build", false, "build the site, and do not serve it")
	flag.Parse()
	log.SetFlags(0)

	err := build(*dir)
	if err == nil && !*buildOnly {
		err = serve(*dir, *port)
	}
	if err != nil {
		log.Fatal("serve: ", err)
	}
}

func build(dir string) error {
	goroot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	if err := copyFiles(dir, assets.Web, "web/*"); err != nil {
		return err
	}
	// The loader must be the one of the compiler's own release.
	if err := copyFiles(dir, os.DirFS(strings.TrimSpace(string(goroot))), "lib/wasm/wasm_exec.js"); err != nil {
		return err
	}
	compile := exec.Command("go", "build", "-ldflags=-s -w", "-o", filepath.Join(dir, "outnumbered.wasm"), "outnumbered")
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	return compile.Run()
}

func copyFiles(dir string, from fs.FS, pattern string) error {
	names, _ := fs.Glob(from, pattern) // its only error is a bad pattern
	if len(names) == 0 {
		return fmt.Errorf("cannot find %s", pattern)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for _, name := range names {
		text, err := fs.ReadFile(from, name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, filepath.Base(name)), text, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func serve(dir, port string) error {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
	if err != nil {
		return fmt.Errorf("%w; choose another port with make serve PORT=8081", err)
	}
	fmt.Printf("Play at http://%s/ (Ctrl+C stops the server)\n", listener.Addr())
	files := http.FileServer(http.Dir(dir))
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache") // so that a reload gets a new build
		files.ServeHTTP(w, r)
	}))
}
