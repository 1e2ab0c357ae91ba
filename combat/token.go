package combat

import "outnumbered/combat/frame"

// token is the right to close in on a target and swing.
type token struct {
	held      bool
	used      bool // its holder has begun to swing, so the lease no longer runs
	expiresAt int
	regrabAt  int
}

// Tokens returns how many tokens each target has.
func (w *World) Tokens() int {
	return w.tuning.Director.MaxAttackers + w.tuning.Heat().Tokens + w.extraTokens
}

// TokensOut returns how many of the tokens against f are held.
func (f *Fighter) TokensOut() int { return f.ring.tokensOut }

// HasToken reports whether f holds a token against its target.
func (f *Fighter) HasToken() bool { return f.token.held }

// Lease returns the ticks in which f must begin its swing, or 0 if none is running.
func (w *World) Lease(f *Fighter) int {
	if !f.token.held || f.token.used {
		return 0
	}
	return f.token.expiresAt - w.tick
}

// MayClaim reports whether f could take a token if one were free.
func (w *World) MayClaim(f *Fighter) bool {
	return f.target != 0 && !f.token.held && !f.Helpless() && w.tick >= f.token.regrabAt
}

// ClaimToken gives f one of its target's tokens, and reports whether it could.
func (w *World) ClaimToken(f *Fighter) bool {
	if !w.MayClaim(f) {
		return false
	}
	r := &w.Fighter(f.target).ring
	if r.tokensOut >= w.Tokens() {
		return false
	}
	r.tokensOut++
	f.token = token{held: true, expiresAt: w.tick + w.tuning.Director.Lease.Ticks()}
	return true
}

// ReleaseToken takes back f's token, if it has one.
func (w *World) ReleaseToken(f *Fighter) {
	if f.token.held {
		w.Fighter(f.target).ring.tokensOut--
		f.token = token{regrabAt: w.tick + w.tuning.Director.Regrab.Ticks()}
	}
}

// expireTokens takes back the tokens whose lease has run out, and any that an
// edit or a boss's fall has left over the limit: last of all from those in
// mid-swing, whose booked blows still land.
func (w *World) expireTokens() {
	for _, spareAttackers := range [...]bool{true, false} {
		for _, f := range w.fighters {
			if !f.token.held || (spareAttackers && f.state == frame.Attacking) {
				continue
			}
			if (!f.token.used && w.tick >= f.token.expiresAt) || w.Fighter(f.target).ring.tokensOut > w.Tokens() {
				w.ReleaseToken(f)
			}
		}
	}
}
