package lab

import (
	"bytes"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/lab/looks"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/ui"
	"outnumbered/render"
)

var (
	colourNames = []string{"armour", "cloth", "limb", "trim", "metal", "scarf", "light", "rim"}
	buildNames  = []string{"scale", "shoulders", "hips", "arms", "neck"}
)

// lookPage edits a kind's look.
type lookPage struct {
	kind  string
	file  *looks.File // nil if the data folder's cannot be read
	fault error

	// The art has the lab's file laid over it, since the game's follows only when a drag is over.
	art    *render.Art
	look   render.Look
	pieces []looks.Piece
	from   lookSources

	colour string      // the one being mixed, unless a piece is chosen
	piece  looks.Piece // as it was when chosen, which its size is measured against
	mixed  looks.HSV   // a grey has no hue to read back
}

// lookSources are what the page is worked out from.
type lookSources struct {
	art    *render.Art
	values *data.Tuning
	files  pack.Files
}

func (l *Lab) openLook(kind string) {
	p, now := &l.invent.look, lookSources{l.game.Art(), l.tuning, l.overrides.Files()}
	if p.kind == kind && now.art == p.from.art && now.values == p.from.values && maps.EqualFunc(now.files, p.from.files, bytes.Equal) {
		return
	}
	if p.kind != kind {
		*p = lookPage{kind: kind, colour: colourNames[0]}
	}
	if p.from, p.art = now, now.art; p.file == nil || !l.ui.Dragging() {
		p.file, p.fault = looks.Open(l.overrides, kind)
	}
	if p.fault == nil && now.files[p.file.Path] != nil {
		if art, err := now.art.With(p.file.Path, p.file.Text()); err == nil {
			p.art = art
		}
	}
	p.look = p.art.Look(kind, l.tuning)
	p.pieces = looks.Pieces(p.look)
	if _, ok := p.chosen(); !ok {
		p.piece = looks.Piece{}
	}
}

// chosen returns the chosen piece, as it is now.
func (p *lookPage) chosen() (looks.Piece, bool) {
	for _, piece := range p.pieces {
		if len(p.piece.Parts) > 0 && slices.ContainsFunc(piece.Parts, func(part render.Part) bool { return part.Name == p.piece.Parts[0].Name }) {
			return piece, true
		}
	}
	return looks.Piece{}, false
}

// wearer returns one of the crowd who wears the chosen piece.
func (p *lookPage) wearer() frame.ID {
	if piece, ok := p.chosen(); ok {
		return piece.Parts[0].Wearer
	}
	return 0
}

// restyle changes the file. The changes of one gesture are undone together.
func (l *Lab) restyle(gesture string, change func(*looks.File)) {
	p := &l.invent.look
	p.file.Begin(p.look)
	change(p.file)
	_, err := p.art.With(p.file.Path, p.file.Text())
	if !l.try(err) || !l.try(l.overrides.Apply(overrides.Change{Gesture: gesture, Files: p.file.Files()})) {
		p.file, p.fault = looks.Open(l.overrides, p.kind)
	}
}

func (l *Lab) lookRows(page *ui.Rect) {
	u, p := &l.ui, &l.invent.look
	if p.fault != nil {
		u.Paragraph(page, "The look cannot be changed until this is mended: "+p.fault.Error(), ui.Prose.In(ui.Warm))
		return
	}
	l.colourChips(page)
	l.sectionHead(page, "Build")
	for _, name := range buildNames {
		factor := p.look.Build[name]
		if name == "scale" {
			factor *= p.look.Size
		}
		r := page.CutTop(u.Target(24))
		l.lookMark(&r, name, p.file.Changed("build", name), func(f *looks.File) { f.Reset("build", name) })
		if to, ok := l.factorSlider(r, name, "build "+name, factor); ok {
			l.restyle("build "+name, func(f *looks.File) { f.SetBuild(name, to) })
		}
	}
	l.sectionHead(page, "Parts")
	l.borrowRow(page.CutTop(u.Target(24)))
	for _, piece := range p.pieces {
		l.pieceRows(page, piece)
	}
	page.CutTop(8)
	if u.Button(page.CutTop(u.Target(24)), "Reset the look", ui.Disabled.When(!p.file.Changed())) {
		l.restyle("", func(f *looks.File) { f.Reset() })
	}
}

// lookMark is a key's reset mark, for a part of the look.
func (l *Lab) lookMark(r *ui.Rect, name string, changed bool, reset func(*looks.File)) {
	if l.resetMark(r, name, changed) {
		l.restyle("", reset)
	}
}

// factorSlider has 1 in its middle.
func (l *Lab) factorSlider(r ui.Rect, label, name string, factor float64) (to float64, dragged bool) {
	const most, snap = 2.5, 0.012
	u := &l.ui
	u.Text(r.CutRight(52), fmt.Sprintf("%.2f×", factor), ui.Code.In(ui.White).To(ui.Right))
	r.CutRight(6)
	track := r.CutRight(140)
	u.Fill(ui.Around(track.Centre(), 6).Inset(5.25, 0), ui.Muted)
	share, dragged := u.Slider(track, name, min(max(0.5+0.5*math.Log(factor)/math.Log(most), 0), 1), ui.Faint)
	if u.Text(r, label, ui.Code); math.Abs(share-0.5) < snap {
		share = 0.5
	}
	return math.Pow(most, 2*share-1), dragged
}

// colourChips has one for each of the look's colours that anything shows.
func (l *Lab) colourChips(page *ui.Rect) {
	u, p := &l.ui, &l.invent.look
	_, onPiece := p.chosen()
	var row []ui.Rect
	for _, name := range colourNames {
		worn := func(part render.Part) bool {
			return part.Keys["hide"] != true && (part.Keys["colour"] == name || part.Keys["colour"] == nil && name == colourNames[0])
		}
		if name != "rim" && name != "light" && name != p.colour && !slices.ContainsFunc(p.look.Parts, worn) {
			continue
		}
		if len(row) == 0 {
			row = page.CutTop(u.Target(26)).Columns(4, 4)
			page.CutTop(4)
		}
		r := row[0]
		if row = row[1:]; u.Over(r) {
			u.Fill(r, ui.Lit)
		} else {
			u.Fill(r, ui.Well)
		}
		if name == p.colour && !onPiece {
			u.Edge(r, ui.Accent)
		}
		if u.Clicked(r, "colour "+name) {
			p.colour, p.piece = name, looks.Piece{}
		}
		r.CutLeft(4)
		l.chip(r.CutLeft(16), p.look.Colours[name])
		r.CutLeft(5)
		u.Text(r, name, ui.Prose.In(ui.White))
	}
}

// chip shows a colour, or that there is none.
func (l *Lab) chip(r ui.Rect, colour string) {
	r = ui.Around(r.Centre(), r.W/2)
	if colour != "" {
		l.ui.Fill(r, shade(looks.ParseColour(colour)))
	}
	l.ui.Edge(r, ui.White.Fade(0.25))
}

// resolve returns a part's colour as "#rrggbb".
func (p *lookPage) resolve(colour string) string {
	if strings.HasPrefix(colour, "#") {
		return colour
	}
	return p.look.Colours[colour]
}

func (l *Lab) pieceRows(page *ui.Rect, piece looks.Piece) {
	u, p, r := &l.ui, &l.invent.look, page.CutTop(l.ui.Target(24))
	chosen, _ := p.chosen()
	isChosen, style := chosen.Name == piece.Name, ui.Code
	if isChosen || u.Over(r) {
		u.Fill(r.Inset(-4, 0), ui.Well)
		style = style.In(ui.White)
	}
	l.lookMark(&r, "part "+piece.Name, p.file.ChangedPiece(piece), func(f *looks.File) { f.ResetPiece(piece) })
	if u.Switch(r.CutRight(u.Target(36)), "show "+piece.Name, !piece.Hidden()) {
		l.restyle("", func(f *looks.File) { f.Hide(piece, !piece.Hidden()) })
	}
	if clicked := u.Clicked(r, "part "+piece.Name); clicked && isChosen {
		p.piece = looks.Piece{}
	} else if clicked {
		p.piece = piece
	}
	l.chip(r.CutLeft(13), p.resolve(piece.Colour()))
	if r.CutLeft(7); piece.Hidden() {
		style = style.In(ui.Faint)
	}
	if piece.IsHeadgear() {
		u.Text(r.CutRight(76), "on some", ui.Small.To(ui.Right))
	}
	u.Fit(r, piece.Name, style)
	if !isChosen || len(p.piece.Parts) == 0 {
		return
	}
	r = page.CutTop(u.Target(24))
	u.Fill(r.Inset(-4, 0), ui.Well)
	r.CutLeft(30)
	if to, ok := l.factorSlider(r, "size", "size of the part", math.Max(piece.Thickness(), 0.01)/math.Max(p.piece.Thickness(), 0.01)); ok {
		l.restyle("size", func(f *looks.File) { f.Resize(p.piece, to) })
	}
}

func (l *Lab) borrowRow(r ui.Rect) {
	p := &l.invent.look
	r.CutLeft(10)
	l.adderFace(r, "borrow a part…")
	picked, ok := l.ui.Menu(r, "borrow", "", func() (options []ui.Option) {
		for _, loan := range looks.Loans(p.art, l.tuning, p.kind) {
			options = append(options, ui.Option{Name: loan.String(), Note: loan.Place()})
		}
		return options
	})
	if !ok {
		return
	}
	for _, loan := range looks.Loans(p.art, l.tuning, p.kind) {
		if loan.String() == picked {
			l.restyle("", func(f *looks.File) { p.piece = f.Borrow(loan, p.look) })
			return
		}
	}
}
