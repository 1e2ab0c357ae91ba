package main

import (
	"encoding/json"
	"fmt"
	"image"
	_ "image/jpeg"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func newSite(t *testing.T, wasm []byte, public address) bundle {
	t.Helper()
	files, err := site(wasm, nil, public)
	check(t, err)
	return files
}

func releases(t *testing.T, files fs.FS) []string {
	t.Helper()
	names, err := fs.Glob(files, "release-*")
	check(t, err)
	return names
}

func picture(t *testing.T, files fs.FS, name string) image.Image {
	t.Helper()
	decoded, _, err := image.Decode(strings.NewReader(read(t, files, name)))
	check(t, err)
	return decoded
}

func TestTheSitesZipHasThePageAtItsRootAndAllThatItNames(t *testing.T) {
	archive := zipped(t, newSite(t, program, ""))
	page, release := read(t, archive, "index.html"), releases(t, archive)[0]
	wantWords(t, "the page", page, `data-unpacked="21"`, `"`+release+`/outnumbered.wasm.gz"`, `"LICENCES.txt"`)
	for _, link := range regexp.MustCompile(`(?:src|href)="([^"]*\w)"`).FindAllStringSubmatch(page, -1) {
		read(t, archive, link[1])
	}

	licences := read(t, archive, "LICENCES.txt")
	wantWords(t, "the site's licences", licences, "Go and its standard library", "hajimehoshi/ebiten", "NOTICE.md", "Bigelow & Holmes")
	if strings.Contains(licences, "gonum") {
		t.Error("the site has the licence of the charts, which only the desktop's program links")
	}
}

func TestAReleasesNameChangesWithAnyOfItsFilesAndNothingElse(t *testing.T) {
	name := func(public address, top, script string) string {
		files, release := bundle{}, bundle{}
		files.add("index.html", document, []byte(top))
		release.add("page.js", document, []byte(script))
		return releaseName(public, files, release)
	}
	first := name("", "a", "b")
	if again := name("", "a", "b"); again != first || !releaseFolder.MatchString(first) {
		t.Errorf("the same files are called %s and %s", first, again)
	}
	for what, other := range map[string]string{"address": name("https://example.com/", "a", "b"), "page": name("", "c", "b"), "script": name("", "a", "c")} {
		if other == first {
			t.Errorf("a release with another %s has the same name", what)
		}
	}
}

func TestANewGameReplacesTheLastReleaseInTheFolderAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	check(t, os.Mkdir(filepath.Join(dir, "release-notes"), 0o777))
	old, next := newSite(t, program, ""), newSite(t, []byte("another program"), "")
	check(t, writeSite(old, dir))
	check(t, writeSite(next, dir))
	want := append(releases(t, fstest.MapFS(next)), "release-notes")
	if diff := cmp.Diff(want, releases(t, os.DirFS(dir))); diff != "" || old[want[0]] != nil {
		t.Errorf("the two games have one folder, or the site has other folders: %s", diff)
	}
}

func TestTheManifestsIconsHaveTheirSizesAndAMaskCutsNothingOff(t *testing.T) {
	files := fstest.MapFS(newSite(t, program, ""))
	var manifest struct {
		Icons []struct{ Src, Sizes, Purpose string }
	}
	check(t, json.Unmarshal(files["manifest.json"].Data, &manifest))
	masked := 0
	for _, listed := range manifest.Icons {
		icon := picture(t, files, listed.Src)
		size := icon.Bounds().Size()
		if fmt.Sprintf("%dx%d", size.X, size.Y) != listed.Sizes {
			t.Errorf("%s is %v, and listed as %s", listed.Src, size, listed.Sizes)
		}
		if listed.Purpose == "maskable" {
			masked++
			wantPlainBeyond(t, icon, 0.4)
		}
	}
	if masked == 0 {
		t.Error("no icon is maskable")
	}
	wantPlainBeyond(t, picture(t, files, "icon-apple.png"), 0.5)
}

// wantPlainBeyond wants one opaque colour outside a radius, which is a share of the width.
func wantPlainBeyond(t *testing.T, icon image.Image, radius float64) {
	t.Helper()
	width, corner := icon.Bounds().Dx(), icon.At(0, 0)
	if _, _, _, alpha := corner.RGBA(); alpha != 0xffff {
		t.Fatalf("the corner is %v", corner)
	}
	for y := range width {
		for x := range width {
			if math.Hypot(float64(x-width/2), float64(y-width/2)) > radius*float64(width) && icon.At(x, y) != corner {
				t.Fatalf("at %d,%d the icon is %v, and its corner %v", x, y, icon.At(x, y), corner)
			}
		}
	}
}

func TestALinksPreviewHasThePublicAddressAsText(t *testing.T) {
	files := fstest.MapFS(newSite(t, program, `https://example.com/a&"><b>/`))
	size := picture(t, files, "preview.jpg").Bounds().Size()
	wantWords(t, "the page", read(t, files, "index.html"),
		`"og:image" content="https://example.com/a&amp;&#34;&gt;&lt;b&gt;/preview.jpg"`, `"og:description" content="A top-down`,
		fmt.Sprintf(`"og:image:width" content="%d"`, size.X), fmt.Sprintf(`"og:image:height" content="%d"`, size.Y))
}

func TestAPublicAddressIsAFolderOnTheWeb(t *testing.T) {
	for given, want := range map[string]address{
		"":                                 "",
		"https://example.com":              "https://example.com/",
		"http://example.com/a b/":          "http://example.com/a%20b/",
		"https://example.com/a/index.html": "https://example.com/a/",
	} {
		var got address
		if err := got.UnmarshalText([]byte(given)); err != nil || got != want {
			t.Errorf("%q is read as %q, %v", given, got, err)
		}
	}
	for _, given := range []string{"example.com", "/games/", "https://", "ftp://example.com", "https://me:secret@example.com", "https://example.com/?seed=1", "https://example.com/#top"} {
		if err := new(address).UnmarshalText([]byte(given)); err == nil {
			t.Errorf("%q is taken", given)
		}
	}
}

func TestASiteWithAPackIsAnotherReleaseThatKeepsIt(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "a.toml"), []byte("ring.slots = 8"), 0o666))
	inside, err := packFlag{dir}.pack()
	check(t, err)
	files, err := site(program, inside, "")
	check(t, err)
	release, plain := releases(t, zipped(t, files))[0], zipped(t, newSite(t, program, ""))
	wantWords(t, "the page", string(files["index.html"].Data), `data-pack="`+release+`/pack.zip"`, release+"/pack.zip&#34;:")
	if release == releases(t, plain)[0] || strings.Contains(read(t, plain, "index.html"), "data-pack=") {
		t.Error("a site with no pack is taken for one with")
	}

	check(t, os.WriteFile(filepath.Join(dir, "a.toml"), []byte("ring.slots = 0"), 0o666))
	if _, err := (packFlag{dir}).pack(); err == nil {
		t.Error("a folder with a fault goes into a site")
	}
}
