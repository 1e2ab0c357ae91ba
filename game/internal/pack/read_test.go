package pack

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"outnumbered/data"
	"outnumbered/internal/datadir"
)

const pit = "map = \"P.o\"\n[legend]\no = \"ogre\"\n"

var mine = Files{"enemies/ogre.toml": []byte("enemy.ogre.extends = \"thug\"\n"), "scenarios/pit.toml": []byte(pit)}

type entry struct {
	zip.FileHeader
	text string
}

func file(name, text string) entry {
	return entry{zip.FileHeader{Name: name, Method: zip.Deflate}, text}
}

func zipOf(t testing.TB, entries ...entry) []byte {
	var content bytes.Buffer
	w := zip.NewWriter(&content)
	for _, e := range entries {
		create := w.CreateHeader
		if e.Method != zip.Deflate { // its header may lie
			create = w.CreateRaw
		}
		f, err := create(&e.FileHeader)
		if err != nil {
			t.Fatal(err)
		}
		f.Write([]byte(e.text))
	}
	w.Close()
	return content.Bytes()
}

func collected(t testing.TB, content []byte) Files {
	t.Helper()
	folder, err := Read("mine.zip", content)
	if err != nil {
		t.Fatal(err)
	}
	files, err := Collect(folder)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestAPackPlaysAsItsFolderDoes(t *testing.T) {
	folder, err := Read("mine.zip", mine.Zip())
	if err != nil {
		t.Fatal(err)
	}
	src := folder.Sources()
	src.Scenario = "pit"
	setup, err := data.Load(src)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := setup.Tuning.Origin("enemy.ogre.extends"), filepath.FromSlash("mine.zip/enemies/ogre.toml:1"); got != want || setup.Scenario.Placed()[0].Kind != "ogre" {
		t.Errorf("the ogre comes from %s, and the room has %v", got, setup.Scenario.Placed())
	}
}

func TestAZipMadeByHandIsTheSamePack(t *testing.T) {
	ogre := string(mine["enemies/ogre.toml"])
	for way, entries := range map[string][]entry{
		"of the folder":        {file("mine/", ""), file("mine/enemies/ogre.toml", ogre), file("mine/scenarios/pit.toml", pit)},
		"twice over":           {file("a/b/enemies/ogre.toml", ogre), file("a/b/scenarios/pit.toml", pit)},
		"of one named as ours": {file("moves/enemies/ogre.toml", ogre), file("moves/scenarios/pit.toml", pit)},
		"by tar":               {file("./enemies/ogre.toml", ogre), file("./scenarios/pit.toml", pit)},
		"on Windows":           {file(`mine\enemies\ogre.toml`, "\ufeff"+ogre), file(`mine\Scenarios\pit.toml`, strings.ReplaceAll(pit, "\n", "\r\n")), file(`mine\Thumbs.db`, "")},
		"on a Mac":             {file("mine/enemies/ogre.toml", ogre), file("mine/scenarios/pit.toml", pit), file("mine/.DS_Store", "\x00"), file("__MACOSX/mine/scenarios/._pit.toml", "\x00")},
		"with other things":    {file("enemies/ogre.toml", ogre), file("scenarios/pit.toml", pit), file("README.md", "Hello"), file("run.exe", "MZ"), file(".git/x.toml", "?")},
	} {
		if diff := cmp.Diff(mine, collected(t, zipOf(t, entries...))); diff != "" {
			t.Errorf("a zip %s: %s", way, diff)
		}
	}
}

func TestALoneSubfolderIsNoWrapper(t *testing.T) {
	for _, name := range []string{"scenarios/pit.toml", "looks/districts/neon.toml", "tuning/crowd.toml"} {
		if files := collected(t, zipOf(t, file(name, ""))); !slices.Contains(slices.Collect(maps.Keys(files)), name) {
			t.Errorf("%s has become %v", name, files)
		}
	}
}

func TestOnlyDataCanBeReached(t *testing.T) {
	folder, err := Read("mine.zip", zipOf(t, file("a.toml", ""), file("run.exe", "MZ")))
	if _, found := fs.Stat(folder.Files, "run.exe"); err != nil || found == nil {
		t.Errorf("run.exe can be opened: %v", err)
	}
}

func TestABadPackIsRefusedWithItsCause(t *testing.T) {
	link := file("a.toml", "b.toml")
	link.SetMode(fs.ModeSymlink)
	var many, large, rooms []entry
	for i := range maxEntries + 1 {
		many = append(many, file(strconv.Itoa(i)+".txt", ""))
	}
	for i := range 5 {
		large = append(large, file(strconv.Itoa(i)+".toml", strings.Repeat(" ", datadir.MaxFileSize)))
	}
	for i := range maxNamed + 1 {
		rooms = append(rooms, file("scenarios/"+strconv.Itoa(i)+".toml", ""))
	}
	raw := func(h zip.FileHeader) []byte {
		h.Name, h.CompressedSize64 = "a.toml", 5
		return zipOf(t, entry{h, "a = 1"})
	}
	for cause, content := range map[string][]byte{
		"200 scenarios":           zipOf(t, rooms...),
		"50000 values":            zipOf(t, file("a.toml", "a = ["+strings.Repeat("1,", maxValues+1)+"]")),
		"300 entries":             zipOf(t, file("a.toml", strings.Repeat("[[a]]\nextends = 1\n", maxHeirs+1))),
		"no zip":                  []byte("ring.slots = 8"),
		"cut off":                 mine.Zip()[:100],
		"no .toml file":           zipOf(t, file("inner.zip", string(mine.Zip()))),
		`"../a.toml" does not`:    zipOf(t, file("../a.toml", "")),
		`"/a.toml" does not`:      zipOf(t, file("/a.toml", "")),
		`"C:/a.toml" does not`:    zipOf(t, file(`C:\a.toml`, "")),
		"not plain text":          zipOf(t, file("\x1b[2J.toml", "")),
		"at most 200 bytes":       zipOf(t, file(strings.Repeat("a/", 100)+"a.toml", "")),
		"a link":                  zipOf(t, link),
		"scenarios/a.toml twice":  zipOf(t, file("scenarios/a.toml", ""), file("Scenarios/a.toml", "")),
		"as a file and as a":      zipOf(t, file("a.toml", ""), file("a.toml/b.toml", "")),
		"at most 2000 files":      zipOf(t, many...),
		"at most 1 MiB":           raw(zip.FileHeader{UncompressedSize64: 1 << 40}),
		"hold at most 4 MiB":      zipOf(t, large...),
		"may hold at most 4 MiB":  make([]byte, MaxSize+1),
		"damaged: zip: not a":     raw(zip.FileHeader{UncompressedSize64: 2}),
		"damaged: zip: checksum":  raw(zip.FileHeader{UncompressedSize64: 5, CRC32: 1}),
		"has a password":          raw(zip.FileHeader{UncompressedSize64: 5, Flags: 1}),
		"compressed in an unusua": raw(zip.FileHeader{UncompressedSize64: 5, Method: 14}),
	} {
		if _, err := Read("mine.zip", content); err == nil || !strings.Contains(err.Error(), cause) || !strings.HasPrefix(err.Error(), "mine.zip: ") {
			t.Errorf("want %q; got %v", cause, err)
		}
	}
}

func TestAFolderIsCollectedAsItIsRead(t *testing.T) {
	dir := t.TempDir()
	all := Files{"notes.txt": nil, ".old/a.toml": nil, "scenarios/old/a.toml": nil}
	maps.Copy(all, mine)
	if err := os.CopyFS(dir, all.Folder("all").Files); err != nil {
		t.Fatal(err)
	}
	files, err := Collect(data.Folder{Dir: dir})
	if err != nil || !bytes.Equal(files.Zip(), mine.Zip()) {
		t.Errorf("got %v: %v", slices.Collect(maps.Keys(files)), err)
	}
}

func TestALinkHoldsAPack(t *testing.T) {
	fragment, _ := mine.Fragment()
	for _, text := range []string{fragment, fragment + ")."} {
		folder, err := FromFragment(text)
		if files, _ := Collect(folder); err != nil || !cmp.Equal(files, mine) {
			t.Errorf("%s holds %v: %v", text, files, err)
		}
	}
	for text, cause := range map[string]string{fragment[:len(fragment)-40]: "cut off", fragment[:51] + "%20": "cut off", fragment + strings.Repeat("A", MaxLink): "at most"} {
		if _, err := FromFragment(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q; got %v", cause, err)
		}
	}
	if folder, err := FromFragment("#top"); folder.Dir != "" || err != nil {
		t.Errorf("another fragment gives %v, %v", folder, err)
	}
}

// FuzzRead holds whatever is admitted to the limits, and to being read whole and written again.
func FuzzRead(f *testing.F) {
	f.Add(mine.Zip())
	f.Add(mine.zip(zip.Store))
	f.Add(zipOf(f, file(`a\Looks\Districts\x.toml`, ""), file("a/../b.txt", ""), file("a/", "")))
	f.Fuzz(func(t *testing.T, content []byte) {
		folder, err := Read("fuzz.zip", content)
		if err != nil {
			return
		}
		total := 0
		err = fs.WalkDir(folder.Files, ".", func(name string, d fs.DirEntry, err error) error {
			if err != nil || d.IsDir() {
				return err
			}
			text, err := fs.ReadFile(folder.Files, name)
			if total += len(text); !datadir.IsData(d.Name()) || !filepath.IsLocal(name) || total > MaxSize {
				t.Errorf("it admits %q, and %d bytes so far", name, total)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
		if files, err := Collect(folder); err == nil && len(files) > 0 {
			collected(t, files.Zip())
		}
	})
}
