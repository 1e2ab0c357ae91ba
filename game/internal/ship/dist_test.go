package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"debug/pe"
	"encoding/xml"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/jackmordaunt/icns/v3"
	"github.com/tc-hib/winres"
)

// entry is a file as tar unpacks it.
type entry struct {
	Mode    int64
	Content string
}

func tarred(t *testing.T, system target, version string) map[string]entry {
	t.Helper()
	name, files, err := desktop(system, version, program)
	check(t, err)
	name = filepath.Join(t.TempDir(), name)
	check(t, files.writeArchive(name))

	packed, err := os.Open(name)
	check(t, err)
	defer packed.Close()
	unpacked, err := gzip.NewReader(packed)
	check(t, err)
	entries := map[string]entry{}
	for archive := tar.NewReader(unpacked); ; {
		file, err := archive.Next()
		if err == io.EOF {
			return entries
		}
		check(t, err)
		content, err := io.ReadAll(archive)
		check(t, err)
		entries[file.Name] = entry{file.Mode, string(content)}
		if file.Typeflag == tar.TypeLink {
			entries[file.Name] = entries[file.Linkname] // which must have come first
		}
	}
}

func TestALinuxArchiveIsOneFolderWithAProgramThatMayBeRun(t *testing.T) {
	modes := map[string]int64{}
	for name, file := range tarred(t, target{"linux", "amd64"}, "v1") {
		modes[name] = file.Mode
	}
	const folder = "outnumbered-v1-linux-amd64/"
	want := map[string]int64{folder: 0o755, folder + "outnumbered": 0o755, folder + "README.txt": 0o644, folder + "LICENCES.txt": 0o644}
	if diff := cmp.Diff(want, modes); diff != "" {
		t.Error(diff)
	}
}

func TestAMacArchiveHasAnAppWithAnIconAndTheCommandBesideIt(t *testing.T) {
	const folder = "outnumbered-v1.2.3-4-gabc-macos-arm64/"
	const contents = folder + "Outnumbered.app/Contents/"
	files := tarred(t, target{"darwin", "arm64"}, "v1.2.3-4-gabc")

	var plist struct {
		Dict struct {
			Items []string `xml:",any"`
		} `xml:"dict"`
	}
	check(t, xml.Unmarshal([]byte(files[contents+"Info.plist"].Content), &plist))
	info := map[string]string{}
	for pair := range slices.Chunk(plist.Dict.Items, 2) {
		info[pair[0]] = pair[1]
	}
	if got := info["CFBundleShortVersionString"]; got != "1.2.3" {
		t.Errorf("the version is %q", got)
	}
	for _, name := range []string{contents + "MacOS/" + info["CFBundleExecutable"], folder + "outnumbered"} {
		if files[name] != (entry{0o755, string(program)}) {
			t.Errorf("%s is %+v", name, files[name])
		}
	}
	icon, err := icns.Decode(strings.NewReader(files[contents+"Resources/"+info["CFBundleIconFile"]].Content))
	check(t, err)
	if icon.Bounds().Dx() != 1024 {
		t.Errorf("the largest icon is %v", icon.Bounds())
	}
}

func TestAWindowsArchiveIsAZipWithAnIconInTheProgramAndTheLicences(t *testing.T) {
	system, dir := target{"windows", "arm64"}, t.TempDir()
	source, exe := filepath.Join(dir, "empty.go"), filepath.Join(dir, "empty.exe")
	check(t, os.WriteFile(source, []byte("package main; func main() {}"), 0o666))
	_, err := system.goCommand("build", "-ldflags=-s -w", "-o", exe, source)
	check(t, err)
	bare, err := os.ReadFile(exe)
	check(t, err)

	name, files, err := desktop(system, "v1", bare)
	check(t, err)
	folder, isZip := strings.CutSuffix(name, ".zip")
	if !isZip {
		t.Fatalf("the archive is %s", name)
	}
	archive := zipped(t, files)
	wantWords(t, "the licences", read(t, archive, folder+"/LICENCES.txt"), "alecthomas/kong", "SIL OPEN FONT LICENSE", "The FreeType Project LICENSE")

	shipped := strings.NewReader(read(t, archive, folder+"/outnumbered.exe"))
	resources, err := winres.LoadFromEXE(shipped)
	check(t, err)
	_, err = resources.GetIcon(winres.ID(1))
	check(t, err)

	before, err := pe.NewFile(bytes.NewReader(bare))
	check(t, err)
	after, err := pe.NewFile(shipped)
	check(t, err)
	for _, old := range before.Sections {
		section := after.Section(old.Name)
		was, _ := old.Data()
		if is, _ := section.Data(); section.VirtualAddress != old.VirtualAddress || !bytes.Equal(is, was) {
			t.Errorf("the icon has moved or changed the section %s", old.Name)
		}
	}
}

func TestOnlyATagGivesAVersionItsNumbers(t *testing.T) {
	for version, want := range map[string][4]uint16{"v1.2.3": {1, 2, 3}, "2.10-3-g1234567-dirty": {2, 10}, "v3": {3}, "4564556": {}, "12ab345": {}, "devel": {}} {
		if got := numbersOf(version); got != want {
			t.Errorf("%s has the numbers %v", version, got)
		}
	}
}
