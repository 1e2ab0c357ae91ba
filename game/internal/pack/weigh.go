package pack

import (
	"fmt"
	"io/fs"
	"strings"

	"outnumbered/internal/datadir"
	"outnumbered/internal/tomlkey"
)

// A small zip can ask for minutes of checking, since each scenario, preset and tattoo
// is tried with all of the tuning. These keep that to seconds.
const (
	maxNamed  = 200
	maxValues = 50_000
	maxHeirs  = 300
)

// weigh counts what can be read of each file. To say what is wrong with one is its reader's job.
func weigh(files fs.FS, names []string) error {
	var named, values, heirs int
	for _, name := range names {
		if datadir.IsNamed(name) {
			named++
		}
		for _, key := range (datadir.Folder{Files: files}).File(name).Keys() {
			values += count(key.Value)
			if strings.EqualFold(key.Path[len(key.Path)-1].Name, "extends") {
				heirs++
			}
		}
		switch {
		case named > maxNamed:
			return fmt.Errorf("a pack may hold at most %d scenarios, presets and tattoos", maxNamed)
		case values > maxValues:
			return fmt.Errorf("a pack may hold at most %d values", maxValues)
		case heirs > maxHeirs:
			return fmt.Errorf("a pack may hold at most %d entries that extend another", maxHeirs)
		}
	}
	return nil
}

// count takes each name in a list for a value.
func count(v tomlkey.Value) int { return max(len(v.Items), 1) }
