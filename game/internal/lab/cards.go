package lab

import (
	"fmt"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/game/internal/ui"
)

// In points.
const cardHead, cardLine = 22, 15

// card cuts an entry of the Crowd tab off a page, and writes its title and the
// state beside that. It returns the room under those, and whether the mouse is over it.
func (l *Lab) card(page *ui.Rect, height float64, title paragraph, state string) (rest ui.Rect, pointed bool) {
	u, r := &l.ui, page.CutTop(cardHead+height+6)
	u.Fill(r.CutTop(1), ui.Well)
	pointed = u.Over(r)
	if pointed {
		u.Fill(r.Inset(-4, 0), ui.Well.Fade(0.7))
	}
	r.CutTop(4)
	head := r.CutTop(cardHead - 5)
	head.CutLeft(u.Text(head, title.text, title.style) + 8)
	u.Text(head, state, ui.Code.In(ui.White).To(ui.Right))
	return r, pointed
}

// fact is a line of a card: a name, and at the right what there is to say of it.
type fact struct {
	name, detail string
	colour       ui.Colour
}

func factsHeight(facts []fact) float64 { return cardLine * float64(len(facts)) }

func (l *Lab) showFacts(r *ui.Rect, facts []fact) {
	for _, f := range facts {
		line := r.CutTop(cardLine)
		line.CutRight(l.ui.Text(line, f.detail, ui.Small.In(ui.Soft).To(ui.Right)) + 8)
		l.ui.Text(line, f.name, ui.Small.In(f.colour))
	}
}

// factsOf returns a fighter's stage, their ghost, their traits and statuses, and their time to leave marked ground.
func (l *Lab) factsOf(body *frame.Fighter, known *frame.Inspection) (facts []fact) {
	if body.Stage > 0 {
		stage := fact{name: fmt.Sprintf("stage %d", body.Stage), detail: health(body.HP, body.MaxHP), colour: ui.Accent}
		if kind := l.session.Fight().Tuning().Kind(body.Kind); kind != nil && body.Stage <= len(kind.Stages) {
			stage.name += fmt.Sprintf(" of %d: %s", len(kind.Stages), kind.Stages[body.Stage-1])
		}
		if body.Warded {
			stage.detail += " · warded"
		}
		facts = append(facts, stage)
	}
	if g := body.Ghost; g.ID != 0 {
		facts = append(facts, fact{fmt.Sprintf("haunted by #%d %s", g.ID, g.Kind), health(g.HP, g.MaxHP), ui.Accent})
	}
	if traits := traitsOf(body); traits != "" {
		facts = append(facts, fact{name: traits, colour: ui.Muted})
	}
	for _, footing := range known.Footings {
		if footing.On == body.ID {
			facts = append(facts, fact{fmt.Sprintf("on zone %d", footing.Zone), "leeway " + seconds(footing.Leeway), ui.Warm})
		}
	}
	return append(facts, statusFacts(body.ID, known)...)
}

// traitsOf reads like "asleep · elite swift".
func traitsOf(body *frame.Fighter) string {
	var words []string
	if body.Asleep {
		words = append(words, "asleep")
	}
	if body.Plated {
		words = append(words, "plated")
	}
	if body.Elite {
		words = append(words, strings.TrimSpace("elite "+body.Trait))
	}
	return strings.Join(words, " · ")
}

// onlookerCard is for one who has no brain to show until it is roused.
func (l *Lab) onlookerCard(page *ui.Rect, body *frame.Fighter) {
	if _, pointed := l.card(page, 0, paragraph{fmt.Sprintf("#%d %s", body.ID, body.Kind), ui.Heading.In(ui.Muted)}, "watching"); pointed {
		l.crowd.pointed = body.ID
	}
}

func health(left, full float64) string { return fmt.Sprintf("health %.0f of %.0f", left, full) }

// statusFacts reads like "burning ×2" and "3.1 s left · from #1". A status with no
// stacks is one of which only the name is known.
func statusFacts(id frame.ID, known *frame.Inspection) (facts []fact) {
	for _, s := range known.Statuses {
		if s.On != id {
			continue
		}
		f := fact{name: s.Name, colour: ui.Spirit}
		if s.Stacks > 0 {
			lasts := "until cleared"
			if s.Left > 0 {
				lasts = seconds(s.Left) + " left"
			}
			f.name += fmt.Sprintf(" ×%d", s.Stacks)
			f.detail = lasts + " · from " + owner(s.By)
		}
		facts = append(facts, f)
	}
	return facts
}

func owner(id frame.ID) string {
	if id == 0 {
		return "the map"
	}
	return fmt.Sprintf("#%d", id)
}

func (l *Lab) zoneCard(page *ui.Rect, z *frame.Zone) {
	state := "acting"
	switch {
	case z.Fallen:
		state = "fallen"
	case z.Resting():
		state = "marked in " + seconds(z.StartsIn-z.Warning)
	case z.StartsIn > 0:
		state = "acts in " + seconds(z.StartsIn)
	case z.EndsIn > 0:
		state = "ends in " + seconds(z.EndsIn)
	}
	harm := fact{"harmless to players", "laid by " + owner(z.By), ui.Muted}
	if z.Harms {
		harm.name, harm.colour = "harms players", ui.Warm
	}
	if z.Fallen {
		harm.name = "now a drop"
	} else if z.Drops {
		harm.name, harm.colour = "the floor will fall", ui.Warm
	}
	r, pointed := l.card(page, cardLine, paragraph{fmt.Sprintf("zone %d %s", z.ID, z.Kind), ui.Heading}, state)
	if pointed {
		l.crowd.pointedZone = z.ID
	}
	l.showFacts(&r, []fact{harm})
}

func (l *Lab) propCard(page *ui.Rect, p *frame.Prop, known *frame.Inspection) {
	state := "at rest"
	if !p.Flight.IsZero() {
		state = "flying"
	}
	facts := append([]fact{{"prop", health(p.HP, p.MaxHP), ui.Muted}}, statusFacts(p.ID, known)...)
	r, pointed := l.card(page, factsHeight(facts), paragraph{fmt.Sprintf("#%d %s", p.ID, p.Kind), ui.Heading}, state)
	if pointed {
		l.crowd.pointed = p.ID
	}
	l.showFacts(&r, facts)
}
