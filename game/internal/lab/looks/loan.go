package looks

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"outnumbered/data"
	"outnumbered/render"
)

// Loan is a piece that one kind can borrow from another.
type Loan struct {
	Piece
	Lender string
}

func (l Loan) String() string { return l.Lender + ": " + l.Name }

// Place returns the bone that it is on.
func (l Loan) Place() string { return cmp.Or(word(l.Parts[0], "on"), "chest") }

// Loans returns what a kind can borrow. A piece is listed under the kind that has it first, and not under its heirs.
func Loans(art *render.Art, t *data.Tuning, borrower string) (loans []Loan) {
	for _, lender := range t.KindNames() {
		var inherited []render.Part
		if parent := t.Kind(lender).Extends; parent != "" {
			inherited = art.Look(parent, t).Parts
		}
		for _, p := range Pieces(art.Look(lender, t)) {
			chief := p.Parts[0]
			heir := slices.ContainsFunc(inherited, func(part render.Part) bool { return part.Name == chief.Name && inline(part.Keys) == inline(chief.Keys) })
			if lender != borrower && !chief.Body && !p.Hidden() && !heir {
				loans = append(loans, Loan{p, lender})
			}
		}
	}
	return loans
}

// Borrow adds a piece to a look, to be worn always, and returns it as it is then named.
func (f *File) Borrow(l Loan, onto render.Look) Piece {
	// The lender's name keeps it clear of parts that are inherited, whose keys would mix with its own.
	stem := strings.ReplaceAll(l.Lender+"-"+l.Name, "_", "-")
	worn := Piece{Name: stem}
	for n := 2; slices.ContainsFunc(onto.Parts, func(p render.Part) bool { return p.Name == worn.Name }); n++ {
		worn.Name = stem + "-" + strconv.Itoa(n)
	}
	for i, part := range l.Parts {
		part.Name, part.Keys = worn.Name, maps.Clone(part.Keys)
		if i > 0 {
			part.Name += "_" + strconv.Itoa(i+1)
		}
		for _, condition := range []string{"when", "weapon", "stowed", "headgear"} {
			delete(part.Keys, condition)
		}
		f.set(maps.Clone(part.Keys), "part", part.Name)
		worn.Parts = append(worn.Parts, part)
	}
	return worn
}
