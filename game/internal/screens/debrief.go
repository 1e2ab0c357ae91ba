package screens

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/ui"
)

// missionResult is the card of the mission that has just ended.
func (s *Screens) missionResult(r *flow.Result) {
	g, log := s.game, *r.Mission
	var notes []note
	if opened := unlockWords(g.Unlocked()); opened != "" {
		notes = append(notes, note{"Unlocked: " + opened + ".", passed})
	}
	if g.Unlocked().Best {
		notes = append(notes, note{"Your best score in this campaign.", passed})
	}
	if r.Why != "" && log.Outcome != frame.Win {
		notes = append(notes, note{r.Why, ui.Warm})
	}
	build := entry{"Build", func() { s.openBuild(log.Players, log.Heat) }}
	rooftop := entry{"The rooftop", s.leave(g.ToHub)}
	fresh := entry{"New mission", s.leave(func() { g.NewMission(flow.RandomSeed(), log.Heat) })}
	ways := []entry{fresh, {"Same seed again", s.leave(g.Retry)}, build, rooftop}
	switch again := (entry{"Try again", s.leave(g.Retry)}); {
	case !s.leads():
		ways = s.guestsWays(build)
	case log.Campaign != "" && log.Outcome == frame.Win:
		ways = append([]entry{rooftop, build}, s.packWays()...)
	case log.Campaign != "":
		ways = append([]entry{again, build, rooftop}, s.packWays()...)
	case log.Daily != "":
		ways = []entry{{"Copy result", func() { s.share(log) }}, again, build, rooftop}
	case log.Outcome == frame.Win:
		ways = []entry{rooftop, build}
	}
	// Back only points at the way out, since on a pad it is a button of the fight.
	if s.nav.Back && s.leads() {
		s.top().focus = slices.IndexFunc(ways, func(e entry) bool { return e.label == rooftop.label })
	}
	s.debrief(log, notes, ways)
	s.legend("Choose", "")
}

func unlockWords(opened flow.Unlocks) string {
	var parts []string
	if opened.Heat > 0 {
		parts = append(parts, fmt.Sprint("heat ", opened.Heat))
	}
	var tattoos, arenas []string
	for _, t := range opened.Tattoos {
		tattoos = append(tattoos, t.Title)
	}
	if len(tattoos) > 0 {
		parts = append(parts, listed(tattoos)+" at the artist's")
	}
	for _, a := range opened.Arenas {
		arenas = append(arenas, a.Title)
	}
	if len(arenas) > 0 {
		parts = append(parts, listed(arenas)+" in the arenas")
	}
	return strings.Join(parts, "; ")
}

func outcomeOf(log save.Log) (title string, accent ui.Colour) {
	what := "MISSION"
	if log.Campaign != "" {
		what = "CAMPAIGN"
	}
	switch log.Outcome {
	case frame.Win:
		return what + " WON", ui.Accent
	case save.GivenUp:
		return "GIVEN UP", ui.Muted
	}
	return what + " LOST", ui.Warm
}

// debrief shows how a mission went, on a card that is no taller than that needs.
func (s *Screens) debrief(log save.Log, notes []note, ways []entry) {
	const widest = 860
	u, builds := &s.ui, s.chipsOf(log.Players)
	title, accent := outcomeOf(log)
	padX, padY := s.padding()
	width, across, buttons := min(s.body().W, widest)-2*padX, 5, len(ways)
	if u.Narrow() {
		across, buttons = 3, 2
	}
	named, fate := figuresOf(log), ui.Style{Face: lead.Face, Size: u.Between(15, 20), Colour: ui.Soft}
	rows := func(n, across int) float64 { return float64((n + across - 1) / across) }
	head, track, figures, gap := u.Between(30, 62), u.Between(12, 34), u.Between(36, 58), u.Between(4, 16)
	rest := 2*padY + head + u.Height(s.fateOf(log), fate, width) + u.Height(s.termsOf(log), prose, width) + track +
		figures*rows(len(named), across) + 3*gap + rows(len(ways), buttons)*(s.buttonHeight()+buttonGap) - buttonGap
	chips, spare := s.chipsHeight(width, slices.Concat(builds...)), s.body().H-6-rest
	noteStyle, notesHeight := s.fitNotes(notes, width, spare-min(chips, chipHeight))
	if len(notes) == 0 {
		notesHeight = 0
	}
	s.card(s.centred(widest, rest+notesHeight+chips), accent, func(card ui.Rect) {
		top := card.CutTop(head)
		top.CutRight(u.Text(top, grouped(int(float64(log.Score)*s.tally())), display(u.Between(20, 42), accent).To(ui.Right)) + 10)
		u.Fit(top, title, display(u.Between(24, 50), ui.White))
		u.Paragraph(&card, s.fateOf(log), fate)
		u.Paragraph(&card, s.termsOf(log), prose)
		s.track(card.CutTop(track), log, s.tally())
		for row := range slices.Chunk(named, across) {
			line := card.CutTop(figures)
			line.W *= float64(len(row)) / float64(across)
			s.figures(line, row)
		}
		places := s.buttonGrid(&card, len(ways), buttons)
		card = card.Inset(0, gap)
		s.showNotes(card.CutBottom(notesHeight), notes, noteStyle)
		card.CutBottom(gap)
		s.buildChips(card, builds)
		s.entryButtons(places, ways)
	})
}

// buttonGrid cuts the places of some buttons off the foot of an area, so many to a row.
func (s *Screens) buttonGrid(area *ui.Rect, count, across int) (places []ui.Rect) {
	rows := (count + across - 1) / across
	grid := area.CutBottom(float64(rows)*(s.buttonHeight()+buttonGap) - buttonGap)
	for ; len(places) < count; grid.CutTop(buttonGap) {
		places = append(places, grid.CutTop(s.buttonHeight()).Columns(min(across, count-len(places)), buttonGap)...)
	}
	return places
}

// chipsOf lists each player's build, under a heading if there are two.
func (s *Screens) chipsOf(players []save.Loadout) (each [][]item) {
	for i, own := range players {
		items := s.itemsOf(own)
		if len(players) > 1 {
			items = append([]item{{title: fmt.Sprint("Player ", i+1)}}, items...)
		}
		each = append(each, items)
	}
	return each
}

// buildChips shares an area out, so that one player's build does not crowd out the other's.
func (s *Screens) buildChips(area ui.Rect, each [][]item) {
	const row = chipHeight + chipGap
	for i, items := range each {
		rows, others := math.Floor((area.H+chipGap+0.5)/row), (s.chipsHeight(area.W, slices.Concat(each[i+1:]...))+chipGap)/row
		rows = max(math.Ceil(rows/float64(len(each)-i)), rows-math.Floor(others))
		s.chips(area.CutTop(min(rows*row-chipGap, s.chipsHeight(area.W, items))), items)
		area.CutTop(chipGap)
	}
}

func figuresOf(log save.Log) [][2]string {
	return [][2]string{
		{"TIME", clock(log.Ticks)}, {"HITS TAKEN", fmt.Sprint(log.HitsTaken)}, {"PARRIES", fmt.Sprint(log.Parries)},
		{"BEST COMBO", fmt.Sprint("×", log.BestCombo)}, {"HEAT", fmt.Sprint(log.Heat)},
	}
}

// track has a pip for each room, lit as far as the mission came.
func (s *Screens) track(strip ui.Rect, log save.Log, tally float64) {
	const most = 60 // pips
	_, accent := outcomeOf(log)
	pips := min(log.Rooms, most)
	reached := float64(log.Room) * float64(pips) / float64(log.Rooms)
	for i, pip := range strip.Inset(0, (strip.H-s.ui.Between(4, 8))/2).Columns(pips, s.ui.Between(2, 4)) {
		switch at := float64(i + 1); {
		case at > reached*tally+0.5:
			s.ui.Fill(pip, ui.Raised)
		case at+0.5 > reached:
			s.ui.Fill(pip, accent)
		default:
			s.ui.Fill(pip, ui.Accent.Fade(0.55))
		}
	}
}

var districtWords = map[string]string{"neon": "in the neon district", "foundry": "in the foundry", "spire": "on the spire"}

// fateOf says where a mission ended, and to whom.
func (s *Screens) fateOf(log save.Log) string {
	where := fmt.Sprintf("%s, in room %d of %d", districtWords[log.District], log.Room, log.Rooms)
	boss := "enemy." + log.Boss
	switch {
	case log.Outcome == save.GivenUp:
		return "Turned back " + where + "."
	case log.Outcome == frame.Win && log.Boss != "":
		return fmt.Sprintf("Beat %s %s.", s.called(boss), districtWords[log.District])
	case log.Outcome == frame.Win && log.Campaign != "":
		return "Came through " + ui.Count(log.Rooms, "room") + "."
	case log.Outcome == frame.Win:
		return "Reached the top."
	case log.Boss != "":
		return fmt.Sprintf("Fell to %s %s.", s.called(boss), where)
	case log.Killer != "":
		return fmt.Sprintf("Fell to %s %s.", s.called(log.Killer), where)
	}
	return "Fell " + where + "."
}

// called names an enemy or a hazard in the middle of a sentence.
func (s *Screens) called(entry string) string {
	name, isKind := strings.CutPrefix(entry, "enemy.")
	title := flow.Label(s.tuning().Card(entry).Title)
	switch kind := s.tuning().Kind(name); {
	case !isKind:
		return "a hazard"
	case kind != nil && kind.Boss:
		return strings.Replace(title, "The ", "the ", 1)
	case strings.IndexAny(title, "AEIOU") == 0:
		return "an " + strings.ToLower(title)
	}
	return "a " + strings.ToLower(title)
}

// termsOf says which mission it was, and how it was played.
func (s *Screens) termsOf(log save.Log) string {
	parts := []string{fmt.Sprint("Seed ", log.Seed)}
	if log.Daily != "" {
		parts[0] = "Daily mission of " + log.Daily
	}
	if log.Campaign != "" {
		parts[0] = s.game.CampaignTitle()
	}
	if log.Attempt > 0 {
		parts = append(parts, fmt.Sprint("attempt ", log.Attempt))
	}
	if log.Difficulty != "" && log.Difficulty != save.DefaultSettings().Difficulty {
		parts = append(parts, log.Difficulty)
	}
	if log.Disqualified {
		parts = append(parts, strings.ToLower(disqualifiedNote))
	}
	return strings.Join(parts, " · ")
}
