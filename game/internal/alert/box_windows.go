package alert

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// unseen reports whether standard error is a console that no shell shares. That
// one closes with the game, if Ebitengine has not closed it already.
func unseen() bool {
	var mode, process uint32
	kind, _ := windows.GetFileType(windows.Stderr)
	redirected := kind != windows.FILE_TYPE_UNKNOWN && windows.GetConsoleMode(windows.Stderr, &mode) != nil
	sharers, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&process)), 1)
	return !redirected && uint32(sharers) <= 1
}

func box(text string) {
	windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr("Outnumbered"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
