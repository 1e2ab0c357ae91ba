package layer_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"outnumbered/assets"
	"outnumbered/data"
	"outnumbered/render/internal/rig/look"
)

func TestADesignersLookWinsOverAnExportedOne(t *testing.T) {
	dir := t.TempDir()
	mine := []byte("look.brute.build.scale = 3")
	if err := errors.Join(os.CopyFS(dir, assets.Files), os.WriteFile(filepath.Join(dir, "looks", "a.toml"), mine, 0o666)); err != nil {
		t.Fatal(err)
	}
	wardrobe, err := look.Load(data.Folder{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	if scale := wardrobe.Dress([]string{"brute"}, nil, 0, 0).Scale; scale != 3 {
		t.Errorf("the brute's scale is %v", scale)
	}
}

func TestALookFindsItsKindInAnyLetterCase(t *testing.T) {
	dir := t.TempDir()
	mine := []byte("look.K9.build.scale = 3\nlook.'Éclair'.build.scale = 3")
	if err := os.CopyFS(dir, fstest.MapFS{"looks/a.toml": {Data: mine}}); err != nil {
		t.Fatal(err)
	}
	wardrobe, err := look.Load(data.Folder{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range []string{"k9", "éclair"} {
		if scale := wardrobe.Dress([]string{kind}, nil, 0, 0).Scale; scale != 3 {
			t.Errorf("the scale of %s is %v", kind, scale)
		}
	}
}
