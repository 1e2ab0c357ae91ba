package audio

import "testing"

func TestANameThatLooksLikeANoteIsStillAName(t *testing.T) {
	bank, err := LoadBank(folderWith(t, "mine.toml", `
		sound.A1.layer.a = { wave = "sine", hz = 55, decay = 1 }
		kind.B2 = { hit = "A1", pitch = 3 }
		song.hub.part.tune."Notes" = """
		A1 B2"""`))
	if err != nil {
		t.Fatal(err)
	}
	if got := bank.catalog.Kinds["b2"]; got != (soundSet{Hit: "a1", Pitch: 3}) {
		t.Errorf("the kind has %+v", got)
	}
	if notes := bank.catalog.Songs["hub"].Parts["tune"].Notes; notes != "\t\tA1 B2" {
		t.Errorf("the notes are %q", notes)
	}
}
