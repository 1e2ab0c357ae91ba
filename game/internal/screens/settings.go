package screens

import (
	"fmt"
	"time"

	"outnumbered/game/internal/flow"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/settings"
	"outnumbered/game/internal/transfer"
	"outnumbered/game/internal/ui"
)

// SettingsPage is the name of the settings screen.
const SettingsPage = "settings"

func (s *Screens) openSettings() {
	screen := settings.Screen{Host: settingsHost{s}}
	g, before := s.game, *s.game.Settings()
	s.open(SettingsPage, func() {
		page, now := s.top(), g.Settings()
		controls := now.Touch
		changed, closed := screen.Update(&s.ui, s.seats, s.nav, now)
		page.part = screen.Part()
		if now.Touch != controls {
			s.preview = previewTime
		}
		if changed {
			s.seats.Bind(now.Bindings)
			g.ApplySettings()
		}
		if !closed {
			return
		}
		s.close()
		if g.Place() == flow.Single && (now.Difficulty != before.Difficulty || now.Window != before.Window || now.Invincible != before.Invincible) {
			g.Tell("Difficulty and assists do not change this fight")
		}
	})
}

// previewTime is how long the touch controls show after a change to them.
const previewTime = 1200 * time.Millisecond

// PreviewsControls reports whether they are to be drawn over the page.
func (s *Screens) PreviewsControls() bool { return s.preview > 0 && s.Page() == SettingsPage }

// settingsHost implements [settings.Host].
type settingsHost struct{ *Screens }

func (s settingsHost) Frame(title string) (area ui.Rect, back bool) {
	return s.heading(s.sidebar(wideColumn), title, ""), s.clickLegend("Choose", "Back")
}

// The name of an exported save.
const saveStem, saveExtension = "outnumbered-save", ".json"

func (s settingsHost) ExportSave() {
	where, err := transfer.Give(saveStem, saveExtension, s.game.ExportSave())
	if err != nil {
		s.notice("NOT EXPORTED", fmt.Sprintf("The file could not be written: %v.", err))
		return
	}
	s.notice("EXPORTED", "Your save is among your downloads, as "+where+"\nTo use it in another browser or on another machine, choose Import there.")
}

func (s settingsHost) ImportSave() { s.picked = transfer.Ask(saveStem, saveExtension) }

// takePicked looks at the file that has been chosen for import, once there is one.
func (s *Screens) takePicked() {
	select {
	case file := <-s.picked:
		s.OfferSave(file)
	default:
	}
}

// OfferSave asks whether to import a save.
func (s *Screens) OfferSave(file transfer.File) {
	s.Pause()
	if file.Err != nil {
		s.notice("NOT IMPORTED", fmt.Sprintf("Nothing has changed, since %v.", file.Err))
		return
	}
	offer, err := save.ReadOffer(file.Content)
	if err != nil {
		s.notice("NOT IMPORTED", fmt.Sprintf("Nothing has changed, since %s %v.", file.Name, err))
		return
	}
	p, scores := offer.Progress, 0
	for _, record := range p.Arenas {
		scores += min(record.Score, 1)
	}
	text := fmt.Sprintf("%s has %s, %s and %s under way. They are added to yours. Each arena keeps the better score, and one made without assists counts as the better. Its settings take the place of yours.",
		file.Name, ui.Count(len(p.Tattoos), "tattoo"), ui.Count(scores, "arena score"), ui.Count(len(p.Runs()), "mission"))
	s.ask("import", "IMPORT THIS SAVE?", text, entry{"Cancel", nothing}, entry{"Import it", func() {
		s.game.ImportSave(offer)
		s.seats.Bind(s.game.Settings().Bindings)
	}})
	s.beWary()
}
