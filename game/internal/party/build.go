package party

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"outnumbered/data"
	"outnumbered/game/fight"
)

// Upgrade is one rank of an upgrade that is held.
type Upgrade struct {
	Player int // from 1, or 0 for everyone
	Name   string
}

// UnmarshalText reads NAME or PLAYER:NAME.
func (u *Upgrade) UnmarshalText(text []byte) (err error) {
	u.Player, u.Name, err = cutPlayer(string(text))
	switch u.Name = strings.ToLower(u.Name); {
	case err != nil:
		return err
	case u.Name == "":
		return fmt.Errorf("must be an upgrade's name, or 2:NAME for one player, not %.60q", text)
	case strings.Contains(u.Name, ","):
		return fmt.Errorf("takes one name, not %.60q; repeat it for more", text)
	}
	return nil
}

// String is the inverse of [Upgrade.UnmarshalText].
func (u Upgrade) String() string { return Tattoo(u).String() }

// Heat is a level of heat.
type Heat int

// UnmarshalText reads a number from 0. The top is the data's to say.
func (h *Heat) UnmarshalText(text []byte) error {
	n, err := strconv.Atoi(string(text))
	if err != nil || n < 0 {
		return fmt.Errorf("must be a whole number from 0, not %.40q", text)
	}
	*h = Heat(n)
	return nil
}

// Equip returns sources in which the party wears its tattoos, holds its upgrades
// besides any that the sources give, and plays at its heat.
func (p Party) Equip(src data.Sources) (data.Sources, error) {
	src, err := p.wear(src)
	if err != nil || len(p.Upgrades) == 0 && p.Heat == nil {
		return src, err
	}
	loaded, err := data.Load(src)
	if err != nil {
		return src, err
	}
	src.Set = slices.Clone(src.Set)
	if p.Heat != nil {
		if top := loaded.Tuning.TopHeat(); int(*p.Heat) > top {
			return src, fmt.Errorf("the heat must be from 0 to %d, not %d", top, *p.Heat)
		}
		src.Set = append(src.Set, fmt.Sprint("mission.heat=", *p.Heat))
	}
	if len(p.Upgrades) == 0 {
		return src, nil
	}
	builds, err := p.builds(loaded.Tuning)
	src.Set = append(slices.DeleteFunc(src.Set, setsBuild), setBuilds(builds)...)
	return src, err
}

func (p Party) builds(t *data.Tuning) (builds [fight.MaxPlayers][]string, err error) {
	for i := range builds {
		builds[i] = slices.Clone(t.Player(i + 1).Build.Upgrades)
	}
	for _, u := range p.Upgrades {
		known := t.Upgrade(u.Name)
		if known == nil {
			return builds, unknownUpgrade(u.Name, t)
		}
		if u.Player > max(int(p.Players), 1) {
			return builds, fmt.Errorf("the upgrade %.60q is for a player who is not in the fight; set players to %d", u, u.Player)
		}
		for i := range builds {
			if u.Player != 0 && u.Player != i+1 {
				continue
			}
			if rank := rankIn(builds[i], u.Name) + 1; rank > known.Ranks {
				return builds, fmt.Errorf("the upgrade %q goes up to rank %d, and player %d would have it at rank %d", u.Name, known.Ranks, i+1, rank)
			}
			builds[i] = append(builds[i], u.Name)
		}
	}
	return builds, nil
}

func unknownUpgrade(name string, t *data.Tuning) error {
	var names []string
	for _, u := range t.Upgrades() {
		names = append(names, u.Name)
	}
	return fmt.Errorf("unknown upgrade %.60q; did you mean %q? The choices are %s", name, data.Nearest(name, names), strings.Join(names, ", "))
}

func rankIn(build []string, name string) (rank int) {
	for _, held := range build {
		if held == name {
			rank++
		}
	}
	return rank
}

const buildKey = "build.upgrades"

func setsBuild(set string) bool {
	key, _, _ := strings.Cut(strings.ToLower(set), "=")
	key = strings.TrimSpace(key)
	return key == buildKey || strings.HasPrefix(key, "player.") && strings.HasSuffix(key, "."+buildKey)
}

// setBuilds gives the shared key the first player's build, as a mission does. A key
// of that player's own would hold against all that the mission adds.
func setBuilds(builds [fight.MaxPlayers][]string) []string {
	sets := []string{buildKey + "=" + strings.Join(builds[0], ",")}
	for i, build := range builds {
		if !slices.Equal(build, builds[0]) {
			sets = append(sets, fmt.Sprintf("player.%d.%s=%s", i+1, buildKey, strings.Join(build, ",")))
		}
	}
	return sets
}
