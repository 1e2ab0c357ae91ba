package solver

import (
	"testing"
	"time"
)

func TestTheTimeLeftFollowsThePaceOfLate(t *testing.T) {
	var p pace
	if _, known := p.timeFor(100); known {
		t.Error("it knows the time before any fight")
	}
	for _, each := range []time.Duration{time.Second, time.Second / 4} {
		for range 150 {
			p.note(each/2, 0)
			p.note(each/2, 1)
		}
		if left, _ := p.timeFor(100); left < 92*each || left > 108*each {
			t.Errorf("at %v a fight, 100 more take %v", each, left)
		}
	}
	before, _ := p.timeFor(100)
	p.note(time.Hour, 0) // the page was hidden
	if after, _ := p.timeFor(100); after > before*5/4 {
		t.Errorf("a gap in the updates takes it from %v to %v", before, after)
	}
}
