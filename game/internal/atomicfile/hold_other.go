//go:build !unix

package atomicfile

import "os"

// Windows itself refuses to remove a file that a program has open.

func hold(*os.File) {}

func held(string) bool { return false }
