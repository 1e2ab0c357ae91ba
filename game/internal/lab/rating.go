package lab

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"outnumbered/game/fight"
	"outnumbered/game/internal/background"
	"outnumbered/game/internal/rating"
	"outnumbered/game/internal/ui"
)

// ratingPanel is the models' rating of a room, under way or over.
type ratingPanel struct {
	job      *background.Job[*rating.Rating] // nil before the first
	room     string                          // its name
	versions []string                        // of the room, which differ only in their medals
	hideHits bool

	// These count updates, so that a panel which is out of sight is not taken at its last word.
	update    int
	currentAt int // the rows last found that the rating was of the room in hand
	medalsAt  int // its medals were taken
}

// lend gives the rating its share of a frame, on any tab and with the lab closed.
func (p *ratingPanel) lend(fightWaits bool) {
	p.update++
	switch {
	case p.job == nil:
	case fightWaits:
		p.job.Lend(background.Idle)
	default:
		p.job.Lend(background.Busy)
	}
}

func (p *ratingPanel) start(setup fight.Setup, version string) {
	if p.job != nil {
		p.job.Cancel()
	}
	p.room, p.versions = setup.Scenario.Name, []string{version}
	p.job = background.Start(func(w *background.Worker, report func(*rating.Rating)) (*rating.Rating, error) {
		return rating.Rate(w, setup, report)
	})
}

// follow reports whether the rating is of this version of the room, and if not stops it.
func (p *ratingPanel) follow(version string) (current bool) {
	if p.medalsAt > 0 && p.update == p.medalsAt+1 {
		p.versions = append(p.versions, version)
	}
	if current = slices.Contains(p.versions, version); current {
		p.currentAt = p.update
	} else {
		p.currentAt = -1
		p.job.Cancel()
	}
	return current
}

// ratingRows cuts the button and its results off a page. The version must change
// whenever the room or the values do.
func (l *Lab) ratingRows(page *ui.Rect, room func() (fight.Setup, error), version string, useMedals func(bronze, silver, gold int)) {
	u, p := &l.ui, &l.rating
	rate := func(r ui.Rect, label string, tone ui.Tone) {
		if u.Button(r, label, tone) {
			if setup, err := room(); l.try(err) {
				p.start(setup, version)
			}
		}
	}
	top := page.CutTop(u.Target(26))
	page.CutTop(6)
	if p.job == nil {
		rate(top, "Rate the room", ui.Plain)
		u.Paragraph(page, fmt.Sprintf("Four models of players fight it %d times each, while you work.", rating.Rounds), ui.Prose)
		return
	}
	current := p.follow(version)
	r, done, err := p.job.Result()
	if done {
		rate(top, "Rate it again", ui.Primary.When(!current))
	} else {
		l.ratingProgress(top, r)
	}
	switch {
	case !current:
		u.Paragraph(page, fmt.Sprintf("Out of date: this was %q, before the room or the values changed.", shortRoomName(p.room)), ui.Prose.In(ui.Warm))
	case errors.Is(err, background.ErrCancelled):
		u.Paragraph(page, "Stopped before the end.", ui.Prose.In(ui.Warm))
	case err != nil:
		u.Paragraph(page, asSentence(err), ui.Prose.In(ui.Warm))
	}
	if r == nil {
		return
	}
	l.rateTable(page, r, current)
	if !current {
		return
	}
	if done {
		for _, remark := range r.Remarks() {
			u.Paragraph(page, remark, ui.Prose.In(ui.Soft))
			page.CutTop(3)
		}
		l.medalRows(page, r, useMedals)
	}
	l.causeRows(page, r)
}

func (l *Lab) ratingProgress(row ui.Rect, r *rating.Rating) {
	u, share := &l.ui, 0.0
	if u.Button(row.CutRight(64), "Stop", ui.Plain) {
		l.rating.job.Cancel()
	}
	row.CutRight(6)
	if r != nil {
		share = r.Progress()
	}
	u.Fill(row, ui.Well)
	u.Fill(ui.Rect{X: row.X, Y: row.Y, W: share * row.W, H: row.H}, ui.Accent.Fade(0.3))
	u.Text(row, fmt.Sprintf("Rating, %.0f%%", 100*share), ui.Prose.In(ui.White).To(ui.Centre))
}

func shortRoomName(name string) string {
	const most = 24
	if letters := []rune(name); len(letters) > most {
		return string(letters[:most]) + "..."
	}
	return name
}

func asSentence(err error) string {
	text := []rune(err.Error())
	return strings.ToUpper(string(text[:1])) + string(text[1:]) + "."
}
