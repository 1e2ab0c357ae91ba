package lab

import (
	"cmp"
	"fmt"

	"outnumbered/data"
	"outnumbered/game/internal/lab/invention"
	"outnumbered/game/internal/ui"
)

// storyRows has a campaign's lines in the order in which they are told, and a way to add one at each place.
func (l *Lab) storyRows(page *ui.Rect, campaign *data.Campaign) {
	l.sectionHead(page, "Story")
	l.occasionRows(page, campaign.Name, "The opening", data.AtOpening, 0)
	for i, room := range campaign.Rooms {
		l.occasionRows(page, campaign.Name, fmt.Sprintf("Before room %d, %s", i+1, room), data.BeforeRoom, i+1)
	}
	l.occasionRows(page, campaign.Name, "The ending", data.AtEnding, 0)
}

func (l *Lab) occasionRows(page *ui.Rect, campaign, label string, when data.Occasion, room int) {
	u, p := &l.ui, &l.invent
	r := page.CutTop(u.Target(24))
	if u.Link(&r, "add a line", fmt.Sprint("add a line ", when, room)) {
		p.later = func() {
			if made, err := invention.AddLine(l.overrides, campaign, when, room); l.try(err) {
				p.standIn(made, p.trail.Last())
				p.open(made)
				if !u.Touch() {
					u.Focus(fieldOf(data.Key{Name: made.Key("text")}), "")
				}
			}
		}
	}
	r.CutLeft(10)
	u.Text(r, l.ui.Elide(label, ui.Prose, r.W), ui.Prose.In(ui.Soft))
	for _, line := range l.tuning.CampaignLines(campaign, when) {
		if when != data.BeforeRoom || line.Room == room {
			e := invention.Entry{Table: invention.Lines, Name: line.Name}
			l.openRow(page.CutTop(u.Target(24)), e, cmp.Or(l.tuning.Card(e.String()).Text, "no words yet"))
		}
	}
}

// openRow leads to an entry that the one on show does not name.
func (l *Lab) openRow(r ui.Rect, to invention.Entry, label string) {
	r.CutLeft(14)
	if !l.ui.Touch() {
		r = r.Inset(0, 1.5)
	}
	if l.namedButton(r, "open "+to.Name, label, ui.Plain) {
		l.invent.later = func() { l.invent.open(to) }
	}
}
