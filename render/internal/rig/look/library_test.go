package look

import (
	"fmt"
	"testing"
	"testing/fstest"

	"outnumbered/data"
)

func TestOnlyALookOfFarTooManyPartsIsCutShort(t *testing.T) {
	text := "[look.hydra.part]\n"
	for i := range 300 {
		text += fmt.Sprintf("head_%d = { copies = 24 }\n", i)
	}
	l, err := Load(data.Folder{Dir: "mine", Files: fstest.MapFS{"looks/hydra.toml": {Data: []byte(text)}}})
	if err != nil {
		t.Fatal(err)
	}
	for kind := range l.looks {
		parts := len(l.Dress([]string{kind}, nil, ^Traits(0), 0).Parts)
		if cut := parts >= maxParts; cut != (kind == "hydra") || parts > 2*maxParts {
			t.Errorf("%s has %d parts", kind, parts)
		}
	}
}
