package frame_test

import (
	"encoding/json"
	"testing"

	"outnumbered/combat/frame"
)

func TestASetOfPlayersIsAListInJSON(t *testing.T) {
	var set frame.PlayerSet
	if err := json.Unmarshal([]byte("[4, 0, 2, 99, -1]"), &set); err != nil {
		t.Fatal(err)
	}
	if text, _ := json.Marshal(set); string(text) != "[2,4]" || !set.Has(2) || set.Has(1) || set.Has(0) {
		t.Errorf("it has become %s", text)
	}
}
