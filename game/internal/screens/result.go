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
	"outnumbered/internal/font"
)

const resultPage = "result"

// tallyTime is how long a result's score and bars take to fill.
const tallyTime = 700 * time.Millisecond

const sealHeight, buttonGap = 80, 10

// tally returns how far they have filled, from 0 to 1.
func (s *Screens) tally() float64 {
	share := min(float64(s.top().age)/float64(tallyTime), 1)
	return share * (2 - share)
}

func (s *Screens) result() {
	u, r := &s.ui, s.game.Result()
	if r.Mission != nil {
		s.missionResult(r)
		return
	}
	title, accent := "DEFEAT", ui.Warm
	switch {
	case r.Outcome == frame.Win:
		title, accent = "VICTORY", ui.Accent
	case s.game.Arena().Endless:
		title = "OVERRUN"
	}
	notes, tally := s.notesOn(r), s.tally()

	// The notes take what room the rest leaves, and the card is no taller than they need.
	head, rule, figures, grade, gap := u.Between(46, 88), u.Between(7, 25), u.Between(36, 54), u.Between(84, 176), u.Between(3, 12)
	room := s.body().Inset(0, 3)
	width := min(room.W, 820)
	padX, padY := s.padding()
	buttons, across := s.buttonHeight(), 4 // figures
	if u.Narrow() {
		head += u.Height(subtitle(r), prose, width-2*padX)
		grade, gap, buttons, across = grade+sealHeight, 6, 2*buttons+buttonGap, 2
	}
	named := [][2]string{
		{"TIME", clock(r.Ticks)}, {"HITS TAKEN", fmt.Sprint(r.HitsTaken)}, {"PARRIES", fmt.Sprint(r.Parries)}, {"BEST COMBO", fmt.Sprint("×", r.BestCombo)},
	}
	rest := 2*padY + head + 2*rule + figures*float64(len(named)/across) + grade + 2*gap + buttons
	noteStyle, notesHeight := s.fitNotes(notes, width-2*padX, room.H-rest)

	u.Fill(u.Screen(), ui.Ink.Fade(0.55))
	s.legend("Choose", "")
	s.card(room.Inset((room.W-width)/2, (room.H-rest-notesHeight)/2), accent, func(card ui.Rect) {
		s.resultHead(card.CutTop(head), r, title, tally, accent)
		s.rule(card.CutTop(rule))
		for row := range slices.Chunk(named, across) {
			s.figures(card.CutTop(figures), row)
		}
		s.rule(card.CutTop(rule))
		s.grade(card.CutTop(grade), r, tally, accent)
		card.CutTop(gap)
		s.showNotes(card.CutTop(notesHeight), notes, noteStyle)
		s.resultButtons(card.CutBottom(buttons))
	})
}

func (s *Screens) resultHead(head ui.Rect, r *flow.Result, title string, tally float64, accent ui.Colour) {
	u, label, style := &s.ui, "SCORE", caption
	if r.Disqualified {
		label, style = disqualifiedNote, prose.In(ui.Warm)
	}
	if u.Narrow() {
		under := head.CutBottom(u.Height(subtitle(r), prose, head.W))
		u.Paragraph(&under, subtitle(r), prose)
	}
	foot := head.CutBottom(u.Between(17, 30))
	foot.CutRight(u.Text(foot, label, style.To(ui.Right)) + 12)
	if !u.Narrow() {
		u.Fit(foot, subtitle(r), ui.Style{Face: font.Regular, Size: u.Between(15, 18), Colour: ui.Muted})
	}
	u.Text(head, title, display(u.Between(28, 54), ui.White))
	u.Text(head, grouped(int(float64(r.Score)*tally)), display(u.Between(24, 44), accent).To(ui.Right))
}

func (s *Screens) resultButtons(row ui.Rect) {
	ways := s.waysFromResult()
	// Back only points at the way out, since on a pad it is a button of the fight.
	if s.nav.Back && s.leads() {
		s.top().focus = len(ways) - 1
	}
	places := row.Columns(len(ways), buttonGap)
	if s.ui.Narrow() && len(ways) > 1 {
		places = append([]ui.Rect{row.CutTop(s.buttonHeight())}, row.CutBottom(s.buttonHeight()).Columns(len(ways)-1, buttonGap)...)
	} else if s.ui.Narrow() {
		places[0] = row.CutBottom(s.buttonHeight())
	}
	s.entryButtons(places, ways)
}

// rule draws a line across the middle of a strip.
func (s *Screens) rule(strip ui.Rect) { s.ui.Fill(strip.Inset(0, (strip.H-1)/2), ui.Raised) }

func subtitle(r *flow.Result) string {
	parts := []string{r.Title}
	if r.Attempt > 0 {
		parts = append(parts, fmt.Sprint("attempt ", r.Attempt))
	}
	return strings.Join(parts, " · ")
}

func (s *Screens) grade(area ui.Rect, r *flow.Result, tally float64, accent ui.Colour) {
	const mostReasons = 6
	u := &s.ui
	var seal ui.Rect
	if u.Narrow() {
		seal = area.CutTop(sealHeight)
	} else {
		seal = area.CutLeft(u.Between(140, 170))
		area.CutLeft(u.Between(10, 24))
	}
	u.Fit(seal.CutBottom(u.Between(16, 24)), "GRADE", caption.To(ui.Centre))
	radius := u.Between(31, 66)
	u.Icon(ui.Disc, seal.Centre(), radius, accent)
	u.Icon(ui.Disc, seal.Centre(), radius-3, ui.Ground)
	u.Icon(ui.Disc, seal.Centre(), radius*0.88, accent.Fade(0.12))
	u.Text(seal, r.Grade.Letter, display(radius*1.27, ui.White.Fade(tally)).To(ui.Centre))

	reasons := r.Grade.Reasons[:min(len(r.Grade.Reasons), mostReasons)]
	height := area.H / float64(max(len(reasons), 1))
	for _, reason := range reasons {
		row := area.CutTop(height)
		words := row.CutTop(min(height-5, 26))
		u.Text(words.CutRight(70), fmt.Sprintf("%d / %d", reason.Points, reason.Of), display(15, ui.White).To(ui.Right))
		words.CutLeft(u.Text(words, strings.ToUpper(reason.Title), display(16, ui.White)) + 12)
		u.Fit(words, reason.Detail, prose)
		bar := row.CutTop(u.Between(3, 5))
		u.Fill(bar, ui.Raised)
		u.Fill(bar.CutLeft(bar.W*tally*min(max(float64(reason.Points)/float64(max(reason.Of, 1)), 0), 1)), accent)
	}
}

// note is a line under the grade.
type note struct {
	text   string
	colour ui.Colour
}

// bullet is the room left of a note's text.
const bullet = 20

// fitNotes returns the style in which notes fit a size, and their height in it.
func (s *Screens) fitNotes(notes []note, width, most float64) (style ui.Style, height float64) {
	var texts []string
	for _, n := range notes {
		texts = append(texts, n.text)
	}
	all := strings.Join(texts, "\n")
	style = s.ui.Fitted(ui.Rect{W: width - bullet, H: most}, all, prose.In(ui.Soft))
	return style, min(s.ui.Height(all, style, width-bullet), most)
}

func (s *Screens) showNotes(area ui.Rect, notes []note, style ui.Style) {
	bullets := area.CutLeft(bullet)
	for _, n := range notes {
		s.ui.Icon(ui.Disc, geom.V(bullets.X+6, area.Y+style.Leading()/2), style.Size*0.4, n.colour)
		s.ui.FitParagraph(&area, n.text, style)
	}
}

func (s *Screens) notesOn(r *flow.Result) (notes []note) {
	if s.game.Place() == flow.Arena {
		notes = append(notes, note{s.standing(r), medalColours[r.Medal]})
	}
	if r.Why != "" && r.Outcome != frame.Win {
		notes = append(notes, note{r.Why, ui.Warm})
	}
	if players := s.game.Fight().Frame().Players; s.game.Peer() != nil && len(players) > 1 {
		notes = append(notes, note{s.shares(players), playerColour(max(s.game.Hero(1), 1))})
	}
	return notes
}

// shares says what each player has added to the team's figures.
func (s *Screens) shares(players []frame.Player) string {
	var parts []string
	for _, p := range players {
		name := fmt.Sprint("P", p.Player)
		if p.Player == s.game.Hero(1) && s.game.Players() == 1 {
			name = "You"
		}
		parts = append(parts, fmt.Sprintf("%s: %s, %s", name, grouped(p.Score), ui.Count(p.HitsTaken, "hit")))
	}
	return strings.Join(parts, " · ")
}

// standing says what an arena's run earned, and what there is to try for.
func (s *Screens) standing(r *flow.Result) string {
	a, parts := s.game.Arena(), []string{r.Medal.String()}
	if r.Par > 1 {
		parts[0] += fmt.Sprintf(" for the team's total ÷ %.3g", r.Par)
	}
	if r.NewBest {
		parts = append(parts, "a new best")
	} else if s.game.Record(a).Score > 0 {
		parts = append(parts, "your best is "+scored(s.game.Record(a)))
	}
	if next := r.Medal + 1; next <= flow.Gold && next.Needs(a) > r.Score {
		parts = append(parts, fmt.Sprintf("%s takes %s", strings.ToLower(next.String()), grouped(next.Needs(a))))
	} else if next <= flow.Gold {
		parts = append(parts, "a medal takes a win")
	}
	return strings.Join(parts, " · ")
}

// waysFromResult has what one press does first, and the way out last.
func (s *Screens) waysFromResult() []entry {
	g := s.game
	if !s.leads() {
		return s.guestsWays(entry{"Settings", s.openSettings})
	}
	again, rooftop := entry{"Fight again", s.leave(g.Retry)}, entry{"The rooftop", s.leave(g.ToHub)}
	if g.Watching() {
		again.label = "Watch again"
	}
	if g.Place() == flow.Single && g.InPack() {
		return slices.Concat([]entry{again}, s.packWays(), []entry{rooftop})
	}
	if g.Place() == flow.Single {
		return []entry{again, {"Settings", s.openSettings}, {"The title", s.leave(g.ToTitle)}}
	}
	return []entry{again, {"Arenas", s.openArenas}, rooftop}
}
