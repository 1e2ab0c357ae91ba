package lab

import (
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
	"outnumbered/game/internal/ui"
)

func TestNoTextOfTheLabIsCutShortOnASmallScreen(t *testing.T) {
	d := newDesigner(t, data.Sources{Scenario: "gauntlet", Preset: "hard"})
	d.until("a hit", func() bool { return d.shows("Why hit?") })
	d.press(ebiten.KeyG)
	d.until("the same hit", func() bool { return d.shows("still a hit") })
	d.press(ebiten.KeyP)
	seen := map[string]bool{}
	look := func() {
		for _, size := range []image.Point{{640, 360}, {800, 450}, {1280, 720}} {
			d.Update(ui.Input{}, ui.Display{Size: size}, 0)
			for _, line := range d.ui.Texts() {
				isList := strings.Contains(line, ",") && !strings.Contains(line, " ") // the help has all of it
				if strings.HasSuffix(line, "…") && line != "search…" && !isList && !seen[line] {
					seen[line] = true
					t.Errorf("at %v, the %s tab has %q", size, tabNames[d.tab], line)
				}
			}
			if !d.Previewing() {
				d.wantShown("parry window", "evade window", "hitstop", "still a hit")
			}
		}
	}
	for d.tab = range tab(len(tabNames)) {
		look()
	}
	d.tab = movesTab
	for _, move := range []string{"swords.light1", "thug.uppercut"} {
		d.previewMove(move)
		look()
	}
	d.tab = tuneTab
	for _, k := range data.Keys() {
		table, _, _ := strings.Cut(k.Name, ".")
		d.tune.query = table + ". " + k.Name[strings.LastIndex(k.Name, ".")+1:]
		look()
	}
}

func TestEveryKeysHelpIsWholeOnASmallScreen(t *testing.T) {
	d := newDesigner(t, data.Sources{})
	d.press(ebiten.KeyP)
	for _, g := range d.groups {
		for _, k := range g.Keys {
			v, _ := d.tuning.Value(k.Name)
			if _, isNumber := v.Number(); isNumber && strings.Count(k.Name, ".") > 1 && !strings.HasPrefix(k.Name, basePrefix) {
				continue // the table's base has the same help
			}
			if v.Plain() == "" {
				continue
			}
			d.help.show(k)
			if d.Update(ui.Input{}, ui.Display{Size: image.Pt(640, 360)}, 0); !d.shows("Set by") || d.ui.Width(v.Plain(), ui.Code) > namesWidth && !d.shows(strings.ReplaceAll(v.Plain(), ",", ", ")) {
				t.Errorf("the help of %s is cut: %s", k.Name, d.screen())
			}
		}
	}
}
