package app

import (
	"outnumbered/audio"
	"outnumbered/game/internal/flow"
)

// speaker keeps the mixer in step with the place, the settings and the files.
type speaker struct {
	mixer *audio.Mixer
	bank  *audio.Bank // that the mixer has
}

func newSpeaker(bank *audio.Bank) speaker { return speaker{audio.NewMixer(bank), bank} }

func (s *speaker) follow(g *flow.Game, bank *audio.Bank, paused bool) {
	if bank != s.bank {
		s.bank = bank
		s.mixer.SetBank(bank)
	}
	music, settings := audio.FightMusic, g.Settings()
	switch {
	case g.AtEase() && g.Place() == flow.Mission:
		music = audio.RestMusic
	case g.AtEase():
		music = audio.HubMusic
	}
	s.mixer.SetMusic(music)
	s.mixer.SetVolumes(audio.Volumes{Master: settings.Master, Effects: settings.Effects, Music: settings.Music})
	s.mixer.Pause(paused)
}
