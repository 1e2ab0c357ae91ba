package why

import (
	"fmt"
	"slices"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/game/internal/timeline"
)

// explainEffect accounts for harm with no cue or mark of its own. The player could
// have avoided it only by avoiding the hit that brought it, so that is explained too.
func explainEffect(record timeline.Timeline, hit timeline.Mark, who cast) finding {
	f := finding{
		what:    possessive(hit.By) + " effect " + hit.Effect,
		subject: who.owned(hit.By, hit.Effect),
		from:    hit.Tick - 1,
		keys:    []string{"effect." + hit.Effect + "."},
	}
	began := hit.Tick
	if status := statusBehind(record, hit); status != "" {
		f.what, f.subject = "the status "+status, capitalised(spaced(status))
		f.keys = append([]string{"status." + status + "."}, f.keys...)
		giver, ok := lastGiven(record, status, hit)
		if !ok {
			f.cause = func(wording) string { return "a status gives no cue" }
			return f
		}
		began, f.from = giver.Tick, giver.Tick-1
		f.keys = append(f.keys, "effect."+giver.Effect+".")
		f.creditHeat(giver)
	}
	when := func(w wording) string {
		if began == hit.Tick {
			return ""
		}
		return " " + w.time(hit.Tick-began) + " earlier"
	}
	first, ok := avoidableHit(record, hit.On, began)
	if !ok {
		f.cause = func(w wording) string { return "it was set off" + when(w) + ", and gives no cue" }
		return f
	}
	earlier := investigate(record, first, who)
	f.from, f.keys = earlier.from, append(f.keys, earlier.keys...)
	f.cause = func(w wording) string {
		return fmt.Sprintf("it came from %s%s; %s", w.source(earlier), when(w), earlier.cause(w))
	}
	return f
}

// creditHeat tells a designer when it was the heat that gave a status or laid a zone.
func (f *finding) creditHeat(origin timeline.Firing) {
	if origin.Carrier == fromHeat {
		f.what, f.keys = f.what+" (heat)", append(f.keys, carrierKeys(fromHeat)...)
	}
}

// statusBehind returns the status whose effect made a hit, or "".
func statusBehind(record timeline.Timeline, hit timeline.Mark) string {
	record.Seek(hit.Tick)
	for _, e := range record.Frame().Events {
		if status, ok := strings.CutPrefix(e.Detail, "status "); ok && e.Type == frame.Fire && e.Effect == hit.Effect {
			return status
		}
	}
	return ""
}

// lastGiven returns the firing that last gave a hit's victim a status.
func lastGiven(record timeline.Timeline, status string, hit timeline.Mark) (timeline.Firing, bool) {
	gave := func(r timeline.Result) bool { return r.Type == frame.Afflict && r.On.ID == hit.On && r.Name == status }
	for _, f := range slices.Backward(record.Firings()) {
		if f.Tick <= hit.Tick && slices.ContainsFunc(f.Results, gave) {
			return f, true
		}
	}
	return timeline.Firing{}, false
}

// avoidableHit returns a hit by a blow or by the ground that a body took on a tick.
func avoidableHit(record timeline.Timeline, on frame.ID, tick int) (timeline.Mark, bool) {
	for _, m := range record.Marks() {
		if m.Tick == tick && m.Type == frame.Hit && m.On == on && (m.Detail == "" || m.Detail == fromGround) {
			return m, true
		}
	}
	return timeline.Mark{}, false
}
