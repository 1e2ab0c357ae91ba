//go:build !windows

package alert

// On other systems standard error stays in a terminal, or goes to a log.

func unseen() bool { return false }

func box(string) {}
