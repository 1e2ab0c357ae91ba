package save

import (
	"cmp"
	"encoding/json"
	"slices"

	"outnumbered/game/internal/mission"
)

// The limits on what packs keep. The whole save is written at each door, and a pack is a stranger's file.
const (
	MostLedgers     = 64
	MostLedgerBytes = 128 << 10 // of them all, as JSON with no spaces

	largestLedger = 32 << 10
	ledgerLogs    = 5
)

// Ledger is the progress made in one campaign of a pack, or with no Campaign in
// the rest of that pack. It stands apart from the main game's.
type Ledger struct {
	Pack     string   `json:"pack"` // its title
	Campaign string   `json:"campaign,omitzero"`
	Played   int64    `json:"played"`        // last, in Unix time
	Best     Record   `json:"best,omitzero"` // win of the campaign
	Progress Progress `json:"progress"`

	unkept bool
}

// Kept reports whether it was within the limits at the last [File.Sync]. If not, it lasts until the game is closed.
func (l *Ledger) Kept() bool { return !l.unkept }

// Find returns a ledger, or nil if there is none yet.
func (c *Content) Find(pack, campaign string) *Ledger {
	if i := slices.IndexFunc(c.Ledgers, func(l *Ledger) bool { return l.Pack == pack && l.Campaign == campaign }); i >= 0 {
		return c.Ledgers[i]
	}
	return nil
}

// Ledger is [Content.Find], but begins one that is missing. A [File.Sync] keeps it up to date where it is.
func (c *Content) Ledger(pack, campaign string) *Ledger {
	l := c.Find(pack, campaign)
	if l == nil {
		l = &Ledger{Pack: pack, Campaign: campaign}
		l.Progress.makeMaps()
		c.Ledgers = append(c.Ledgers, l)
	}
	return l
}

// join adds all of another copy of a ledger but its progress.
func (l *Ledger) join(other *Ledger) {
	l.Played = max(l.Played, other.Played)
	if other.Best.Beats(l.Best) {
		l.Best = other.Best
	}
}

// mergeLedgers is [merge] for what packs keep.
func (c *Content) mergeLedgers(base, mine Content) {
	for _, m := range mine.Ledgers {
		b := base.Ledger(m.Pack, m.Campaign)
		if c.Find(m.Pack, m.Campaign) == nil { // it has given way to later ones, which is no copy's choice
			c.Ledger(m.Pack, m.Campaign).Progress.SetRuns(b.Progress.Runs())
		}
		l := c.Find(m.Pack, m.Campaign)
		l.join(m)
		l.Progress.merge(b.Progress, m.Progress)
	}
}

// bounded returns the content as it is stored: with the ledgers that were last played, as many as fit.
// What is wrong in one is left out, and never makes the save a damaged one.
func (c Content) bounded() Content {
	all := slices.DeleteFunc(slices.Clone(c.Ledgers), func(l *Ledger) bool { return l == nil || l.Played == 0 })
	slices.SortStableFunc(all, func(a, b *Ledger) int {
		return cmp.Or(cmp.Compare(b.Played, a.Played), cmp.Compare(a.Pack, b.Pack), cmp.Compare(a.Campaign, b.Campaign))
	})
	c.Ledgers = nil
	room := MostLedgerBytes
	for _, whole := range all {
		l, size := whole.pared()
		if size > largestLedger || c.Find(l.Pack, l.Campaign) != nil {
			continue
		}
		if room -= size; room < 0 || len(c.Ledgers) == MostLedgers {
			break
		}
		c.Ledgers = append(c.Ledgers, l)
	}
	return c
}

// pared returns a copy with only what is valid, and if that is too large without its hints and history.
func (l Ledger) pared() (_ *Ledger, size int) {
	p := &l.Progress
	p.SetRuns(slices.DeleteFunc(p.Runs(), func(run mission.Run) bool { return run.Validate() != nil || run.Campaign != l.Campaign }))
	p.History = slices.DeleteFunc(slices.Clone(p.History), func(log Log) bool { return log.validate() != nil })
	p.History, p.HeatWon = p.History[:min(len(p.History), ledgerLogs)], max(p.HeatWon, 0)
	text, _ := json.Marshal(l) // as in encode
	if len(text) > largestLedger {
		p.Met, p.Faced, p.Attempts, p.History = nil, nil, nil, nil
		text, _ = json.Marshal(l)
	}
	return &l, len(text)
}
