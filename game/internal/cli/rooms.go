package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"outnumbered/combat/frame"
	"outnumbered/data"
)

// missionTable prints a row for each room of one mission, or for each of many missions.
type missionTable struct {
	table
	everyRoom bool

	ends     map[ending]int
	recorded []string
}

// ending is where missions were lost, or ran out of time.
type ending struct {
	room           int // from 1
	district, boss string
}

func (m *missionTable) add(r missionResult) error {
	for _, room := range r.Rooms {
		if room.Recording != "" {
			m.recorded = append(m.recorded, room.Recording)
		}
	}
	if m.everyRoom {
		return cmp.Or(m.printRooms(r.Rooms), m.table.add(r.Result))
	}
	last := r.Rooms[len(r.Rooms)-1]
	if m.ends == nil {
		m.ends = map[ending]int{}
	}
	if r.Outcome != frame.Win {
		m.ends[ending{len(r.Rooms), last.District, last.Boss}]++
	}
	return m.row(r.Result, "              last room", fmt.Sprintf("  %2d %s", len(r.Rooms), cmp.Or(last.Layout, string(last.Type))))
}

func (m *missionTable) printRooms(rooms []roomResult) error {
	columns := tabwriter.NewWriter(m.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "room\tdistrict\ttype\tlayout\tobjective\toutcome\tseconds\thits\thealth\tupgrade\tenemies")
	for i, r := range rooms {
		objective := string(r.Objective)
		if r.Failed {
			objective += ", failed"
		}
		fmt.Fprintf(columns, "%4d\t%s\t%s\t%s\t%s\t%s\t%7.1f\t%4d\t%5.0f%%\t%s\t%s\n", i+1, r.District, r.Type, orDash(r.Layout), orDash(objective),
			r.Outcome, float64(r.Ticks)/data.TickRate, r.HitsTaken, 100*r.Health, orDash(r.Upgrade), orDash(r.roster()))
	}
	fmt.Fprintln(columns)
	return columns.Flush()
}

func orDash(text string) string { return cmp.Or(text, "-") }

// roster lists who was met: the boss, and then the commonest first.
func (r roomResult) roster() string {
	var met []string
	if r.Boss != "" {
		met = append(met, r.Boss)
	}
	for _, kind := range slices.SortedFunc(maps.Keys(r.Enemies), func(a, b string) int { return cmp.Or(r.Enemies[b]-r.Enemies[a], cmp.Compare(a, b)) }) {
		met = append(met, fmt.Sprint(r.Enemies[kind], " ", kind))
	}
	return strings.Join(met, ", ")
}

func (m *missionTable) finish() error {
	if err := m.table.finish(); err != nil {
		return err
	}
	var text strings.Builder
	if n := len(m.recorded); n > 0 {
		fmt.Fprintf(&text, "\nWrote a recording of each fight: %s.\n", strings.Join(slices.Compact([]string{m.recorded[0], m.recorded[n-1]}), " to "))
	}
	if !m.everyRoom {
		m.printEnds(&text)
	}
	_, err := fmt.Fprint(m.out, text.String())
	return err
}

func (m *missionTable) printEnds(text *strings.Builder) {
	const longestBar = 50
	text.WriteString("\nWhere runs ended:\n")
	columns := tabwriter.NewWriter(text, 0, 0, 2, ' ', 0)
	row := func(place string, runs int) {
		fmt.Fprintf(columns, "  %s\t%4d\t%s\n", place, runs, strings.Repeat("#", (longestBar*runs+m.runs-1)/m.runs))
	}
	for _, e := range slices.SortedFunc(maps.Keys(m.ends), func(a, b ending) int { return cmp.Or(a.room-b.room, cmp.Compare(a.boss, b.boss)) }) {
		row(fmt.Sprintf("room %2d\t%s\t%s", e.room, e.district, e.boss), m.ends[e])
	}
	row("won\t\t", m.wins)
	columns.Flush()
}
