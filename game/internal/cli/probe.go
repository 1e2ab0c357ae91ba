package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"outnumbered/game/internal/atomicfile"
	"outnumbered/game/internal/probe"
)

type probeCommand struct {
	FightFlags
	Tries  int            `placeholder:"N" default:"2000" help:"How many blind loops to try (default: 2000). With fewer, every play is also rated on fewer seeds."`
	Seeds  int            `placeholder:"N" help:"How many fights each play is rated on (default: one for every 50 tries, from 8 to 40)."`
	Only   []probe.Family `placeholder:"FAMILY" help:"Search only these: blind, unhit, still, camping, plodding, tool, stalling."`
	Loop   string         `placeholder:"WORDS" help:"Rate only this loop, written as a search prints it: 'attack/8 evade/8'."`
	Builds int            `placeholder:"N" help:"Search N builds of upgrades for one that wins blind, in place of the usual search."`
	JSON   bool           `help:"Print one JSON line, and no table."`
	Record string         `placeholder:"FILE" help:"Write a fight of the worst find as a recording."`
}

func (c *probeCommand) options() probe.Options {
	return probe.Options{Tries: c.Tries, Seeds: c.Seeds, Only: c.Only, Loop: c.Loop, Builds: c.Builds, Tattooed: len(c.Tattoo) > 0}
}

func (c *probeCommand) Validate() error { return c.options().Validate() }

func (c *probeCommand) Run(t Terminal) error {
	setup, _, err := c.load()
	if err != nil {
		return err
	}
	search, err := probe.New(setup, c.options())
	if err != nil {
		return err
	}
	if c.Record != "" {
		if err := atomicfile.Check(c.Record); err != nil {
			return err
		}
	}
	found := search.Run(t.progress(search.Fights(), "fights"))

	out := t.beside(c.Record)
	if c.JSON {
		err = json.NewEncoder(out).Encode(struct {
			*probe.Report
			Worst *probe.Finding `json:"worst"`
		}{found, found.Worst()})
		out = t.Err
	} else {
		_, err = io.WriteString(out, probeTable(found))
	}
	if err != nil || c.Record == "" {
		return err
	}
	return c.recordFind(found.Worst(), out, t)
}

func (c *probeCommand) recordFind(worst *probe.Finding, remarks io.Writer, t Terminal) error {
	if worst == nil {
		_, err := fmt.Fprintf(remarks, "There is no find to record, so %s was not written.\n", c.Record)
		return err
	}
	setup, ticks, players := worst.Example()
	if _, err := record(c.Record, setup, ticks, players, t); err != nil {
		return err
	}
	_, err := fmt.Fprintf(remarks, "Wrote %s, its fight on seed %d.\n", c.Record, setup.Seed)
	return err
}

func probeTable(found *probe.Report) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	row := func(name string, t probe.Tally, verdict, play string) {
		fmt.Fprintf(columns, "%-8s\t%d/%d\t%d\t%d\t%.1f\t%.1f\t%.0f\t%s\t  %s\n", name, t.Wins, t.Fights, t.Stopped, t.Golds, t.Seconds, t.HitsTaken, t.Score, verdict, play)
	}
	fmt.Fprintf(columns, "%-8s\twins\tstopped\tgolds\tseconds\thits\tscore\t\t  cheapest play\n", "family")
	row("expert", found.Expert, "", "plays to win")
	finds := ""
	for _, f := range found.Families {
		verdict := ""
		if f.Find {
			verdict = "FIND"
			finds += fmt.Sprintf("%s: %s.\n", f.Family, f.Why)
		}
		row(string(f.Family), f.Tally, verdict, f.Play)
		if f.Against != nil {
			row("", *f.Against, "", "the same model, playing to win")
		}
	}
	columns.Flush()
	if worst := found.Worst(); worst != nil {
		return fmt.Sprintf("%s\n%s\nThe worst find is %s: %s.\n", &text, finds, worst.Family, worst.Play)
	}
	return text.String() + "\nFound nothing cheap among the plays that it tried.\n"
}
