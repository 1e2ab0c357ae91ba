package fight_test

import (
	"testing"

	"outnumbered/combat/frame"
)

func TestAFrameSaysWhomAMedicIsAboutToRaiseFromTheStartOfItsWindUp(t *testing.T) {
	s := newFight(t, room("Pt...m"), noTokens, "effect.medic_mend.heal=0")
	s.fell(first)
	s.runUntil(6*second, func(s *scene) bool { return s.fighter(first+1).Action == "medic.raise" })
	if medic := s.fighter(first + 1); medic.Phase != frame.Windup || medic.Helps != first {
		t.Errorf("%+v", medic)
	}
}
