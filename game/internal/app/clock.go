//go:build !ebitenginevmguest

package app

import "time"

// clock measures real time from one draw to the next.
type clock struct{ last time.Time }

func (c *clock) elapsed() time.Duration {
	before := c.last
	c.last = time.Now()
	if before.IsZero() {
		return 0
	}
	return c.last.Sub(before)
}
