package rig

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/rig/look"
	"outnumbered/render/internal/rig/skeleton"
	"outnumbered/render/internal/space"
)

// outline is which units of the screen about a figure it covers.
type outline map[[2]int]bool

func outlineOf(f *Figure) outline {
	var cut pieces
	cut.cut(f, space.Lens{Centre: f.Ground(), Scale: 1}, false)
	covered := outline{}
	for _, p := range cut.list {
		for i, from := range p.points {
			to, radius := p.points[min(i+1, len(p.points)-1)], p.radii[i]
			for x := int(min(from.X, to.X) - radius); x <= int(max(from.X, to.X)+radius); x++ {
				for y := int(min(from.Y, to.Y) - radius); y <= int(max(from.Y, to.Y)+radius); y++ {
					if geom.DistToSegment(geom.V(float64(x), float64(y)), from, to) <= radius {
						covered[[2]int{x, y}] = true
					}
				}
			}
		}
	}
	return covered
}

// likeness returns the share of what either outline covers that both do.
func (o outline) likeness(other outline) float64 {
	both := 0
	for at := range o {
		if other[at] {
			both++
		}
	}
	return float64(both) / float64(len(o)+len(other)-both)
}

func TestEveryKindIsKnownByItsOutlineFromEverySide(t *testing.T) {
	s := newFixture(t)
	for bearing := 0.0; bearing < 360; bearing += 90 {
		outlines := map[string]outline{}
		for _, kind := range s.tuning.KindNames() {
			script := s.start(kind)
			script[0].Face = geom.Heading(bearing)
			mine := outlineOf(s.last(script))
			for other, theirs := range outlines {
				if alike := mine.likeness(theirs); alike > 0.75 {
					t.Errorf("facing %v°, %s and %s share %.0f%% of their outlines", bearing, kind, other, 100*alike)
				}
			}
			outlines[kind] = mine
		}
	}
}

func TestEachVariantChangesShapeAsWellAsColour(t *testing.T) {
	s := newFixture(t)
	usual := s.last(s.start("thug"))
	for name, variant := range map[string]func(*frame.Fighter){
		"elite":     func(f *frame.Fighter) { f.Elite = true },
		"ally":      func(f *frame.Fighter) { f.Friendly = true },
		"summoned":  func(f *frame.Fighter) { f.Summoned = true },
		"possessed": func(f *frame.Fighter) { f.Friendly, f.Player = true, 1 },
	} {
		f := s.last(s.start("thug").With(variant))
		if f.Light() == usual.Light() || len(f.outfit.Parts) <= len(usual.outfit.Parts) {
			t.Errorf("a thug that is %s has the light %v and %d parts", name, f.Light(), len(f.outfit.Parts))
		}
	}
}

func TestLampsTellThePlayersAndTheirGhostApart(t *testing.T) {
	s := newFixture(t)
	light := func(kind string, player int) paint.Colour {
		return s.last(s.start(kind).With(func(f *frame.Fighter) { f.Friendly, f.Player = true, player })).Light()
	}
	if light("hero", 1) != paint.Hero || light("hero", 2) == paint.Hero || light("brute", 1) != paint.Spirit {
		t.Errorf("player 1 is %v, player 2 %v and a possessed body %v", light("hero", 1), light("hero", 2), light("brute", 1))
	}
}

func TestNoFigureWearsTheColourOfACue(t *testing.T) {
	s := newFixture(t)
	rgb := func(c paint.Colour) space.Vec { return space.V(float64(c.R), float64(c.G), float64(c.B)) }
	kinds := s.tuning.KindNames()
	for _, kind := range kinds {
		for _, stage := range s.tuning.Kind(kind).Stages {
			kinds = append(slices.Clip(kinds), s.tuning.Stage(stage).Look)
		}
	}
	for _, kind := range kinds {
		for traits := look.Traits(1); traits <= look.Asleep; traits <<= 1 {
			for _, part := range s.looks.Dress([]string{kind}, nil, traits, look.Individual(traits)).Parts {
				if c := rgb(part.Colour); c.Dist(rgb(paint.Parry)) < 0.2 || c.Dist(rgb(paint.Evade)) < 0.2 {
					t.Errorf("%s has a part of the colour %v", kind, part.Colour)
				}
			}
		}
	}
}

func TestAKindAMoveAndAWeaponInheritFromWhatTheyExtend(t *testing.T) {
	s := fixtureWith(t, map[string]string{
		"enemies/sniper.toml": "[enemy.sniper]\nextends = 'archer'\n[move.sniper.shot]\nextends = 'archer.shot'",
		"moves/knives.toml":   "[weapon.knives]\nextends = 'swords'\n[enemy.hero]\nweapons = ['knives', 'swords']",
		"looks/sniper.toml":   "[look.sniper.colours]\nlight = '#102030'",
	})
	archer := s.last(s.start("archer").Move(s.tuning.Move("archer.shot")).Until(frame.Windup, 0.9))
	sniper := s.last(s.start("sniper").Move(s.tuning.Move("sniper.shot")).Until(frame.Windup, 0.9))
	if outlineOf(archer).likeness(outlineOf(sniper)) != 1 || sniper.Armour() != archer.Armour() || sniper.Light() != paint.Hex(0x102030) {
		t.Error("a sniper is not an archer with another light")
	}
	withSwords := s.start("hero")
	withSwords[0].Weapon = "swords"
	if outlineOf(s.last(s.start("hero"))).likeness(outlineOf(s.last(withSwords))) != 1 {
		t.Error("knives do not look like swords")
	}
}

func TestAnUnknownKindMoveWeaponOrStateIsDrawnPlainly(t *testing.T) {
	s := newFixture(t)
	move := *s.tuning.Move("thug.jab")
	move.Name = "wizard.zap"
	start := s.start("wizard").With(func(f *frame.Fighter) { f.Weapon = "wand" })
	struck := s.last(start.State("levitate", geom.Vec{}, 10).Move(&move).Until(frame.Swing, 0))
	edges, n := struck.Edges()
	if covered := len(outlineOf(struck)); covered < 200 || n != 1 || edges[0].Tip.X < 30 {
		t.Errorf("it covers %d square units, and strikes with %v", covered, edges[:n])
	}
}

func TestALayerHoldsOnlyWhatItChanges(t *testing.T) {
	usual := newFixture(t)
	changed := fixtureWith(t, map[string]string{
		"looks/mine.toml":   "\ufeff[look.thug]\r\ncolours.armour = '#336699'\r\npart.fist.radius = [4]",
		"looks/.#mine.toml": "an editor's lock",
		"poses/mine.toml":   "[move.'thug.jab']\nswing = [{ at = 0, rhand = [0, 5, 14] }]",
	})
	jab := func(s fixture, phase frame.Phase) *Figure {
		return s.last(s.start("thug").Move(s.tuning.Move("thug.jab")).Until(phase, 0.5))
	}
	was, is := jab(usual, frame.Windup), jab(changed, frame.Windup)
	if is.Armour() != paint.Hex(0x336699) || is.Light() != was.Light() || len(is.outfit.Parts) != len(was.outfit.Parts) {
		t.Errorf("the look has the armour %v, the light %v and %d parts", is.Armour(), is.Light(), len(is.outfit.Parts))
	}
	if !reflect.DeepEqual(was.bones, is.bones) {
		t.Error("the wind-up changed")
	}
	if hand := joint(jab(changed, frame.Swing), skeleton.Hand, skeleton.Right); hand.Z < 30 {
		t.Errorf("in the swing the hand is at %v", hand)
	}
}

func TestNewArtTakesOverInTheMiddleOfAFight(t *testing.T) {
	usual := newFixture(t)
	changed := fixtureWith(t, map[string]string{"looks/mine.toml": "look.hero.part.scarf.hide = true\nlook.hero.colours.light = '#00ff00'"})
	var animator Animator
	f := usual.start("hero").Last()
	animator.Observe(usual.Library, &f, usual.tuning)
	animator.Observe(changed.Library, &f, changed.tuning)
	if figure := animator.Figure(0.5); figure.Light() != paint.Hex(0x00ff00) || figure.cloth.count != strands(usual.looks.Dress([]string{"hero"}, nil, 0, 0))-1 {
		t.Errorf("the light is %v, with %d strands", figure.Light(), figure.cloth.count)
	}
}

func TestABadFileIsRefusedWithItsLineAndKey(t *testing.T) {
	for _, c := range []struct {
		file, text   string
		line         int
		key, problem string
	}{
		{"looks/a.toml", "[look.thug]\n\ncolors = {}", 3, "look.thug.colors", "unknown key"},
		{"looks/a.toml", "[look.thug.colours]\nlight = 'red'", 2, "look.thug.colours.light", `"#5ff2ff"`},
		{"looks/a.toml", "[look.thug.colours]\n\narmor = '#000000'", 3, "look.thug.colours.armor", `did you mean "armour"`},
		{"looks/a.toml", "[look.thug]\nbuild = { scale = nan }", 2, "look.thug.build.scale", "from 0.2 to 4"},
		{"looks/a.toml", "[look.thug.part]\nhat = { on = 'hed' }", 2, "look.thug.part.hat.on", `did you mean "head"`},
		{"looks/a.toml", "[look.thug.part.hat]\non = 'head'\npoints = [[1, 2]]", 3, "look.thug.part.hat.points", "three numbers"},
		{"looks/a.toml", "[look.thug.part.hat]\nradius = []", 2, "look.thug.part.hat.radius", "from 1 to 12"},
		{"looks/a.toml", "[look.thug.part.hat]\nfacets = 99", 2, "look.thug.part.hat.facets", "from 3 to 24"},
		{"looks/a.toml", "[look.thug.part.hat]\nshut = {}", 2, "look.thug.part.hat.shut", "points or a radius"},
		{"looks/a.toml", "[look.thug.part.hat.shed]\npoints = [[1]]", 2, "look.thug.part.hat.shed.points", "three numbers"},
		{"poses/a.toml", "[stance.thug]\nshed = 2", 2, "stance.thug.shed", "from 0 to 1"},
		{"looks/a.toml", "[look.thug.when.angry]", 1, "look.thug.when.angry", "elite"},
		{"poses/a.toml", "[stance.thug]\nlhand = [1, 2, inf]", 2, "stance.thug.lhand", "from -400 to 400"},
		{"poses/a.toml", "\n[clip.thug.dance]\nkeys = [{ at = 0 }]", 2, "clip.thug.dance", "taunt"},
		{"poses/a.toml", "[clip.thug.guard]\nseconds = 1", 1, "clip.thug.guard", "keys"},
		{"poses/a.toml", "[move.'thug.jab']\nswing = [\n{ at = 0.5 },\n{ at = 0.2 },\n]", 4, "move.thug.jab.swing[2].at", "later"},
		{"poses/a.toml", "[[move.x.swing]]\nat = 0\n[[move.x.swing]]\nat = 1\nease = 'fast'", 5, "move.x.swing[2].ease", "linear"},
		{"poses/a.toml", "[move.x]\nstrikes = ['head']", 2, "move.x.strikes", "lhand"},
		{"poses/a.toml", "[move.x]\nwindup = [{ at = 1 }]", 1, "move.x", "swing"},
	} {
		dir := folder(t, map[string]string{c.file: c.text})
		_, err := Load(data.Folder{Dir: dir})
		got, ok := errors.AsType[*data.Error](err)
		if !ok || got.File != filepath.Join(dir, c.file) || got.Line != c.line || got.Key != c.key || !strings.Contains(got.Problem, c.problem) {
			t.Errorf("%q: got %v, want line %d, %s, and %q", c.text, err, c.line, c.key, c.problem)
		}
	}
}

func TestTheManualsExampleWorks(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/figures.md")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{"enemies/bruiser.toml": "[enemy.bruiser]\nextends = 'thug'\n[move.bruiser.butt]\nextends = 'thug.jab'"}
	for _, block := range regexp.MustCompile("(?s)```toml\\s+# (\\S+)(.*?)```").FindAllStringSubmatch(string(manual), -1) {
		files[block[1]] = block[2]
	}
	s := fixtureWith(t, files)
	f := s.last(s.start("bruiser").Move(s.tuning.Move("bruiser.butt")).Until(frame.Swing, 0))
	if f.Armour() != paint.Hex(0x7a5cc8) || f.Head().X < 20 {
		t.Errorf("the bruiser is %v, with its head at %v", f.Armour(), f.Head())
	}
}

func TestEachTattooThatIsWornShowsInItsOwnInk(t *testing.T) {
	s := newFixture(t)
	figure, inks := s.last(s.start("hero")), []paint.Colour{paint.Hex(1), paint.Hex(2), paint.Hex(3), paint.Hex(4)}
	for worn := range len(inks) + 1 {
		figure.Wear(inks[:worn])
		var cut pieces
		cut.cut(figure, space.Lens{Scale: 1}, false)
		for i, ink := range inks {
			if shown := slices.ContainsFunc(cut.list, func(p piece) bool { return p.colour == ink }); shown != (i < worn) {
				t.Errorf("with %d worn, ink %d shown is %v", worn, i+1, shown)
			}
		}
	}
}
