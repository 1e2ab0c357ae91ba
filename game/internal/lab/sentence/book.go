package sentence

import (
	"slices"
	"strings"

	"outnumbered/data"
)

// carrier is what lists an effect, which decides what "start" means and whom it acts on unless it says.
type carrier struct {
	table string   // as its keys begin; "effect" for one that follows another, and "" if nothing lists it
	name  string   // of its entry
	aim   data.Aim // of a move
	box   bool     // a zone is one
	side  side
}

func (c carrier) follows() bool { return c.table == "effect" }
func (c carrier) inZone() bool  { return c.table == "zone" }

// side is whose effect it is, as far as that changes whom it harms.
type side int

const (
	anySide side = iota
	crowdSide
	upgradeSide
)

// Book words the effects of one tuning.
type Book struct {
	tuning   *data.Tuning
	carriers map[string][]carrier // by effect
}

// For returns the book of a tuning.
func For(t *data.Tuning) *Book {
	b := &Book{t, map[string][]carrier{}}
	sides := map[string]side{"enemy": crowdSide, "stage": crowdSide, "heat": crowdSide, "move": crowdSide, "upgrade": upgradeSide}
	weapons := t.Entries("weapon")
	for _, table := range data.Tables() {
		for _, name := range t.Entries(table.Prefix) {
			side := sides[table.Prefix]
			if group, _, _ := strings.Cut(name, "."); side == crowdSide && (group == data.HeroKind || table.Prefix == "move" && slices.Contains(weapons, group)) {
				side = anySide
			}
			if table.Prefix != "zone" && table.Prefix != "status" { // those take the side of whoever makes them
				b.list(table.Prefix, name, side)
			}
		}
	}
	b.carry(t.Build.Effects, carrier{table: "build"})
	for _, table := range []string{"zone", "status"} {
		for _, name := range t.Entries(table) {
			b.list(table, name, anySide)
		}
	}
	return b
}

func (b *Book) list(table, name string, s side) {
	c := carrier{table: table, name: name, side: s}
	if table == "move" {
		c.aim = b.tuning.Move(name).Aim
	} else if table == "zone" {
		c.box = b.tuning.Zone(name).Length > 0
	}
	for _, field := range []string{"effects", "boss_effects"} {
		if v, ok := b.tuning.Value(table + "." + name + "." + field); ok {
			b.carry(v.Names(), c)
		}
	}
}

func (b *Book) carry(effects []string, c carrier) {
	for _, name := range effects {
		if slices.ContainsFunc(b.carriers[name], func(known carrier) bool { return known.table == c.table && known.name == c.name }) {
			continue
		}
		b.carriers[name] = append(b.carriers[name], c)
		e := b.tuning.Effect(name)
		b.carry(e.Then, carrier{table: "effect", name: name, side: c.side})
		if e.Zone != "" {
			b.list("zone", e.Zone, c.side)
		}
		if e.Status != "" && c.side == upgradeSide {
			b.list("status", e.Status, anySide)
		}
	}
}

// Of words an effect as the first entry that lists it has it. It is empty if there is no such effect.
func (b *Book) Of(effect string) Sentence { return b.In("", effect) }

// In words an effect as it is, or would be, in an entry such as "move.thug.jab".
func (b *Book) In(entry, effect string) Sentence {
	e, carriers := b.tuning.Effect(effect), b.carriers[effect]
	if e == nil {
		return nil
	}
	var c carrier
	c.table, c.name, _ = strings.Cut(entry, ".")
	switch i := slices.IndexFunc(carriers, func(known carrier) bool { return entry == "" || known.table == c.table && known.name == c.name }); {
	case i >= 0:
		c = carriers[i]
	case c.table == "move" && b.tuning.Move(c.name) != nil:
		c.aim = b.tuning.Move(c.name).Aim
	case c.table == "zone" && b.tuning.Zone(c.name) != nil:
		c.box = b.tuning.Zone(c.name).Length > 0
	}
	return write(e, c)
}
