package room

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/pelletier/go-toml/v2"
	"pgregory.net/rapid"

	"outnumbered/data"
)

func oneOf[T any](t *rapid.T, all ...T) T { return rapid.SampledFrom(all).Draw(t, "") }

// spelledAnyWay returns one room, in any of the ways that TOML and the game allow. Comments
// that say "kept" are on nothing that an edit may remove.
func spelledAnyWay(t *rapid.T) string {
	rows := []string{"#S###", "#.t.#", oneOf(t, "~P.q#", " P.q#"), oneOf(t, "#####", "###")}
	indent := oneOf(t, "", "  ", "\t")
	block := indent + strings.Join(rows, oneOf(t, "", "  ")+"\n"+indent)
	head := []string{
		oneOf(t, "", `name = "Pit" # kept 1`, `'NAME'='Pit'`),
		oneOf(t, "", "endless = false # kept 2"),
		oneOf(t, "map", "Map", `"map"`) + " = " + oneOf(t,
			`"""`+"\n"+block+"\n"+`"""`, "'''\n\n"+block+"'''", `"""`+block+`"""`, `"""\`+"\n"+strings.Join(rows, "\n")+`"""`,
			`"`+strings.Join(rows, `\n`)+`"`, `"`+strings.Join(rows, `\u000A`)+`"`),
	}
	var tail []string
	table := func(name string, pairs ...string) {
		switch name = oneOf(t, name, strings.ToUpper(name), `"`+name+`"`); oneOf(t, 0, 1, 2, 3) {
		case 0:
			tail = append(tail, "# kept "+name+"\n\n[ "+name+" ]\n"+indent+strings.Join(pairs, "\n"+indent))
		case 1:
			head = append(head, name+" = {"+strings.Join(pairs, ",")+"}")
		case 2:
			head = append(head, name+" = {\n  "+strings.Join(pairs, ", # a note }\n  ")+",\n}")
		default:
			head = append(head, name+"."+strings.Join(pairs, "\n"+name+" . "))
		}
	}
	table("legend", `t = "thug"`, `'q' = 'Elite Archer'`, `"é" = "prop barrel"`, `'"' = "brute"`)
	table("set", "ring.slots = 7", `director."wait" = 1.5`)
	if oneOf(t, true, false) {
		table("arena", "gold = 1_000", "idea = 'Go.'")
	}
	if oneOf(t, true, false) {
		table("room", "districts = [\n'neon', # a note\n]")
	}
	switch oneOf(t, 0, 1, 2, 3, 4, 5) {
	case 0:
		tail = append(tail, "# first\n[[wave]]\nenemies = { thug = 2, 'Elite Brute' = 1 } # a note", "[[Wave]]\nenemies.archer = 1")
	case 1:
		tail = append(tail, "[[wave]]\n[wave.enemies]\nthug = 2 # a note\narcher = 1")
	case 2:
		head = append(head, "wave = [{enemies={thug=2}},{ enemies.archer = 1 }]")
	case 3:
		head = append(head, "wave = [\n  { enemies = { thug = 2 } } # a note\n  ,\n  { enemies = { archer = 1, }, },\n]")
	case 4:
		head = append(head, "wave.1.enemies.thug = 2 # a note\nwave.2.enemies = { archer = 1 }")
	}
	text := strings.Join(slices.Concat([]string{"# kept 3"}, rapid.Permutation(head).Draw(t, ""), rapid.Permutation(tail).Draw(t, "")), oneOf(t, "\n", "\n\n")) + oneOf(t, "", "\n")
	return strings.ReplaceAll(text, "\n", oneOf(t, "\n", "\r\n"))
}

// meaning is a room as the game reads it.
type meaning struct {
	Name            string
	Ground          map[Cell]data.Cell
	Things          map[Cell]string
	Waves           []map[string]int
	Endless, Layout bool
	Gold            int
	Set             string
}

func meaningOf(t *rapid.T, r *Room) meaning {
	s := played(t, r)
	m := meaning{s.Name, map[Cell]data.Cell{}, map[Cell]string{}, nil, s.Endless, s.Layout() != nil, s.Gold(), string(s.Patch().Values().TOML())}
	for i := range s.Map.Width * s.Map.Height {
		c := Cell{X: i % s.Map.Width, Y: i / s.Map.Width}
		m.Ground[c] = s.Map.At(c.X, c.Y)
	}
	for _, p := range s.Placed() {
		m.Things[Cell{X: p.X, Y: p.Y}] = p.Recruit.String()
	}
	for _, p := range s.Fixtures() {
		m.Things[Cell{X: p.X, Y: p.Y}] = p.Fixture.String()
	}
	for _, w := range s.Waves {
		m.Waves = append(m.Waves, w.Enemies)
	}
	return m
}

// editBoth makes one edit to a room, and to what it should then mean.
func editBoth(t *rapid.T, r *Room, m *meaning) *Room {
	c := Cell{X: rapid.IntRange(0, r.Map().Width-1).Draw(t, "x"), Y: rapid.IntRange(0, r.Map().Height-1).Draw(t, "y")}
	thing, _ := r.At(c)
	words, wave := oneOf(t, "thug", "elite archer", "brute", "elite brute", "medic"), rapid.IntRange(0, max(len(m.Waves)-1, 0)).Draw(t, "wave")
	switch edit := oneOf(t, "paint", "place", "resize", "name", "gold", "arena", "layout", "endless", "add", "count", "remove", "swap"); {
	case edit == "paint" && thing.Words != Start:
		ground := oneOf(t, data.Drop, data.Floor, data.Wall, data.Entrance)
		if m.Ground[c] = ground; ground != data.Floor {
			delete(m.Things, c)
		}
		return r.Paint([]Cell{c}, ground)
	case edit == "place" && r.Takes(c):
		m.Things[c] = oneOf(t, words, "prop barrel", "zone vent")
		return r.Place([]Cell{c}, m.Things[c])
	case edit == "resize":
		side, by := oneOf(t, Left, Right, Top, Bottom), oneOf(t, -1, 1, 2)
		next := r.Resize(side, by)
		if was, now := r.Map(), next.Map(); by > 0 && now.Width+now.Height != was.Width+was.Height+by {
			t.Fatalf("growing by %d gives:\n%s", by, next.Text())
		}
		resized := meaningOf(t, next)
		m.Ground, m.Things = resized.Ground, resized.Things
		return next
	case edit == "name":
		m.Name = "x" + oneOf(t, rapid.String().Draw(t, "name"), "\"\n[set]\nring.slots = 1 #", `'''\`, "\x7f\a\r\n")
		return r.Set("name", m.Name)
	case edit == "gold":
		m.Gold = oneOf(t, 0, 5, 100_000_000)
		return r.SetNumber("arena.gold", m.Gold)
	case edit == "arena":
		m.Gold = 0
		return r.SetArena(!r.IsArena())
	case edit == "layout":
		m.Layout = !m.Layout
		return r.SetLayout(m.Layout)
	case edit == "endless":
		m.Endless = !m.Endless
		return r.SetEndless(m.Endless)
	case edit == "add":
		m.Waves = append(m.Waves, map[string]int{words: 3})
		return r.AddWave(Wave{{words, 3}})
	case edit == "count" && len(m.Waves) > 0:
		count := oneOf(t, 0, 0, 1, 7)
		m.Waves[wave][words] = count
		maps.DeleteFunc(m.Waves[wave], func(_ string, n int) bool { return n == 0 })
		m.Waves = slices.DeleteFunc(m.Waves, func(w map[string]int) bool { return len(w) == 0 })
		return r.SetCount(wave, words, count)
	case edit == "remove" && len(m.Waves) > 0:
		m.Waves = slices.Delete(m.Waves, wave, wave+1)
		return r.RemoveWave(wave)
	case edit == "swap" && wave+1 < len(m.Waves):
		m.Waves[wave], m.Waves[wave+1] = m.Waves[wave+1], m.Waves[wave]
		return r.SwapWaves(wave)
	}
	return r
}

func TestAnyEditsOfAnySpellingChangeWhatTheySayAndNothingElse(t *testing.T) {
	lasting := regexp.MustCompile(`# kept [^\r\n]+|'q' = 'Elite Archer'|"é" = "prop barrel"|director."wait" = 1.5`)
	rapid.Check(t, func(t *rapid.T) {
		text := spelledAnyWay(t)
		r := open(t, text)
		want := meaningOf(t, r)
		for range 12 {
			r = editBoth(t, r, &want)
			now := string(r.Text())
			fail := func(why any) { t.Fatalf("%v\nfrom:\n%s\n\nto:\n%s", why, text, now) }
			if diff := cmp.Diff(want, meaningOf(t, r), cmpopts.EquateEmpty()); diff != "" {
				fail(diff)
			}
			if err := toml.Unmarshal(r.Text(), new(any)); err != nil {
				fail(err)
			}
			for _, part := range lasting.FindAllString(text, -1) {
				if !strings.Contains(now, part) {
					fail(fmt.Sprintf("%q is lost", part))
				}
			}
			if crlf := strings.Count(now, "\r\n"); crlf > 0 && crlf != strings.Count(now, "\n") {
				fail("the line ends are mixed")
			}
		}
	})
}

func TestALineHasNoGaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(-40, 40)
		from, to := Cell{X: n.Draw(t, ""), Y: n.Draw(t, "")}, Cell{X: n.Draw(t, ""), Y: n.Draw(t, "")}
		cells := Line(from, to)
		for i, c := range cells[1:] {
			if c.Centre().Dist(cells[i].Centre()) != data.CellSize || c.Centre().Dist(to.Centre()) >= cells[i].Centre().Dist(to.Centre()) {
				t.Fatal(cells)
			}
		}
		if cells[0] != from || cells[len(cells)-1] != to {
			t.Fatal(cells)
		}
	})
}
