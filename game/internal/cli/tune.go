package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"outnumbered/game/internal/atomicfile"
	"outnumbered/game/internal/background"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/tune"
)

type tuneCommand struct {
	FightFlags
	Vary   []tune.Range `placeholder:"KEY=LOW..HIGH" sep:"none" required:"" help:"A key that may change, and its range. Repeat it for up to 8."`
	Want   []tune.Wish  `placeholder:"BOT=PERCENT" sep:"none" required:"" help:"How often a model of a player should win. Repeat it for up to 6."`
	Runs   int          `placeholder:"N" default:"250" help:"Fights of the check for each bot, from 50 to 10000 (default: 250, good to about 6 points). The search grows with it."`
	Out    string       `placeholder:"FILE.toml" required:"" help:"Where to write the preset. If the wish is not met, it holds the nearest values found."`
	Strict bool         `help:"Exit with 1 if the wish is not met."`
}

func (c *tuneCommand) options() tune.Options {
	return tune.Options{Ranges: c.Vary, Wishes: c.Want, Runs: c.Runs}
}

func (c *tuneCommand) Validate() error {
	if len(c.Vary) == 0 || len(c.Want) == 0 {
		return nil // kong names the flags that are missing
	}
	return c.options().Validate()
}

func (c *tuneCommand) Run(t Terminal) error {
	src, err := c.sources()
	if err != nil {
		return err
	}
	values, err := overrides.Open(src)
	if err != nil {
		return err
	}
	problem, err := tune.New(c.setup(values.Scenario(), values.Tuning()), c.options())
	if err != nil {
		return err
	}
	if err := atomicfile.Check(c.Out); err != nil {
		return err
	}
	advance, shown := t.progress(problem.Fights(), "fights"), 0
	showUpTo := func(fights int) {
		for ; shown < fights; shown++ {
			advance()
		}
	}
	report, err := problem.Solve(background.AllCores(), func(p tune.Progress) { showUpTo(problem.Fights() - p.Left) })
	showUpTo(problem.Fights()) // which clears the bar
	if err != nil {
		return err
	}

	// The report comes first, so that a full disk does not lose the answer.
	out := t.beside(c.Out)
	_, unprinted := io.WriteString(out, tuneText(report))
	if err := values.Apply(overrides.Change{Values: report.Values}); err != nil {
		return err
	}
	if err := atomicfile.Write(c.Out, append(c.heading(report), values.Changes().TOML()...)); err != nil {
		return err
	}
	if _, err := fmt.Fprintf(out, "Wrote %s, from %d fights.\n", c.Out, report.Fights); err != nil || unprinted != nil {
		return errors.Join(unprinted, err)
	}
	if c.Strict && !report.Verdict.Met() {
		return fmt.Errorf("the wish is not met; %s holds the nearest values found", c.Out)
	}
	return nil
}

// heading returns the comment with which the preset starts.
func (c *tuneCommand) heading(r *tune.Report) []byte {
	text := fmt.Appendf(nil, "# Tuned for the scenario %q", c.Scenario)
	if c.Players > 1 {
		text = fmt.Appendf(text, " with %d players", c.Players)
	}
	text = fmt.Appendf(text, ". %s\n", r.Headline())
	for _, b := range r.Bots {
		text = fmt.Appendf(text, "# %s won %v of %d fresh fights; the wish was %s%%.\n", b.Bot, b.Checked, r.Runs, tune.Number(b.Percent))
	}
	return text
}

func tuneText(r *tune.Report) string {
	var text strings.Builder
	columns := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	fmt.Fprintln(columns, "key\trange\ttoday\ttuned")
	for _, k := range r.Keys {
		tuned := tune.Number(k.Value)
		if k.Value == k.Today {
			tuned = "stays"
		}
		fmt.Fprintf(columns, "%s\t%s..%s\t%s\t%s\n", k.Key, tune.Number(k.Low), tune.Number(k.High), tune.Number(k.Today), tuned)
	}
	fmt.Fprintln(columns, "\nbot\twish\ttoday (95% interval)\ttuned, on fresh seeds")
	for _, b := range r.Bots {
		verdict := "met"
		if !b.Met() {
			verdict = "NOT MET"
		}
		fmt.Fprintf(columns, "%s\t%s%%\t%v\t%v   %s\n", b.Bot, tune.Number(b.Percent), b.Today, b.Checked, verdict)
	}
	columns.Flush()
	fmt.Fprintf(&text, "\n%s\n", r.Headline())
	for _, note := range r.Notes() {
		fmt.Fprintln(&text, note)
	}
	fmt.Fprintf(&text, "\n%s\n", r.Method())
	if r.Runs <= tune.MostRuns/4 {
		fmt.Fprintf(&text, "For half the error, in four times the time, use --runs %d.\n", 4*r.Runs)
	}
	return text.String()
}
