//go:build unix

package atomicfile

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

func TestFileKeepsItsPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write("a", nil))
	must(t, os.Chmod("a", 0o750))
	must(t, Write("a", []byte("new")))
	if info, _ := os.Stat("a"); info.Mode() != 0o750 {
		t.Errorf("the mode is %v", info.Mode())
	}
}

func TestLinkIsWrittenThroughEvenToNoFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("far/away", 0o777))
	must(t, os.Symlink("far/away", "near"))
	must(t, os.Symlink("../real", "near/link"))
	must(t, os.Symlink("near/link", "first"))
	for _, text := range []string{"made", "replaced"} {
		must(t, Write("first", []byte(text)))
		wantText(t, "far/real", text)
	}
	must(t, os.Symlink("loop", "loop"))
	if err := Write("loop", nil); !errors.Is(err, unix.ELOOP) {
		t.Errorf("a loop gives %v", err)
	}
}

func TestPipeIsWrittenToAndNotReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, unix.Mkfifo("pipe", 0o666))
	must(t, Check("pipe")) // with no reader yet
	written := make(chan error)
	go func() { written <- Write("pipe", []byte("through")) }()
	wantText(t, "pipe", "through")
	must(t, <-written)
}

func TestRedirectedOutputKeepsWhatComesBeforeAndAfter(t *testing.T) {
	t.Chdir(t.TempDir())
	log, err := os.Create("log")
	must(t, err)
	defer log.Close()
	stdout := os.Stdout
	os.Stdout = log
	io.WriteString(log, "before, ")
	err = Write(fmt.Sprint("/dev/fd/", log.Fd()), []byte("report"))
	io.WriteString(log, ", after")
	os.Stdout = stdout
	must(t, err)
	wantText(t, "log", "before, report, after")
}

func TestFullDiskLeavesTheOldFileAndNoOther(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write("a", []byte("old")))
	var usual unix.Rlimit
	must(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &usual))
	must(t, unix.Setrlimit(unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	defer unix.Setrlimit(unix.RLIMIT_FSIZE, &usual)
	big := make([]byte, 2<<20)
	for path, err := range map[string]error{"a": Write("a", big), "b": WriteNew("b", big)} {
		if !errors.Is(err, unix.EFBIG) || !strings.HasPrefix(err.Error(), "cannot write "+path+": ") {
			t.Errorf("%s: %v", path, err)
		}
	}
	wantText(t, "a", "old")
	wantFiles(t, "a")
}
