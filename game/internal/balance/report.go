package balance

import (
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"

	"outnumbered/data"
	"outnumbered/game/internal/bots"
	"outnumbered/game/internal/party"
)

//go:embed *.html
var pageFiles embed.FS

var pages = template.Must(template.New("").Funcs(template.FuncMap{
	"ink": func(variant int) template.CSS {
		c := ink(variant)
		return template.CSS(fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B))
	},
}).ParseFS(pageFiles, "*.html"))

// heading is the top of a page: what was played, and what a sweep found.
type heading struct {
	Title, Played, Preset, Key string
	Tattoos                    []party.Tattoo
	Set, Values, Findings      []string
	Players, Runs              int
	Seed                       uint64
	Probes                     *Probes
}

func newHeading(title, played string, src data.Sources, key string, players int, seed uint64, runs int) heading {
	return heading{
		Title: title, Played: played, Preset: cmp.Or(src.Preset, "standard"), Key: key,
		Tattoos: party.Tattoos(src), Set: src.Set, Players: players, Runs: runs, Seed: seed,
	}
}

// report is what the page of a scenario shows.
type report struct {
	heading
	Models   []string
	Variants []Variant
	Charts   []bars
}

// WriteHTML writes an experiment that has been run, as one page that needs nothing else.
func (e *Experiment) WriteHTML(out io.Writer) error {
	wins := e.byModel("Win rate", "Whiskers are 95% confidence intervals.", "% of fights", Tally.WinRate)
	for _, v := range e.Variants {
		var intervals []bots.Interval
		for _, t := range v.Tallies {
			intervals = append(intervals, t.Confidence())
		}
		wins.errors = append(wins.errors, intervals)
	}
	charts := []bars{
		wins,
		e.byModel("Hits taken", "", "mean for a fight", Tally.HitsTaken),
		e.byModel("Fight length", "Won, lost or timed out.", "mean seconds", Tally.Seconds),
		e.byModel("Blows a minute", "Cues shown, however they ended.", "blows", Tally.BlowsAMinute),
		e.byMove("Damage by enemy move", "health lost in a mean fight", 100, func(t Tally) map[string]int { return t.damage }),
		e.byMove("Use of each hero move", "swings in a mean fight", 1, func(t Tally) map[string]int { return t.uses }),
	}
	r := report{
		heading: newHeading(e.Variants[0].setup.Scenario.Name, "fights", e.sources, e.key, e.Players, e.seed, e.runs),
		Models:  e.Models, Variants: e.Variants, Charts: slices.DeleteFunc(charts, func(b bars) bool { return len(b.labels) == 0 }),
	}
	r.Findings, r.Probes = e.findings(), e.Probes
	for _, v := range e.Variants {
		r.Values = append(r.Values, v.Value)
	}
	return pages.ExecuteTemplate(out, "report.html", r)
}

func (e *Experiment) byModel(title, note, unit string, measure func(Tally) float64) bars {
	b := bars{Title: title, Note: note, unit: unit, labels: e.Models}
	for _, v := range e.Variants {
		var values []float64
		for _, t := range v.Tallies {
			values = append(values, measure(t))
		}
		b.values = append(b.values, values)
	}
	return b
}

// pooled adds up a variant's fights by the models of people.
func (e *Experiment) pooled(v Variant) (sum Tally) {
	for i, t := range v.Tallies {
		if slices.Contains(bots.People, e.Models[i]) {
			sum.add(t)
		}
	}
	return sum
}

func (e *Experiment) byMove(title, unit string, per float64, counts func(Tally) map[string]int) bars {
	total := map[string]int{}
	for _, v := range e.Variants {
		for move, n := range counts(e.pooled(v)) {
			total[move] += n
		}
	}
	b := bars{Title: title, Note: "For novice, regular and expert together.", unit: unit}
	b.labels = slices.SortedFunc(maps.Keys(total), func(x, y string) int { return cmp.Or(total[y]-total[x], cmp.Compare(x, y)) })
	for _, v := range e.Variants {
		sum := e.pooled(v)
		var values []float64
		for _, move := range b.labels {
			values = append(values, sum.mean(counts(sum)[move])/per)
		}
		b.values = append(b.values, values)
	}
	return b
}
