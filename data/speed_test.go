package data

import "testing"

// BenchmarkChanges times what an edit in the lab does.
func BenchmarkChanges(b *testing.B) {
	for b.Loop() {
		edited, err := Default().With("lab", Values{"enemy.thug.health": Number(7)})
		if err != nil {
			b.Fatal(err)
		}
		edited.Changes(Default())
	}
}

// BenchmarkLoad times what the start, and each change of place, does several times.
func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := Load(Sources{Set: []string{"ring.slots=8"}}); err != nil {
			b.Fatal(err)
		}
	}
}
