package preview

import (
	"fmt"
	"strings"

	"outnumbered/data"
)

// Overridden says how a fairness floor keeps a key's value from having its full
// effect, or returns "" if none does.
func Overridden(key string, t *data.Tuning) string {
	table, rest, _ := strings.Cut(key, ".")
	parts := strings.SplitN(rest, ".", 3)
	switch {
	case table == "move" && len(parts) == 3 && t.Move(parts[0]+"."+parts[1]) != nil:
		return moveOverridden(t.Move(parts[0]+"."+parts[1]), parts[2], t)
	case table == "enemy" && len(parts) == 2 && parts[1] == "tempo" && t.Kind(parts[0]) != nil:
		return tempoOverridden(t.Kind(parts[0]), t)
	case key == "elite.tempo":
		return eliteOverridden(t)
	case key == "defence.parry_window" && t.Defence.ParryWindow.Ticks() > t.Fairness.Warning.Ticks():
		return fmt.Sprintf("No window opens before its cue, which may show for only %d ticks (fairness.warning).", t.Fairness.Warning.Ticks())
	}
	return ""
}

func moveOverridden(m *data.Move, field string, t *data.Tuning) string {
	switch {
	case field == "window" && m.Window > 0 && m.Window < t.Defence.ParryWindow:
		return "defence.parry_window is wider, and is used instead."
	case strings.HasPrefix(field, "windup."):
		kind, opens := performer(m.Name, t)
		if r := rehearse(t, kind, m.Name, opens); r.Unfloored() < r.Ticks()[0] {
			return fmt.Sprintf("The fairness floor holds this wind-up at %d ticks; its own values give %d.", r.Ticks()[0], r.Unfloored())
		}
	}
	return ""
}

// floored returns those of a kind's moves whose wind-ups the floor lengthens.
func floored(k *data.Kind, t *data.Tuning) (moves []string) {
	for _, move := range repertoire(k, t) {
		_, opens := performer(move, t)
		if r := rehearse(t, k.Name, move, opens); k.Name != data.HeroKind && r.Unfloored() < r.Ticks()[0] {
			moves = append(moves, move)
		}
	}
	return moves
}

func tempoOverridden(k *data.Kind, t *data.Tuning) string {
	if moves := floored(k, t); len(moves) > 0 {
		return "The fairness floor keeps these wind-ups longer than this tempo asks: " + strings.Join(moves, ", ") + "."
	}
	return ""
}

// eliteOverridden tries each kind at an elite's tempo.
func eliteOverridden(t *data.Tuning) string {
	tempos := data.Values{}
	for _, name := range t.KindNames() {
		tempos["enemy."+name+".tempo"] = data.Number(min(t.Kind(name).Tempo*t.Elite.Tempo, 10))
	}
	elites, err := t.With("", tempos)
	if err != nil {
		return ""
	}
	count := 0
	for _, name := range elites.KindNames() {
		count += len(floored(elites.Kind(name), elites))
	}
	if count == 0 {
		return ""
	}
	return fmt.Sprintf("The fairness floor keeps %d of the elites' wind-ups longer than this tempo asks.", count)
}
