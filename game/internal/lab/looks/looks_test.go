package looks

import (
	"math"
	"slices"
	"strings"
	"testing"

	"outnumbered/data"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/render"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

var art = must(render.LoadArt(""))

func TestTheLabWritesWhereNoFileOfTheFolderOverridesItAndLosesNothing(t *testing.T) {
	folder := pack.Files{
		"looks/thug.toml": []byte("look.thug.colours.armour = \"#111111\"\n"),
		"looks/a.toml":    []byte("[LOOK.Thug]\ncolours = { armour = \"#222222\", cloth = \"#333333\" }\nbuild.arms = 2\n[look.brute.part.horns]\nshed.radius = [1]\n[status.burning]\ncolour = \"#444444\"\n"),
	}.Folder("mine")
	s := must(overrides.Open(folder.Sources()))
	f := must(Open(s, "thug"))
	f.SetColour("armour", "#555555")
	s.Apply(overrides.Change{Files: f.Files()})
	loaded := must(render.LoadArtFrom(must(s.Folder())))
	look, text := loaded.Look("thug", s.Tuning()), string(s.Files()["looks/a.toml"])
	if look.Colours["armour"] != "#555555" || look.Colours["cloth"] != "#333333" || look.Build["arms"] != 2 || !strings.Contains(text, "#444444") || !strings.Contains(text, "shed") {
		t.Errorf("the thug has %v, from %s", look.Colours, s.Files())
	}
	f = must(Open(s, "thug"))
	if !f.Changed("colours", "armour") || f.Changed("build") {
		t.Error("the changes are not the lab's")
	}
	f.Reset("colours", "armour")
	if s.Apply(overrides.Change{Files: f.Files()}); len(s.Files()) > 0 {
		t.Errorf("a reset leaves %s", s.Files())
	}
}

func TestAKindKeepsTheSizeOfItsRadiusWhenItGetsALook(t *testing.T) {
	s := must(overrides.Open(data.Sources{Set: []string{"enemy.ogre.extends=thug", "enemy.ogre.radius=14"}}))
	f, was := must(Open(s, "ogre")), art.Look("ogre", s.Tuning())
	f.Begin(was)
	f.SetColour("armour", "#555555")
	now := must(art.With(f.Path, f.Text())).Look("ogre", s.Tuning())
	if before, after := was.Build["scale"]*was.Size, now.Build["scale"]*now.Size; before < 1.2 || math.Abs(before-after) > 0.01 {
		t.Errorf("its scale goes from %g to %g", before, after)
	}
}

func TestEveryPieceCanBeBorrowedAndResizedAndStaysOnePiece(t *testing.T) {
	s := must(overrides.Open(data.Sources{}))
	thug, loans := art.Look("thug", s.Tuning()), Loans(art, s.Tuning(), "thug")
	for _, loan := range loans {
		f := must(Open(s, "thug"))
		worn := f.Borrow(loan, thug)
		f.Resize(worn, 2.5)
		dressed, err := art.With(f.Path, f.Text())
		if err != nil {
			t.Fatalf("%s: %v", loan, err)
		}
		pieces := Pieces(dressed.Look("thug", s.Tuning()))
		i := slices.IndexFunc(pieces, func(p Piece) bool { return p.Name == worn.Name })
		if i < 0 || len(pieces[i].Parts) != len(loan.Parts) || pieces[i].Hidden() || pieces[i].Thickness() < min(2.4*loan.Thickness(), 40) {
			t.Errorf("%s is written as:\n%s", loan, f.Text())
		}
	}
	for name, parts := range map[string]int{"shield: shield": 5, "brute: horns": 1, "archer: hood": 1, "archer: scope": 2} {
		if i := slices.IndexFunc(loans, func(l Loan) bool { return l.String() == name }); i < 0 || len(loans[i].Parts) != parts {
			t.Errorf("%s is not a loan of %d parts", name, parts)
		}
	}
}

func TestAColourSurvivesItsSliders(t *testing.T) {
	for rgb := uint32(0); rgb < 1<<24; rgb += 4099 {
		if got := FromRGB(rgb).RGB(); got != rgb {
			t.Fatalf("%06x comes back as %06x", rgb, got)
		}
	}
}
