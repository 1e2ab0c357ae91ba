package assetfile

import "testing"

func TestAllButASongsNotesGoIntoLowerCase(t *testing.T) {
	for text, want := range map[string]string{
		"[Kind.K9]\nName = 'ÉLAN'":            "[kind.k9]\nname = 'élan'",
		`Notes = "C4 Bb3" # Lead`:             `Notes = "C4 Bb3" # lead`,
		"\"notes\"='''\nC4\nD4''' N":          "\"notes\"='''\nC4\nD4''' n",
		"NOTES = C4\nSound = \"Notes\"\nNote": "notes = c4\nsound = \"notes\"\nnote",
		"A\xffB":                              "a\xffb",
	} {
		if got := string(lowerNames([]byte(text))); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
	}
}
