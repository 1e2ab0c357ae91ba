package lab

import (
	"fmt"
	"strconv"

	"outnumbered/data"
	"outnumbered/game/internal/lab/room"
	"outnumbered/game/internal/ui"
)

func (l *Lab) wavesPage(page *ui.Rect) {
	u, p := &l.ui, &l.room
	r := p.shelf.room
	waves := r.Waves()
	if p.adding > len(waves)+1 { // it has been undone
		p.adding = 0
	}
	if p.adding > 0 {
		l.pickForWave(page, waves)
		return
	}
	if len(waves) == 0 {
		u.Paragraph(page, "A wave comes in about the entrances once the floor is clear.", ui.Prose)
		page.CutTop(6)
	}
	for i, wave := range waves {
		l.waveHeader(l.buttonRow(page, 1)[0], r, i, len(waves))
		for _, g := range wave {
			l.waveGroupRow(page.CutTop(u.Target(28)), i, g, wave.Size())
		}
		page.CutTop(10)
	}
	if u.Button(l.buttonRow(page, 1)[0], "Add a wave", ui.Plain) {
		l.pickFor(len(waves))
	}
	page.CutTop(4)
	if l.switchRow(page, "Endless", r.Endless()) {
		l.editRoom(r.SetEndless(!r.Endless()))
	}
	u.Paragraph(page, "Ever larger waves follow the last.", ui.Small)
}

func (l *Lab) pickFor(wave int) { l.room.adding, l.room.scrolls[wavesPage] = wave+1, ui.Scroll{} }

func (l *Lab) waveHeader(row ui.Rect, r *room.Room, i, waves int) {
	u, name := &l.ui, fmt.Sprint("wave ", i+1)
	u.Fill(row, ui.Well)
	cut := func(width float64) ui.Rect {
		defer row.CutRight(3)
		return row.CutRight(u.Target(width))
	}
	arrow := func(icon ui.Icon, name string, may bool) bool {
		at, tone, colour := cut(26), ui.Plain, ui.White
		if !may {
			tone, colour = ui.Disabled, ui.Lit
		}
		defer u.Icon(icon, at.Centre(), 5, colour)
		return l.namedButton(at, name, "", tone)
	}
	if l.namedButton(cut(26), "remove "+name, "×", ui.Plain) {
		l.editRoom(r.RemoveWave(i))
	}
	if arrow(ui.Down, name+" later", i < waves-1) {
		l.editRoom(r.SwapWaves(i))
	}
	if arrow(ui.Up, name+" sooner", i > 0) {
		l.editRoom(r.SwapWaves(i - 1))
	}
	if l.namedButton(cut(44), "add to "+name, "Add", ui.Plain) {
		l.pickFor(i)
	}
	u.Text(row.Inset(8, 0), fmt.Sprint("Wave ", i+1), ui.Heading)
}

func (l *Lab) waveGroupRow(row ui.Rect, wave int, g room.Group, size int) {
	u, name, style := &l.ui, fmt.Sprintf("%s in wave %d", g.Words, wave+1), ui.Code
	set := func(count int) {
		if r := l.room.shelf.room; r != nil && wave < len(r.Waves()) {
			l.editRoom(r.SetCount(wave, g.Words, min(count, data.MaxFighters-1-size+g.Count)))
		}
	}
	l.picture(row.CutLeft(30), g.Words)
	row = row.Inset(0, (row.H-u.Target(24))/2)
	if l.namedButton(row.CutRight(u.Target(26)), "more "+name, "+", ui.Plain) {
		set(g.Count + 1)
	}
	l.numberField(row.CutRight(u.Target(44)), name, g.Count, data.MaxFighters, set)
	if l.namedButton(row.CutRight(u.Target(26)), "fewer "+name, "−", ui.Plain) {
		set(g.Count - 1)
	}
	if !room.Known(g.Words, l.room.review.tuning) {
		style.Colour = ui.Warm
	}
	u.Text(row.Inset(4, 0), l.ui.Elide(g.Words, style, row.W-8), style)
}

func (l *Lab) pickForWave(page *ui.Rect, waves []room.Wave) {
	u, p := &l.ui, &l.room
	wave, row := p.adding-1, l.buttonRow(page, 1)[0]
	if u.Button(row.CutRight(70), "Cancel", ui.Plain) {
		p.adding = 0
	}
	u.Text(row, "Who comes in wave "+strconv.Itoa(wave+1)+"?", ui.Heading)
	l.recruitSwitches(page)
	page.CutTop(4)
	recruit := p.tools.recruit
	if recruit.Kind = l.tileGrid(page, "pick", p.tiles.kinds, ""); recruit.Kind == "" {
		return
	}
	words, r := recruit.String(), p.shelf.room
	p.tools.recruit = data.Recruit{} // or the next wave would be of elites too, unnoticed
	if p.adding = 0; wave < len(waves) {
		l.editRoom(r.SetCount(wave, words, waves[wave].Count(words)+1))
	} else {
		l.editRoom(r.AddWave(room.Wave{{Words: words, Count: 1}}))
	}
}
