package flow

import (
	"cmp"

	"outnumbered/data"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/save"
)

// Campaign is one that the data in use has.
type Campaign struct {
	Name, Title, Text string
	Rooms             int
	Standing
}

// Standing is how far the players have come with a campaign.
type Standing struct {
	Run      *mission.Run // under way, or nil
	Attempts int
	Wins     int
	Best     save.Record
}

// Standing returns that of a campaign in the pack of a title, which need not be in force.
func (g *Game) Standing(pack, campaign string) Standing {
	l := g.save.Find(pack, campaign)
	if l == nil {
		return Standing{}
	}
	return Standing{Run: l.Progress.Mission, Attempts: l.Progress.Missions, Wins: l.Progress.Wins, Best: l.Best}
}

func isCampaign(run *mission.Run) bool { return run != nil && run.Campaign != "" }

// NewCampaign begins one that [Game.Contents] has listed, in place of any run of it that is saved.
func (g *Game) NewCampaign(name string) {
	if !g.mayLead() {
		return
	}
	g.syncSave()
	g.content = nil // a designer's files may have changed
	content, err := g.contentFor(&mission.Run{Campaign: name})
	if !g.try(err) {
		return
	}
	run, err := content.NewCampaign(name, RandomSeed(), g.party())
	if !g.try(err) {
		return
	}
	p := g.progressOf(run)
	before := p.Runs()
	run.Attempt = p.Missions + 1
	if g.EnterRoom(*run) {
		p.Missions++
		g.unlocked = Unlocks{}
		g.GiveUp(before)
	}
}

// resumed returns a campaign's saved run, fitted to its rooms as they are now.
func (g *Game) resumed(run mission.Run) (mission.Run, error) {
	g.content = nil
	content, err := g.contentFor(&run)
	if err != nil {
		return run, err
	}
	return content.Resume(run)
}

// CampaignTitle returns that of the campaign being played, or "".
func (g *Game) CampaignTitle() string { return g.campaign }

// enterCampaign finds what a campaign has to say as a room of it begins.
func (g *Game) enterCampaign() {
	t, room := g.room.Setup.Tuning, g.run.Room()
	g.campaign = cmp.Or(Label(t.Card("campaign."+g.run.Campaign).Title), Label(g.run.Campaign))
	if g.run.Cleared && !room.Quiet() {
		return
	}
	var lines []*data.Line
	if room.Depth == 0 {
		lines = t.CampaignLines(g.run.Campaign, data.AtOpening)
	}
	for _, line := range t.CampaignLines(g.run.Campaign, data.BeforeRoom) {
		if line.Room == room.Depth+1 {
			lines = append(lines, line)
		}
	}
	g.prelude = wordsOf(t, lines)
}

// Prelude returns, once, the lines of story to be told before the present room.
func (g *Game) Prelude() (lines []string) {
	lines, g.prelude = g.prelude, nil
	return lines
}

// noteWin counts a campaign as won, and keeps its best score.
func (g *Game) noteWin(run *mission.Run) {
	l := g.ledgerOf(run)
	l.Progress.Wins++
	if made := (save.Record{Score: run.Score, Disqualified: run.Disqualified, Scoring: save.PresentScoring}); made.Beats(l.Best) {
		l.Best, g.unlocked.Best = made, true
	}
}
