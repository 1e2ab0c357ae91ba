package room

import (
	"bytes"
	"encoding/json"
	"image"
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"outnumbered/data"
)

func open(t interface{ Fatal(...any) }, text string) *Room {
	r, err := Open([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// played reads a room as the game does.
func played(t interface{ Fatalf(string, ...any) }, r *Room) *data.Scenario {
	s, _, err := data.ReadPatch("room.toml", bytes.NewReader(r.Text()))
	if err != nil {
		t.Fatalf("%v, in:\n%s", err, r.Text())
	}
	return s
}

func at(x, y int) []Cell { return []Cell{{X: x, Y: y}} }

func builtIn(t *testing.T, test func(t *testing.T, name string, r *Room)) {
	for _, name := range data.Scenarios() {
		text, err := fs.ReadFile(data.Files(), "scenarios/"+name+".toml")
		if err != nil {
			t.Fatal(err)
		}
		r := open(t, string(text))
		if !bytes.Equal(r.Text(), text) {
			t.Errorf("opening %s changes it", name)
		}
		test(t, name, r)
	}
}

func TestAnEditAndItsOppositeGiveBackEveryBuiltInScenario(t *testing.T) {
	builtIn(t, func(t *testing.T, name string, r *Room) {
		var free Cell
		for _, c := range r.Rectangle(Cell{}, Cell{X: Largest, Y: Largest}) {
			if _, taken := r.At(c); r.Takes(c) && !taken {
				free = c
			}
		}
		same := func(what string, there, back *Room) {
			if there == r || !bytes.Equal(back.Text(), r.Text()) {
				t.Errorf("%s: %s, and back:\n%s", name, what, cmp.Diff(string(r.Text()), string(back.Text())))
			}
		}
		walled := r.Paint([]Cell{free}, data.Wall)
		same("a wall", walled, walled.Paint([]Cell{free}, data.Floor))
		differ := 0
		for i, b := range walled.Text() {
			if b != r.Text()[i] {
				differ++
			}
		}
		if differ != 1 {
			t.Errorf("%s: one cell of wall changes %d bytes", name, differ)
		}
		for side := range Side(4) {
			grown := r.Resize(side, 2)
			if back := grown.Resize(side, -2); !cmp.Equal(back.grid, r.grid) {
				t.Errorf("%s: side %d out and in again gives:\n%s", name, side, back.Text())
			}
		}
		named := r.Set("name", `"]]`)
		if r.Get("name") != "" {
			same("a name", named, named.Set("name", r.Get("name")))
		}
		waves, more := len(r.Waves()), r.AddWave(Wave{{"elite thug", 2}})
		same("a wave", more, more.RemoveWave(waves))
		if waves > 1 {
			same("a swap", r.SwapWaves(0), r.SwapWaves(0).SwapWaves(0))
			same("a kind", r.SetCount(0, "ally dummy", 1), r.SetCount(0, "ally dummy", 1).SetCount(0, "ally dummy", 0))
		}
		if !r.IsArena() {
			same("[arena]", r.SetArena(true), r.SetArena(true).SetArena(false))
		}
		if _, goals := r.letterFor(Goal); !r.IsLayout() && !goals {
			same("[room]", r.SetLayout(true), r.SetLayout(true).SetLayout(false))
		}
	})
}

func TestAScenarioWithNoFileIsWrittenAsItIs(t *testing.T) {
	builtIn(t, func(t *testing.T, name string, r *Room) {
		want := played(t, r)
		got := played(t, open(t, string(Write(want, nil))))
		one, _ := json.Marshal(want)
		other, _ := json.Marshal(got)
		if !bytes.Equal(one, other) || !cmp.Equal(want.Layout(), got.Layout()) || want.Gold() != got.Gold() {
			t.Errorf("%s is written as:\n%s", name, Write(want, nil))
		}
	})
}

func TestAnEditKeepsTheDesignersSpelling(t *testing.T) {
	wall := func(r *Room) *Room { return r.Paint(at(1, 0), data.Wall) }
	for _, c := range []struct {
		name, before, after string
		edit                func(*Room) *Room
	}{
		{"an indented literal map", "MAP = '''\n\t ...  \n\t .P.\n\t '''", "MAP = '''\n\t .#.  \n\t .P.\n\t '''", wall},
		{"line ends", "map = \"\"\"\r\n...\r\n.P.\r\n\"\"\"\r\n", "map = \"\"\"\r\n...\r\n...\r\n.P.\r\n\"\"\"\r\n\r\n[legend]\r\nt = \"thug\"\r\n",
			func(r *Room) *Room {
				return r.Resize(Bottom, 1).Place(at(0, 2), "thug").Erase(at(0, 2))
			}},
		{"a map on one line", `map = "...\n.\u0050."`, `map = ".#.\n.\u0050."`, wall},
		{"a literal that cannot hold another row", "map = '.P.'", "map = \"\"\"\n...\n.P.\n\"\"\"", func(r *Room) *Room { return r.Resize(Bottom, 1) }},
		{"spaces for drops", "map = '''\n ..\n.P.'''", "map = '''\n  .\n.P.'''", func(r *Room) *Room { return r.Paint(at(1, 0), data.Drop) }},
		{"a side of drops keeps its place", "map = '''\n ..\n.P.'''", "map = '''\n~..\n P.'''", func(r *Room) *Room { return r.Paint(at(0, 1), data.Drop) }},
		{"a byte order mark", "\uFEFFmap = 'P.'", "\uFEFFmap = 'P#'", wall},
		{"UTF-16", "\xff\xfem\x00a\x00p\x00=\x00'\x00P\x00.\x00'\x00", "\xff\xfem\x00a\x00p\x00=\x00'\x00P\x00#\x00'\x00", wall},
		{"an inline legend", "map = 'P.'\nlegend = {t = 'archer'} # mine", "map = 'PT'\nlegend = {t = 'archer', T = \"thug\"} # mine",
			func(r *Room) *Room { return r.Place(at(1, 0), "thug") }},
		{"the designer's letter", "map = 'P.'\nLegend.'@' = 'Sleeping  Elite Thug'", "map = 'P@'\nLegend.'@' = 'Sleeping  Elite Thug'",
			func(r *Room) *Room { return r.Place(at(1, 0), "elite sleeping thug") }},
		{"dotted keys", "arena.gold = 1_000 # hard\nmap = 'P'", "arena.gold = 9 # hard\narena.silver = 5\nmap = 'P'",
			func(r *Room) *Room { return r.SetNumber("arena.silver", 5).SetNumber("arena.gold", 9) }},
		{"a literal name", "name = 'a'\nmap = 'P'", "name = 'b \"c\"'\nendless = true\nmap = 'P'", func(r *Room) *Room { return r.Set("name", `b "c"`).SetEndless(true) }},
		{"a goal needs an objective", "map = 'P.'\n", "objective = \"clear\"\nmap = 'Pg'\n\n[legend]\ng = \"goal\"\n", func(r *Room) *Room { return r.Place(at(1, 0), Goal) }},
		{"comments go with their waves, and a wall is no comment",
			"map = '''\nPS\n##'''\n[[wave]]\nenemies.thug = 1 # one\n\n# two\n[[wave]]\n[wave.enemies]\nbrute = 2\n",
			"map = '''\nPS\n##'''\n# two\n[[wave]]\n[wave.enemies]\nbrute = 2\n\n[[wave]]\nenemies.thug = 1 # one\n", func(r *Room) *Room { return r.SwapWaves(0) }},
		{"waves in a list", "map = 'PS'\nwave = [\n  {enemies = {thug = 1}},\n  {enemies = {brute = 1}},\n]", "map = 'PS'\nwave = [\n  {enemies = {brute = 1}},\n  { enemies = { medic = 2 } },\n]",
			func(r *Room) *Room { return r.AddWave(Wave{{"medic", 2}}).RemoveWave(0) }},
	} {
		if got := string(c.edit(open(t, c.before)).Text()); got != c.after {
			t.Errorf("%s:\n got %q\nwant %q", c.name, got, c.after)
		}
	}
}

func TestAFileThatIsNoRoomSaysWhy(t *testing.T) {
	for text, want := range map[string]string{"name = 'x'": "no map", "map = 5": "no map", "\nmap = ": "line 2", "map = \"P\\t.\"": "tab"} {
		if _, err := Open([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func drawn(t *testing.T, rows, rest string) *Room {
	return open(t, "map = '''\n"+rows+"'''\n"+rest)
}

func wantMap(t *testing.T, r *Room, want string) {
	t.Helper()
	if got, _ := r.Map().MarshalText(); strings.ReplaceAll(string(got), "\n", "/") != want {
		t.Errorf("the map is\n%s\nand not %s", got, want)
	}
}

func TestPaintingAndMirrors(t *testing.T) {
	r := drawn(t, "t...t\n..P..\n....t", "legend.t = 'thug'")
	wantMap(t, r.Paint(r.Mirrored(Line(Cell{X: 1}, Cell{X: 2, Y: 1}), LeftRight|TopBottom), data.Wall), "t#.#t/.#P#./.#.#t")
	wantMap(t, r.Paint(r.Rectangle(Cell{X: 9, Y: 9}, Cell{X: -1, Y: -1}), data.Floor), "t...t/..P../....t")
	wantMap(t, r.Paint(at(0, 0), data.Entrance).Place(at(0, 0), "thug"), "S...t/..P../....t")
	moved, _ := r.Move(Cell{}, Cell{X: 1, Y: 1}, LeftRight)
	wantMap(t, moved, "...../.tPt./....t")
	for _, to := range []Cell{{X: 2, Y: 1}, {X: 2}, {X: -1}} { // the start's, one that its twin wants too, and none
		if stays, _ := r.Move(Cell{}, to, LeftRight); len(stays.Things()) != len(r.Things()) {
			t.Errorf("a move to %v loses somebody:\n%s", to, stays.Text())
		}
	}
}

func TestResizingMovesTheRim(t *testing.T) {
	r := drawn(t, "#S##\nSt.#\n#.P#\n####", "legend.t = 'thug'")
	wantMap(t, r.Resize(Left, 1), "##S##/S.t.#/#..P#/#####")
	wantMap(t, r.Resize(Top, 1), "#S##/#..#/St.#/#.P#/####")
	wantMap(t, r.Resize(Top, -9), "#S##/#.P#/####")
	if m := r.Resize(Right, 999).Resize(Bottom, 999).Map(); m.Width != Largest || m.Height != Largest {
		t.Errorf("the largest map is %d by %d", m.Width, m.Height)
	}
}

func TestWarnings(t *testing.T) {
	const legend = "legend = { t = 'thug', a = 'archer', w = 'watching thug' }\n"
	for _, c := range []struct{ rows, rest, want string }{
		{"Pt", legend, ""},
		{".t", legend, "!There is no start"},
		{"PtP", legend, "!There is more than one start"},
		{"P.", "wave = [{ enemies.thug = 1 }]", "!Waves need an entrance"},
		{"Pt", legend + "objective = 'hunt'", "!A hunt needs an entrance"},
		{"Ptx", legend, "!The letter 'x'"},
		{"Pto", "legend = { t = 'thug', o = 'elite ogre' }", `!There is no kind called "ogre"`},
		{"Pt", "legend = { t = 'thug', o = 'zone bog' }", `!There is no zone called "bog"`},
		{"Ptz", "legend = { t = 'thug', z = 'zone cave_in' }", "This hazard waits"},
		{"Ptz", "legend = { t = 'legion', z = 'zone cave_in' }", ""},
		{"P.", "", "There is nobody to beat"},
		{"Pt~t", legend, "An enemy cannot be reached|A cell of floor"},
		{"Pt~a", legend, "An enemy can shoot across|A cell of floor"},
		{"Pt#a", legend, "An enemy cannot be reached|A cell of floor"},
		{"Pt#w", legend, "A cell of floor"},
		{"Pt#\n##S", legend, "An entrance is cut off|A cell joins the floor only at a corner|A cell of floor"},
		{"Pt#gg", "objective = 'capture'\nlegend = { t = 'thug', g = 'goal' }", "2 goals cannot be reached|2 cells of floor"},
	} {
		r, want := drawn(t, c.rows, c.rest), strings.FieldsFunc(c.want, func(r rune) bool { return r == '|' })
		got, blocked := r.Check(data.Default()), false
		for i, w := range got {
			if blocked = blocked || w.Blocks; w.Blocks {
				w.Text = "!" + w.Text
			}
			if len(got) != len(want) || !strings.HasPrefix(w.Text, want[i]) {
				t.Errorf("%q has the warning %q, and should have %q", c.rows, w.Text, want)
			}
			if w.Unknown != "" && len(r.Forget(w.Unknown).Check(data.Default())) > 0 {
				t.Errorf("%q is not mended by forgetting %s", c.rows, w.Unknown)
			}
		}
		if err := played(t, r).Validate(data.Default()); len(got) < len(want) || blocked != (err != nil) {
			t.Errorf("%q has the warnings %v, and the game says %v", c.rows, got, err)
		}
	}
}

// The warnings take no account of a body's size.
func TestEveryBodyFitsACorridorOfOneCell(t *testing.T) {
	if _, err := data.Default().With("test", data.Values{"enemy.brute.radius": data.Number(data.CellSize / 2)}); err == nil {
		t.Error("a kind may be as wide as a cell")
	}
}

func TestEverythingThatCanBePlacedHasAFigure(t *testing.T) {
	var figures Figures
	for _, g := range data.Default().Groups() {
		table, name, _ := strings.Cut(g.Name, ".")
		words, ok := map[string]string{"enemy": "elite " + name, "prop": "prop " + name, "zone": "zone " + name}[table]
		if !ok {
			continue
		}
		if f := figures.Frame([]Thing{{Words: words}, {Words: "ogre"}}, data.Default()); len(f.Fighters)+len(f.Props)+len(f.Zones) != 1 {
			t.Errorf("%s shows as %+v", words, f)
		}
	}
}

func TestFloorThatIsCutOffIsCoveredOnce(t *testing.T) {
	warnings := drawn(t, "P#..#.\n##..##\n.#.#..", "").Check(data.Default())
	want := []image.Rectangle{image.Rect(2, 0, 4, 2), image.Rect(5, 0, 6, 1), image.Rect(0, 2, 1, 3), image.Rect(2, 2, 3, 3), image.Rect(4, 2, 6, 3)}
	if !cmp.Equal(warnings[0].Area, want) {
		t.Errorf("the warnings are %v", warnings)
	}
}
