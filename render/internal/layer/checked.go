package layer

import "outnumbered/data"

// Checked runs some checks on what is in no folder, and returns the first fault.
func Checked(file string, checks func(Check)) error {
	var first fault
	if checks(Check{first: &first}); first.problem != "" {
		return &data.Error{File: file, Key: first.key, Problem: first.problem}
	}
	return nil
}
