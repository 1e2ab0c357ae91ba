package flow

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"outnumbered/data"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/save"
)

// inUse is a data folder, with what the game keeps at hand of it.
type inUse struct {
	folder  data.Folder
	tattoos []data.Tattoo
	arenas  []data.Arena

	// Of a pack. A folder on a disk gets the first two when its campaigns are looked at.
	title  string   // for players
	ledger string   // that its progress is kept under
	own    []string // its scenarios
}

func readFolder(folder data.Folder) (u inUse, err error) {
	var noTattoos, noArenas error
	u.folder = folder
	u.tattoos, noTattoos = folder.Tattoos()
	u.arenas, noArenas = folder.Arenas()
	for i := range u.tattoos {
		t := &u.tattoos[i]
		t.Title, t.Text = Label(t.Title), Sentence(t.Text)
	}
	for i := range u.arenas {
		a := &u.arenas[i]
		a.Title, a.Idea = Label(a.Title), Sentence(a.Idea)
	}
	if err = errors.Join(noTattoos, noArenas); err != nil || folder.Files == nil {
		return u, err
	}
	setup, err := data.Load(folder.Sources())
	if err == nil {
		u.own = folder.OwnScenarios()
		u.identify(setup.Tuning)
	}
	return u, err
}

// identify goes by the title, so that neither a file's name nor a newer edition matters.
// A pack with none is known by its files, and a folder by its name.
func (u *inUse) identify(t *data.Tuning) {
	u.title, u.ledger = Label(t.Pack.Title), Sentence(t.Pack.Title)
	switch name := Label(filepath.Base(u.folder.Dir)); {
	case u.ledger != "":
	case u.folder.Files != nil:
		u.title, u.ledger = cmp.Or(name, "Untitled"), "untitled "+pack.Digest(u.folder)
	default:
		u.title, u.ledger = name, "folder "+name
	}
}

// InPack reports whether a pack is in force. All progress is then the pack's own.
func (g *Game) InPack() bool { return g.folder.Files != nil }

// PackTitle returns what the pack in force is called.
func (g *Game) PackTitle() string { return g.title }

// PlayPack puts a pack in force, from any place, and plays it as [Game.Start] does.
// If that cannot be done, it says why and changes nothing.
func (g *Game) PlayPack(folder data.Folder) { g.switchTo(folder, g.startPack) }

// trialLedger is no pack's, since a title never starts with a space.
const trialLedger = " trial"

// TryPack is [Game.PlayPack] for its designer: from the start, and apart from the progress of any pack of its title.
func (g *Game) TryPack(folder data.Folder) {
	g.switchTo(folder, func() {
		g.ledger = trialLedger
		for _, c := range g.contentsOf(g.plainTuning()).Campaigns {
			if c.Run != nil {
				g.progressOf(c.Run).RemoveRun(*c.Run)
			}
		}
		g.startPack()
	})
}

// LeavePack goes back to the main game, as it was left.
func (g *Game) LeavePack() {
	g.switchTo(g.home, func() {
		if !g.together() && (g.place == Title || !g.Progress().Tutorial) {
			g.ToTitle()
		} else {
			g.ToHub()
		}
	})
}

// switchTo keeps another folder only if a fight then begins, so that no fight outlasts its own.
func (g *Game) switchTo(folder data.Folder, enter func()) {
	if !g.mayLead() {
		return
	}
	next, err := readFolder(folder)
	if !g.try(err) {
		return
	}
	was, fights := g.inUse, g.fights
	g.setInUse(next)
	enter()
	if g.fights == fights {
		g.setInUse(was)
	}
}

// use puts a folder in force, unless it is already.
func (g *Game) use(folder data.Folder) error {
	if folder == g.folder {
		return nil
	}
	next, err := readFolder(folder)
	if err == nil {
		g.setInUse(next)
	}
	return err
}

func (g *Game) setInUse(u inUse) {
	g.Finish()
	g.syncSave()
	g.inUse, g.content, g.returning = u, nil, false
	g.runs = len(g.Progress().Runs())
}

// startPack plays the pack's room, else its one campaign, and else shows what it holds.
func (g *Game) startPack() {
	c, fights := g.contentsOf(g.plainTuning()), g.fights
	switch {
	case c.First != nil:
		g.PlayRoom(*c.First)
	case len(c.Campaigns) != 1:
	case c.Campaigns[0].Run != nil:
		g.Continue(*c.Campaigns[0].Run)
	default:
		g.NewCampaign(c.Campaigns[0].Name)
	}
	if g.fights == fights {
		g.ToHub()
		g.browsing = g.fights != fights
	}
	if g.fights != fights {
		g.session.HandTo("")
	}
}

// WantsContents reports, once, that the players should be shown what the pack holds.
func (g *Game) WantsContents() (due bool) {
	due, g.browsing = g.browsing, false
	return due
}

// PlayRoom begins a fight as its designer had it: for one player, with the data's values alone.
func (g *Game) PlayRoom(r Room) {
	v, seed := visit{place: Single, attempt: 1, alone: true, reseed: !r.first}, r.seed
	if v.reseed {
		seed = RandomSeed()
	}
	g.enter(v, r.Scenario, seed)
}

// ledgerOf returns where a run is kept, or with nil all that is no run's. For the main game it is nil.
func (g *Game) ledgerOf(run *mission.Run) *save.Ledger {
	switch {
	case isCampaign(run):
		return g.openLedger(run.Campaign)
	case g.InPack():
		return g.openLedger("")
	}
	return nil
}

func (g *Game) openLedger(campaign string) *save.Ledger {
	l := g.save.Ledger(g.ledger, campaign)
	if l.Played == 0 {
		l.Played = g.now().Unix()
	}
	return l
}

func (g *Game) progressOf(run *mission.Run) *save.Progress {
	if l := g.ledgerOf(run); l != nil {
		return &l.Progress
	}
	return &g.save.Progress
}

// apart reports whether the main game's progress is out of reach: in a pack, or in any campaign.
func (g *Game) apart() bool { return g.InPack() || isCampaign(g.run) }

// sightings returns where the hints seen and the kinds faced here are noted. A pack's campaigns share them.
func (g *Game) sightings() *save.Progress {
	if g.apart() {
		return &g.openLedger("").Progress
	}
	return &g.save.Progress
}

// notePlayed keeps the ledgers in use among the last to give way.
func (g *Game) notePlayed() {
	if g.apart() {
		now := g.now().Unix()
		g.openLedger("").Played, g.ledgerOf(g.run).Played = now, now
	}
}

// hintsSeen spares the players in a pack what the main game has told them.
func (g *Game) hintsSeen() []string {
	if g.apart() {
		return slices.Concat(g.save.Progress.Met, g.sightings().Met)
	}
	return g.save.Progress.Met
}
