package why

import (
	"fmt"
	"slices"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/timeline"
	"outnumbered/internal/ground"
)

// longestStay is how many ticks before a hit are searched for the player's arrival
// on a zone, if its mark is no longer than that.
const longestStay = 3 * data.TickRate

// stay is a player's last unbroken time on a marked zone, up to a hit from it.
type stay struct {
	zone    frame.Zone  // as it was when the stay began
	began   int         // tick
	arrival frame.State // the player's, on that tick
	came    bool        // the player came to the mark, and not the mark to the player

	// What the player did meanwhile.
	parried, evaded bool
	attacking       int // ticks
	walking         int
	lastWalk        int // ticks for which they had been walking when they were hit
}

// explainGround plays the record from before the zone was marked up to its hit.
func explainGround(record timeline.Timeline, hit timeline.Mark, who cast) finding {
	zone := zoneOf(record.Frame(), hit.Zone)
	victim := record.Frame().Fighter(hit.On)
	if zone == nil || victim == nil {
		return finding{what: "the ground", subject: "The ground", from: hit.Tick - 1, cause: func(wording) string { return "no mark showed for this ground" }}
	}
	kind, owner, player := zone.Kind, zone.By, victim.Player
	record.Seek(hit.Tick - max(zone.Warning+1, longestStay))
	s := stayOn(record, hit, player, who)
	f := finding{
		what:    possessive(owner) + " zone " + kind,
		subject: who.owned(owner, kind),
		from:    s.began - 1,
		keys:    []string{"zone." + kind + ".", "ground.", "fairness.", "effect." + hit.Effect + "."},
		cause:   func(w wording) string { return s.cause(hit.Tick, w) },
	}
	if layer, ok := lastLaid(record, kind, owner, hit.Tick-s.zone.Warning); ok {
		f.keys = append(f.keys, "effect."+layer.Effect+".")
		f.creditHeat(layer)
	}
	if s.zone.Drops {
		f.subject = "The falling floor"
	}
	return f
}

// lastLaid returns the firing in which someone last laid a kind of zone, up to a tick.
func lastLaid(record timeline.Timeline, kind string, owner frame.ID, tick int) (timeline.Firing, bool) {
	laid := func(r timeline.Result) bool { return r.Type == frame.Marked && r.Name == kind }
	for _, f := range slices.Backward(record.Firings()) {
		if f.Tick <= tick && f.By.ID == owner && slices.ContainsFunc(f.Results, laid) {
			return f, true
		}
	}
	return timeline.Firing{}, false
}

func zoneOf(f *frame.Frame, id int) *frame.Zone {
	if i := slices.IndexFunc(f.Zones, func(z frame.Zone) bool { return z.ID == id }); i >= 0 {
		return &f.Zones[i]
	}
	return nil
}

// bodyOf follows a player from body to body.
func bodyOf(f *frame.Frame, player int) *frame.Fighter {
	if i := slices.IndexFunc(f.Fighters, func(body frame.Fighter) bool { return body.Player == player }); i >= 0 {
		return &f.Fighters[i]
	}
	return nil
}

func stayOn(record timeline.Timeline, hit timeline.Mark, player int, who cast) (s stay) {
	var before frame.Fighter
	wasMarked, wasOn := false, false
	for more := true; more; more = record.Frame().Tick < hit.Tick && record.Forward() {
		f := record.Frame()
		who.meet(f)
		zone, body := zoneOf(f, hit.Zone), bodyOf(f, player)
		if body == nil || f.Tick == hit.Tick && wasOn { // on its own tick the hit hides what they were doing
			continue
		}
		marked := zone != nil && !zone.Resting()
		on := marked && (ground.Within(zone, body.Pos(), 0) || f.Tick == hit.Tick)
		if on && !wasOn {
			s = stay{zone: *zone, began: f.Tick, arrival: body.State, came: wasMarked}
		} else if on {
			s.note(f, body, body.Pos() != before.Pos())
		}
		before, wasMarked, wasOn = *body, marked, on
	}
	return s
}

func (s *stay) note(f *frame.Frame, body *frame.Fighter, moved bool) {
	if body.State == frame.Attacking {
		s.attacking++
	}
	if body.State == frame.Free && moved {
		s.walking++
		s.lastWalk++
	} else {
		s.lastWalk = 0
	}
	for _, e := range f.Events {
		if e.By == body.ID {
			s.parried = s.parried || e.Type == frame.Parry || e.Type == frame.Dodge || e.Type == frame.Miss
			s.evaded = s.evaded || e.Type == frame.Evade
		}
	}
}

func (s stay) cause(hitAt int, w wording) string {
	length, mark := hitAt-s.began, "ground that was marked for "+w.time(s.zone.Warning)
	if s.zone.StartsIn == 0 {
		mark = "ground that was already acting"
	}
	switch {
	case s.came && length == 0:
		return s.approach() + " onto " + mark
	case s.came:
		return fmt.Sprintf("%s onto %s, %s before the hit", s.approach(), mark, w.time(length))
	case s.evaded:
		return "evaded, but stayed on " + mark
	case s.parried:
		return "parried on " + mark + "; only stepping off helps"
	case s.lastWalk > 0 && 2*s.lastWalk < length:
		return fmt.Sprintf("started walking only %s before the hit, on %s", w.time(s.lastWalk), mark)
	case s.attacking > s.walking:
		return "kept attacking on " + mark
	case 2*s.walking >= length && length > 0:
		return "walked, but stayed on " + mark
	}
	return "stood on " + mark
}

func (s stay) approach() string {
	switch s.arrival {
	case frame.Evading:
		return "evaded"
	case frame.Attacking:
		return "lunged"
	case frame.Free:
		return "walked"
	}
	return "was moved"
}
