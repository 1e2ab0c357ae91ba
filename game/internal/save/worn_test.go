package save_test

import (
	"fmt"
	"testing"

	"outnumbered/game/internal/save"
)

func wantWorn(t *testing.T, f *save.File, want string) {
	t.Helper()
	if got := fmt.Sprint(f.Progress.WornBy(1), f.Progress.WornBy(2)); got != want {
		t.Errorf("the players wear %s, and not %s", got, want)
	}
}

func TestTheSecondPlayerWearsWhatTheFirstDoesUntilTheyChoose(t *testing.T) {
	folder := holding(t, sample(t))
	f := open(t, folder)
	wantWorn(t, f, "[viper] [viper]")
	f.Progress.SetWorn(2, nil)
	check(t, f.Sync())
	wantWorn(t, open(t, folder), "[viper] []")
}

func TestTwoCopiesMayEachChangeOnePlayersTattoos(t *testing.T) {
	store := memory{}
	a, b := open(t, store), open(t, store)
	a.Progress.SetWorn(2, []string{"gale"})
	check(t, a.Sync())
	b.Progress.SetWorn(1, []string{"hawk"})
	check(t, b.Sync())
	wantWorn(t, b, "[hawk] [gale]")
	b.Progress.SetWorn(2, nil)
	check(t, b.Sync())
	check(t, a.Sync())
	wantWorn(t, a, "[hawk] []")
}

func TestAnImportBringsTheSecondPlayersTattoosUnlessTheyHaveChosenHere(t *testing.T) {
	there := open(t, holding(t, sample(t)))
	there.Progress.SetWorn(2, []string{"gale"})
	offer, err := save.ReadOffer(there.Export())
	check(t, err)
	fresh, chosen := open(t, memory{}), open(t, memory{})
	chosen.Progress.SetWorn(2, []string{"hawk"})
	check(t, fresh.Import(offer))
	check(t, chosen.Import(offer))
	wantWorn(t, fresh, "[viper] [gale]")
	wantWorn(t, chosen, "[viper] [hawk]")
}
