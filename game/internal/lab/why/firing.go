package why

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/game/internal/timeline"
)

// Tell says what an effect did, as in "mend (#4 medic, move medic.mend) healed
// #3 thug by 14".
func Tell(f timeline.Firing) string {
	source := label(f.By)
	if f.By.ID == 0 {
		source = "the map"
	}
	if f.Carrier != "" && f.Carrier != "kind "+f.By.Kind && f.Carrier != "prop "+f.By.Kind { // which would say the kind twice
		source += ", " + f.Carrier
	}
	var deeds []string
	var last timeline.Result
	for _, r := range f.Results {
		whom := label(r.On)
		switch {
		case r.Type == frame.Summon && last.Type == frame.Summon:
			deeds = append(deeds, whom)
		case r.On == last.On:
			deeds = append(deeds, deed(r, "it"))
		default:
			deeds = append(deeds, deed(r, whom))
		}
		last = r
	}
	switch {
	case len(deeds) > 0:
	case f.On.ID == 0 || f.On == f.By:
		deeds = []string{"fired"}
	default:
		deeds = []string{"reached " + label(f.On)}
	}
	return fmt.Sprintf("%s (%s) %s", f.Effect, source, listed(deeds))
}

func label(b timeline.Body) string { return strings.TrimSpace(fmt.Sprintf("#%d %s", b.ID, b.Kind)) }

func deed(r timeline.Result, whom string) string {
	amount := strconv.FormatFloat(math.Round(r.Amount*10)/10, 'f', -1, 64)
	switch r.Type {
	case frame.Hit:
		if r.Amount == 0 {
			return "struck " + whom
		}
		return "hurt " + whom + " by " + amount
	case frame.Block:
		return "was blocked by " + whom
	case frame.Break:
		return "dazed " + whom
	case frame.Death:
		return "killed " + whom
	case frame.Heal:
		return "healed " + whom + " by " + amount
	case frame.Afflict:
		return "gave " + whom + " " + r.Name
	case frame.Marked:
		return "laid the zone " + r.Name
	case frame.Summon:
		return "summoned " + whom
	case frame.Rouse:
		return "roused " + whom
	case frame.Haunt:
		return "haunted " + whom
	case frame.Swung:
		return "swung " + r.Name
	case frame.Shoot:
		return "loosed an arrow"
	}
	return "started " + r.Name
}

// listed joins phrases as "a, b and c". It counts those past the first few.
func listed(phrases []string) string {
	const most = 4
	if len(phrases) > most {
		phrases = append(phrases[:most-1], fmt.Sprintf("%d more", len(phrases)-most+1))
	}
	last := len(phrases) - 1
	if last == 0 {
		return phrases[0]
	}
	return strings.Join(phrases[:last], ", ") + " and " + phrases[last]
}

const fromHeat = "heat"

func carrierKeys(carrier string) []string {
	switch table, name, _ := strings.Cut(carrier, " "); table {
	case "status", "zone", "upgrade":
		return []string{table + "." + name + "."}
	case fromHeat:
		return []string{"mission.heat"}
	}
	return nil
}

// KeysOf returns the starts of the keys that bear on a firing: those of a status, a zone,
// an upgrade or the heat that carries it, of any that it gave or laid, and of the effect itself.
func KeysOf(f timeline.Firing) (keys []string) {
	keys = carrierKeys(f.Carrier)
	for _, r := range f.Results {
		switch r.Type {
		case frame.Afflict:
			keys = append(keys, "status."+r.Name+".")
		case frame.Marked:
			keys = append(keys, "zone."+r.Name+".")
		}
	}
	return append(keys, "effect."+f.Effect+".")
}
