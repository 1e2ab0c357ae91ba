package balance

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/mission"
)

// missionReport is what the page of missions shows.
type missionReport struct {
	heading
	Subject    string
	Charts     []bars
	Journeys   []journey
	Objectives []bars
	Effects    []effectChart
	Totals     []totalRow
	Layouts    []layoutRow
}

// journey is one model's way through the rooms.
type journey struct {
	Model  string
	Charts [2]roomChart
}

type totalRow struct {
	Model, Value string
	Tally
	Rooms float64 // entered, in a mean mission
	Won   Tally   // the missions that were
}

// Minutes returns the mean length of a mission that was won.
func (r totalRow) Minutes() float64 { return minutes(r.Won) }

func minutes(t Tally) float64 {
	if t.Fights == 0 {
		return 0
	}
	return t.Seconds() / 60
}

// layoutRow counts each visit to a layout as a fight.
type layoutRow struct {
	Layout, Value string
	Tally
}

// Ended returns the percentage of visits in which a mission ended.
func (r layoutRow) Ended() float64 { return 100 - r.WinRate() }

// WriteHTML writes missions that have been run, as one page that needs nothing else.
func (m *Missions) WriteHTML(out io.Writer) error {
	r := missionReport{
		heading: newHeading("Missions", "missions", m.sources, m.key, m.Players, m.seed, m.runs), Subject: m.Subject,
		Journeys: m.journeys(), Objectives: m.objectives(), Effects: m.effects(), Layouts: m.layouts(),
	}
	r.Probes = m.Probes
	r.Charts = []bars{
		m.rates("Win rate", "Whiskers are 95% confidence intervals.", "% of missions", tallyOf),
		m.byModel("Length of a win", "Fights and walks, with no time to read or choose. No bar means no win.", "mean minutes",
			func(all []course) float64 { return minutes(tallyOf(those(all, course.won))) }),
	}
	for _, v := range m.variants {
		r.Values = append(r.Values, v.value)
	}
	for i, model := range m.Models {
		for _, v := range m.variants {
			row := totalRow{Model: model, Value: v.value, Tally: tallyOf(v.byModel[i]), Won: tallyOf(those(v.byModel[i], course.won))}
			for _, c := range v.byModel[i] {
				row.Rooms += float64(len(c.rooms)) / float64(row.Fights)
			}
			r.Totals = append(r.Totals, row)
		}
	}
	r.Findings = m.findings()
	return pages.ExecuteTemplate(out, "mission.html", r)
}

func (m *Missions) findings() (found []string) {
	tallies := func(v missionVariant) (all []Tally) {
		for _, courses := range v.byModel {
			all = append(all, tallyOf(courses))
		}
		return all
	}
	for i, to := range m.variants[1:] {
		from := m.variants[i]
		found = append(found, fmt.Sprintf("From %s to %s: %s.", from.value, to.value, verdict(m.Models, tallies(from), tallies(to))))
	}
	return found
}

func (m *Missions) byModel(title, note, unit string, measure func([]course) float64) bars {
	b := bars{Title: title, Note: note, unit: unit, labels: m.Models}
	for _, v := range m.variants {
		var values []float64
		for _, courses := range v.byModel {
			values = append(values, measure(courses))
		}
		b.values = append(b.values, values)
	}
	return b
}

// rates charts what each model's missions count as wins, with its interval. A model
// with nothing to count under any variant has no row.
func (m *Missions) rates(title, note, unit string, count func([]course) Tally) bars {
	b := bars{Title: title, Note: note, unit: unit, values: make([][]float64, len(m.variants)), errors: make([][]bots.Interval, len(m.variants))}
	for i, model := range m.Models {
		if !slices.ContainsFunc(m.variants, func(v missionVariant) bool { return count(v.byModel[i]).Fights > 0 }) {
			continue
		}
		b.labels = append(b.labels, model)
		for j, v := range m.variants {
			rate, interval := 0.0, bots.Interval{High: 100}
			if t := count(v.byModel[i]); t.Fights > 0 {
				rate, interval = t.WinRate(), t.Confidence()
			}
			b.values[j], b.errors[j] = append(b.values[j], rate), append(b.errors[j], interval)
		}
	}
	return b
}

func (m *Missions) objectives() (charts []bars) {
	for _, objective := range []data.Objective{data.Hunt, data.Survive, data.Protect, data.Capture} {
		chart := m.rates(string(objective), "", "% of rooms failed", func(courses []course) Tally { return failures(objective, courses) })
		if len(chart.labels) > 0 {
			charts = append(charts, chart)
		}
	}
	return charts
}

// failures counts the rooms with an objective as fights, and as wins those in which
// it was failed or the mission ended.
func failures(objective data.Objective, courses []course) (t Tally) {
	for _, c := range courses {
		for _, room := range c.rooms {
			if room.Objective != objective {
				continue
			}
			t.Fights++
			if room.Failed || room.Outcome != frame.Win {
				t.Wins++
			}
		}
	}
	return t
}

// route returns the rooms from the start. A sweep that changes them leaves them unnamed.
func (m *Missions) route() (common []stop) {
	for i, v := range m.variants {
		var own []stop
		for _, room := range v.content.New(m.seed, m.Players).Rooms {
			if room.Depth == len(own) {
				own = append(own, stop{district: room.District})
			}
			if room.Type == mission.Boss {
				own[room.Depth].boss = cmp.Or(room.Layout, "boss")
			}
		}
		if i > 0 && !slices.Equal(own, common) {
			own = make([]stop, max(len(own), len(common)))
		}
		common = own
	}
	return common
}

// journeys puts the models of people first.
func (m *Missions) journeys() (all []journey) {
	var others []journey
	route := m.route()
	for i, model := range m.Models {
		ends := roomChart{Title: "Where runs end", unit: "% of missions", route: route, top: 20}
		health := roomChart{Title: "Health along the way", unit: "% of health", route: route, top: 100, lines: true}
		for _, v := range m.variants {
			shares := endsByRoom(v.byModel[i], len(route))
			ends.values, health.values = append(ends.values, shares), append(health.values, healthByRoom(v.byModel[i]))
			ends.top = max(ends.top, 20*math.Ceil(math.Round(slices.Max(shares))/20))
		}
		if j := (journey{model, [2]roomChart{ends, health}}); slices.Contains(bots.People, model) {
			all = append(all, j)
		} else {
			others = append(others, j)
		}
	}
	return append(all, others...)
}

func (m *Missions) effects() []effectChart {
	return slices.DeleteFunc([]effectChart{{
		Title: "Upgrades", With: "Took it", Without: "Passed it", Rows: m.upgradeRows(),
		Note: "Of the missions in which it was offered: those that took it at its first offer, against those that took another then. " +
			"The model draws lots, and both sides lived to see the offer, so an upgrade that comes late gets no credit for that. " +
			"Zero is as good as the others on offer, and some who passed took it later.",
	}, {
		Title: "Tattoos", With: "With it", Without: "Without", Rows: m.tattooRows(),
		Note: "Missions that set out with it added, against those with none added, on seeds of their own.",
	}}, func(e effectChart) bool { return len(e.Rows) == 0 })
}

// layouts returns the subject's fights with no tattoo added, the deadliest first.
func (m *Missions) layouts() (rows []layoutRow) {
	for _, v := range m.variants {
		tallies := map[string]Tally{}
		for _, c := range m.bare(v) {
			for _, room := range c.rooms {
				if name := cmp.Or(room.Layout, "a random roof"); room.Objective != "" {
					sum := tallies[name]
					sum.add(tallyOf([]course{{outcome: room.Outcome, ticks: room.Ticks, hits: room.HitsTaken}}))
					tallies[name] = sum
				}
			}
		}
		for _, name := range slices.SortedFunc(maps.Keys(tallies), func(a, b string) int {
			return cmp.Or(cmp.Compare(tallies[a].WinRate(), tallies[b].WinRate()), cmp.Compare(tallies[b].HitsTaken(), tallies[a].HitsTaken()), cmp.Compare(a, b))
		}) {
			rows = append(rows, layoutRow{name, v.value, tallies[name]})
		}
	}
	return rows
}
