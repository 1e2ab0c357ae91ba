package app

import (
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/data"
	"outnumbered/input"
)

const (
	padConfirm = ebiten.StandardGamepadButtonRightBottom
	padDown    = ebiten.StandardGamepadButtonLeftBottom
	padPause   = ebiten.StandardGamepadButtonCenterRight
)

// join seats a second player, whose pad is the one that [sitting.push] works.
func (l *sitting) join() {
	l.pads = []input.Pad{{}}
	l.push(ebiten.StandardGamepadButtonCenterLeft)
	l.wait(2)
}

// fullHealth returns that of each player's hero.
func (l *sitting) fullHealth() (each []float64) {
	for _, p := range l.viewer.shown.Players {
		each = append(each, l.viewer.shown.Fighter(p.Body).MaxHP)
	}
	return each
}

func (l *sitting) wantWorn(first, second string) {
	l.t.Helper()
	if one, two := strings.Join(l.game.Worn(1), " "), strings.Join(l.game.Worn(2), " "); one != first || two != second {
		l.t.Fatalf("the players wear %q and %q, and not %q and %q", one, two, first, second)
	}
}

func onTheRooftop(t *testing.T, owned ...string) *sitting {
	l := sit(t, "")
	l.game.Progress().Tattoos = owned
	l.game.ToHub()
	l.join()
	return l
}

func TestWhoeverChoosesATattooWearsIt(t *testing.T) {
	l := onTheRooftop(t, "anvil", "comet", "leech")
	l.pauseThen("Tattoos")
	l.look()
	l.tap(ebiten.KeyEnter)
	l.wantWorn("anvil", "")
	l.push(padDown, padConfirm)
	l.wantWorn("anvil", "comet")
	l.tap(ebiten.KeyEnter)
	l.wantWorn("anvil comet", "comet")
	l.tap(ebiten.KeyArrowRight, ebiten.KeyEnter) // on the other's behalf
	l.wantWorn("anvil comet", "")
	l.click("Player 1", "Comet", "Player 2", "Leech", "Back", "Resume")
	l.wantWorn("anvil", "leech")

	l.wait(2)
	if got := l.fullHealth(); !slices.Equal(got, []float64{100, 65}) {
		t.Errorf("the heroes have %v health", got)
	}
	if inks := l.drawOptions().PlayerInks; !reflect.DeepEqual(inks[:2], [][]string{{"#c98a5b"}, {"#d65cff"}}) {
		t.Errorf("they are inked in %v", inks)
	}
	l.again().wantWorn("anvil", "leech")
}

func TestTheArtistBeginsWithThePlayerWhoAsked(t *testing.T) {
	l := onTheRooftop(t, "anvil")
	l.push(padPause, padDown, padDown, padDown, padConfirm, padConfirm)
	l.wantWorn("", "anvil")
}

func TestANewTattooGoesOnEitherPlayerOrOnBoth(t *testing.T) {
	for choice, want := range map[string][2]string{
		"Both wear it now": {"gale", "gale"}, "Player 1 wears it": {"gale", ""}, "Player 2 wears it": {"", "gale"}, "Keep it for later": {},
	} {
		l := onTheRooftop(t, "gale")
		l.game.Progress().Unseen = []string{"gale"}
		l.game.ToHub()
		l.click(choice)
		l.wantWorn(want[0], want[1])
	}
}

func TestAPlayerWhoJoinsBringsTheirOwnTattoosAndTakesThemAway(t *testing.T) {
	l := sit(t, "")
	p := l.game.Progress()
	p.Tattoos, p.Worn, p.Worn2 = []string{"leech"}, []string{"leech"}, []string{}
	l.game.NewMission(7, 0)
	l.join()
	if got := l.fullHealth(); !slices.Equal(got, []float64{65, 100}) {
		t.Errorf("together they have %v health", got)
	}
	l.pauseThen("Player 2 leaves", "Resume")
	l.wait(3)
	if got, shown := l.fullHealth(), l.options.Values.Tuning().Kind(data.HeroKind).Health; !slices.Equal(got, []float64{65}) || shown != 65 {
		t.Errorf("alone the first has %v health, and the lab shows %g", got, shown)
	}
}

func TestAModelPlaysTheSeatThatHasNoDevice(t *testing.T) {
	l := sit(t, "players=2&seed=3&assist.invincible=true")
	l.until("a score for the second player", func() bool { return l.viewer.shown.Players[1].Score > 0 })
	l.game.Retry()
	l.join()
	l.wait(5 * data.TickRate)
	if players := l.viewer.shown.Players; len(players) != 2 || players[1].Score > 0 {
		t.Fatalf("with an idle pad in its seat, the players are %+v", players)
	}
	l.pauseThen("Player 2 leaves", "Resume")
	l.until("a score again", func() bool { return l.viewer.shown.Players[1].Score > 0 })

	l.game.ToHub()
	l.wait(3)
	if players := l.viewer.shown.Players; len(players) != 1 {
		t.Errorf("%d go on to the rooftop", len(players))
	}
}

func TestALinkNamesThePlayersAndTheirTattoos(t *testing.T) {
	l := sit(t, "players=3&tattoo=hawk&tattoo=2:Leech")
	again := sit(t, l.link())
	for _, l := range []*sitting{l, again} {
		l.wait(1)
		inks := l.drawOptions().PlayerInks
		if got := l.fullHealth(); !slices.Equal(got, []float64{100, 65, 100}) || len(inks[0]) != 1 || len(inks[1]) != 2 || l.options.Values.Edits() > 0 {
			t.Errorf("%s gives %v health, and the inks %v", l.link(), got, inks)
		}
	}
	for query, words := range map[string]string{
		"players=5":         "players: must be a number from 1 to 4",
		"tattoo=hwak":       `did you mean "hawk"?`,
		"tattoo=../x.toml":  "unknown tattoo",
		"tattoo=2:hawk":     "set players to 2",
		"tattoo=":           "must be a tattoo's name",
		"tattoo=7:hawk&lab": "from 1 to 4",
	} {
		if _, err := FromLink(query, nil, io.Discard); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%s gives the error %v; want one with %q", query, err, words)
		}
	}
}
