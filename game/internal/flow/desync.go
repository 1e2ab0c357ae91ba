package flow

// mostEvidence is how many recordings of desyncs a sitting hands over. A hostile
// partner could claim one in every fight.
const mostEvidence = 3

// keepEvidence starts to write this machine's side of a desync. The other machines write theirs.
func (g *Game) keepEvidence() {
	g.Tell("The games have come out of step. The next door, or the next fight, mends that")
	if g.evidence == nil && g.desyncs < mostEvidence {
		g.desyncs++
		g.evidence = g.record()
	}
}

func (g *Game) collectEvidence() {
	f := g.evidence
	if f == nil || !f.finished() {
		return
	}
	g.evidence = nil
	if !g.try(f.err) {
		return
	}
	if where, err := g.network.Keep(f.file.Bytes()); g.try(err) {
		g.Tell("This side's recording of the desync is " + where)
	}
}
