package screens

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"outnumbered/combat/frame"
	"outnumbered/combat/geom"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/ui"
)

const resultPage = "result"

// tallyTime is how long a result's score and bars take to fill.
const tallyTime = 700 * time.Millisecond

func (s *Screens) result() {
	u, r := &s.ui, s.game.Result()
	title, accent := "DEFEAT", ui.Warm
	switch {
	case r.Outcome == frame.Win:
		title, accent = "VICTORY", ui.Accent
	case s.game.Arena().Endless:
		title = "OVERRUN"
	}
	notes, noteStyle := s.notesOn(r), s.sized(prose).In(ui.Soft)
	width := min(u.Screen().W-40, 820)
	height := 490.0
	for _, n := range notes {
		height += 6 + noteStyle.Leading()*float64(len(u.Wrap(n.text, noteStyle, width-90)))
	}
	tally := min(float64(s.top().age)/float64(tallyTime), 1)
	tally *= 2 - tally

	u.Fill(u.Screen(), ui.Ink.Fade(0.55))
	panel := u.Screen()
	panel.CutBottom(legendHeight / 2)
	panel = s.card(panel.Inset((panel.W-width)/2, (panel.H-height)/2), accent)

	head := panel.CutTop(88)
	score := head.CutRight(260)
	u.Text(head.CutTop(58), title, display(54, ui.White))
	u.Text(head.CutTop(24), subtitle(r), lead.In(ui.Muted))
	u.Text(score.CutTop(22), "SCORE", caption.To(ui.Right))
	u.Text(score.CutTop(46), grouped(int(float64(r.Score)*tally)), display(40, accent).To(ui.Right))
	if r.Marked {
		u.Text(score, markedNote, prose.In(ui.Warm).To(ui.Right))
	}
	s.rule(&panel)
	s.figures(panel.CutTop(54), [][2]string{
		{"TIME", clock(r.Ticks)}, {"HITS TAKEN", fmt.Sprint(r.HitsTaken)}, {"PARRIES", fmt.Sprint(r.Parries)}, {"BEST COMBO", fmt.Sprint("×", r.BestCombo)},
	})
	s.rule(&panel)
	s.grade(panel.CutTop(176), r, tally, accent)
	panel.CutTop(10)
	for _, n := range notes {
		lines := panel
		u.Icon(ui.Disc, geom.V(lines.CutLeft(22).X+6, lines.Y+noteStyle.Leading()/2), 6, n.colour)
		u.Paragraph(&lines, n.text, noteStyle)
		panel.CutTop(lines.Y - panel.Y + 6)
	}

	ways, labels := s.waysFromResult(r), []string(nil)
	for _, way := range ways {
		labels = append(labels, way.label)
	}
	chosen := s.buttons(panel.CutBottom(rowHeight).Columns(len(ways), 10), labels)
	// Back only points at the way out, since on a pad it is a button of the fight.
	if s.legend("Choose", ""); s.nav.Back {
		s.top().focus = len(ways) - 1
	}
	if chosen != "" {
		ways[slices.Index(labels, chosen)].do()
	}
}

func (s *Screens) rule(r *ui.Rect) { s.ui.Fill(r.CutTop(25).Inset(0, 12), ui.Raised) }

func subtitle(r *flow.Result) string {
	parts := []string{r.Title}
	if r.Rooms > 0 {
		parts = append(parts, fmt.Sprintf("room %d of %d", r.Room, r.Rooms))
	}
	if r.Attempt > 0 {
		parts = append(parts, fmt.Sprint("attempt ", r.Attempt))
	}
	return strings.Join(parts, " · ")
}

func (s *Screens) grade(area ui.Rect, r *flow.Result, tally float64, accent ui.Colour) {
	const mostReasons = 6
	u, seal := &s.ui, area.CutLeft(170)
	of := "GRADE"
	if r.Rooms > 0 {
		of = "LAST ROOM'S GRADE"
	}
	u.Text(seal.CutBottom(24), of, caption.To(ui.Centre))
	u.Icon(ui.Disc, seal.Centre(), 66, accent)
	u.Icon(ui.Disc, seal.Centre(), 63, ui.Ground)
	u.Icon(ui.Disc, seal.Centre(), 58, accent.Fade(0.12))
	u.Text(seal, r.Grade.Letter, display(84, ui.White.Fade(tally)).To(ui.Centre))

	area.CutLeft(24)
	reasons := r.Grade.Reasons[:min(len(r.Grade.Reasons), mostReasons)]
	height := area.H / float64(max(len(reasons), 1))
	for _, reason := range reasons {
		row := area.CutTop(height)
		words := row.CutTop(min(height-8, 26))
		u.Text(words.CutRight(70), fmt.Sprintf("%d / %d", reason.Points, reason.Of), display(15, ui.White).To(ui.Right))
		words.CutLeft(u.Text(words, strings.ToUpper(reason.Title), display(16, ui.White)) + 12)
		u.Text(words, reason.Detail, prose)
		bar := row.CutTop(5)
		u.Fill(bar, ui.Raised)
		u.Fill(bar.CutLeft(bar.W*tally*min(max(float64(reason.Points)/float64(max(reason.Of, 1)), 0), 1)), accent)
	}
}

// note is a line under the grade.
type note struct {
	text   string
	colour ui.Colour
}

func (s *Screens) notesOn(r *flow.Result) (notes []note) {
	if s.game.Place() == flow.Arena {
		notes = append(notes, note{s.standing(r), medalColours[r.Medal]})
	}
	if t := r.Prize; t != nil {
		notes = append(notes, note{fmt.Sprintf("A new tattoo, %s, is waiting at the artist's.", t.Title), inkOf(*t)})
	}
	if r.Why != "" && r.Outcome != frame.Win {
		notes = append(notes, note{r.Why, ui.Warm})
	}
	return notes
}

// standing says what an arena's run earned, and what there is to try for.
func (s *Screens) standing(r *flow.Result) string {
	a, parts := s.game.Arena(), []string{r.Medal.String()}
	if r.NewBest {
		parts = append(parts, "a new best")
	} else if s.game.Record(a).Score > 0 {
		parts = append(parts, "your best is "+s.best(a))
	}
	if next := r.Medal + 1; next <= flow.Gold && next.Needs(a) > r.Score {
		parts = append(parts, fmt.Sprintf("%s takes %s", strings.ToLower(next.String()), grouped(next.Needs(a))))
	} else if next <= flow.Gold {
		parts = append(parts, "a medal takes a win")
	}
	return strings.Join(parts, " · ")
}

// waysFromResult has what one press does first, and the way out last.
func (s *Screens) waysFromResult(r *flow.Result) []entry {
	g := s.game
	again, rooftop := entry{"Fight again", s.leave(g.Retry)}, entry{"The rooftop", s.leave(g.ToHub)}
	if g.Watching() {
		again.label = "Watch again"
	}
	fresh := entry{"New mission", s.leave(func() { g.NewMission(flow.RandomSeed()) })}
	switch {
	case g.Place() == flow.Single:
		return []entry{again, {"Settings", s.openSettings}, {"The title", s.leave(g.ToTitle)}}
	case g.Place() != flow.Mission:
		return []entry{again, {"Arenas", s.openArenas}, rooftop}
	case r.Outcome == frame.Win:
		return []entry{rooftop}
	}
	return []entry{fresh, {"Same seed again", again.do}, rooftop}
}
