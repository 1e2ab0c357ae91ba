package data

import "testing"

// BenchmarkLoad times what the start, and each change of place, does several times.
func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := Load(Sources{Set: []string{"ring.slots=8"}}); err != nil {
			b.Fatal(err)
		}
	}
}
