package balance

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/fight"
	"outnumbered/game/internal/party"
	"outnumbered/game/internal/probe"
)

// Probes is a search for cheap play under each value of a key, for a section of a report.
type Probes struct {
	Scenario string
	Key      string
	Searches []Probed
	Options  probe.Options
}

// Probed is the search under one value.
type Probed struct {
	Value   string
	Report  *probe.Report
	Refusal string // why there is no report

	search  *probe.Search
	command []string
}

// ProbeFor returns a search that takes time in proportion to an experiment of so many runs.
func ProbeFor(runs int) probe.Options {
	return probe.Options{Tries: 2 * min(runs, probe.DefaultTries/2), Seeds: min(max(runs/10, min(runs, 2)), 40)}
}

// NewProbes loads a scenario once for each value of a sweep, which is KEY=A,B,C or empty.
// Folder is what --data would take to give the sources' folder.
func NewProbes(src data.Sources, folder, sweep string, players int, seed uint64, o probe.Options) (*Probes, error) {
	key, values, err := readSweep(src, sweep)
	if err != nil {
		return nil, err
	}
	o.Tattooed = len(party.Tattoos(src)) > 0
	p := &Probes{Key: key, Options: o}
	for _, v := range values {
		loaded, err := data.Load(v.sources)
		if err != nil {
			return nil, err
		}
		one := Probed{Value: v.value, command: probeCommand(v.sources, folder, players, seed, o)}
		one.search, err = probe.New(fight.Setup{Scenario: loaded.Scenario, Tuning: loaded.Tuning, Seed: seed, Players: players}, o)
		if err != nil { // such a fight still has the rest of its report
			one.Refusal = err.Error()
		}
		p.Scenario, p.Searches = loaded.Scenario.Name, append(p.Searches, one)
	}
	return p, nil
}

// Fights returns how many fights Run plays.
func (p *Probes) Fights() (fights int) {
	for _, one := range p.Searches {
		if one.search != nil {
			fights += one.search.Fights()
		}
	}
	return fights
}

// Run makes each search on all cores, and calls played after each fight.
func (p *Probes) Run(played func()) {
	for i := range p.Searches {
		if one := &p.Searches[i]; one.search != nil {
			one.Report = one.search.Run(played)
		}
	}
}

// Summary says what was found, in a sentence for each value.
func (p *Probes) Summary() (lines []string) {
	for _, one := range p.Searches {
		where := ""
		if p.Key != "" {
			where = fmt.Sprintf(" with %s=%s", p.Key, one.Value)
		}
		lines = append(lines, fmt.Sprintf("Cheap play in %q%s: %s.", p.Scenario, where, one.verdict()))
	}
	return lines
}

func (p Probed) verdict() string {
	if p.Report == nil {
		return p.Refusal
	}
	var names []string
	for _, f := range p.Report.Families {
		if f.Find {
			names = append(names, string(f.Family))
		}
	}
	switch len(names) {
	case 0:
		return "none found"
	case 1:
		return "1 find, " + names[0]
	}
	return fmt.Sprintf("%d finds, the worst first: %s", len(names), strings.Join(names, ", "))
}

// Passed returns the families that have no find.
func (p Probed) Passed() []probe.Finding {
	return slices.DeleteFunc(slices.Clone(p.Report.Families), func(f probe.Finding) bool { return f.Find })
}

// Command returns the command line that gives a family's row again, and records it if it is a find.
func (p Probed) Command(f probe.Finding) string {
	line := fmt.Sprintf("%s --only %s", strings.Join(p.command, " "), f.Family)
	if f.Find {
		line += fmt.Sprintf(" --record %s.rec", f.Family)
	}
	return line
}

func probeCommand(src data.Sources, folder string, players int, seed uint64, o probe.Options) []string {
	words := []string{"outnumbered", "probe"}
	flag := func(name string, value, usual any) {
		switch text := fmt.Sprint(value); {
		case value == usual:
		case strings.HasPrefix(text, "-"): // which would be read as another flag
			words = append(words, "--"+name+"="+shellWord(text))
		default:
			words = append(words, "--"+name, shellWord(text))
		}
	}
	flag("data", folder, "")
	flag("scenario", src.Scenario, "")
	flag("preset", cmp.Or(src.Preset, "standard"), "standard")
	flag("players", max(players, 1), 1)
	for _, t := range party.Tattoos(src) {
		flag("tattoo", t, nil)
	}
	for _, set := range src.Set { // which has the heat and the upgrades
		flag("set", set, nil)
	}
	flag("seed", seed, uint64(1))
	flag("tries", o.Tries, probe.DefaultTries)
	flag("seeds", o.Seeds, 0)
	return words
}

var plainWord = regexp.MustCompile(`^[\w./:=,+-]+$`)

// shellWord quotes for a POSIX shell, so that a file's name cannot become a command when it is pasted.
func shellWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
