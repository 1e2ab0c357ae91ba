package example_test

import (
	"testing"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/game/internal/example"
	"outnumbered/game/internal/mission"
	"outnumbered/game/internal/vet"
)

func TestTheExampleIsASoundPackThatAReaderWinsUnhit(t *testing.T) {
	if remarks, err := vet.Folder(example.Folder()); err != nil || len(remarks) > 0 {
		t.Fatal(remarks, err)
	}
	content, err := mission.Load(example.Folder().Sources(), mission.FromFiles)
	if err != nil {
		t.Fatal(err)
	}
	tuning := content.Tuning
	if len(tuning.Campaigns()) != 1 || tuning.Pack.Room != "" || tuning.Pack.Title == "" {
		t.Fatal("choosing it plays its campaign only if it has one, a title and no pack.room")
	}
	campaign := tuning.Campaigns()[0]
	card := tuning.Card("campaign." + campaign.Name)
	want := example.About{Pack: tuning.Pack.Title, Name: campaign.Name, Title: card.Title, Text: card.Text, Rooms: len(campaign.Rooms)}
	if got := example.Cover(); got != want {
		t.Errorf("its cover says %+v, and it is %+v", got, want)
	}

	run, err := content.NewCampaign(campaign.Name, 1, 1)
	if err == nil {
		_, err = content.Play(run, mission.Model{Bot: "reader", Players: 1, Ticks: 300 * data.TickRate})
	}
	if err != nil || run.Outcome != frame.Win || run.HitsTaken > 0 {
		t.Errorf("%s in room %d, with %d hits taken: %v", run.Outcome, len(run.Path), run.HitsTaken, err)
	}
}
