package save

import (
	"errors"
	"io/fs"
	"strings"
	"sync"
	"syscall/js"
)

// Home returns the player's own store. The save is in local storage, which can be
// read and written within one frame. Recordings would fill that, and are in IndexedDB.
func Home() Store {
	var b browser
	b.moveRecordings()
	return b
}

type browser struct {
	local   localStorage
	indexed indexedDB
}

func isRecording(name string) bool { return !strings.HasSuffix(name, ".json") }

// strays lists the recordings in local storage, where earlier releases put them.
func (b browser) strays() (names []string) {
	for _, name := range b.local.names() {
		if isRecording(name) {
			names = append(names, name)
		}
	}
	return names
}

// moveRecordings leaves any that IndexedDB will not take where they are.
func (b browser) moveRecordings() {
	for _, name := range b.strays() {
		if recording, err := b.local.read(name); err == nil {
			_ = b.Write(name, recording)
		}
	}
}

func (browser) Where(name string) string { return keyPrefix + name + " in the browser's storage" }

// Lock has nothing to do, since a page reads and writes the save in one go.
func (browser) Lock() (unlock func(), err error) { return func() {}, nil }

func (b browser) Read(name string) ([]byte, error) {
	content, err := b.local.read(name)
	if errors.Is(err, fs.ErrNotExist) && isRecording(name) {
		return b.indexed.read(name)
	}
	return content, err
}

func (b browser) Write(name string, content []byte) error {
	if isRecording(name) {
		err := b.indexed.write(name, content)
		if err == nil {
			b.local.remove(name)
		}
		return err
	}
	written = true
	err := b.local.write(name, content)
	if err == nil {
		return nil
	}
	for _, stray := range b.strays() { // the save matters more than any of them
		b.local.remove(stray)
		if b.local.write(name, content) == nil {
			return nil
		}
	}
	return err
}

func (b browser) Rename(from, to string) error { return b.local.rename(from, to) }

var written bool // a save, since the page began

// AskToPersist asks the browser not to clear the storage, once there is something
// to keep. Firefox puts the question to the player, over the page.
func AskToPersist() {
	if written {
		askOnce()
	}
}

var askOnce = sync.OnceFunc(func() {
	_ = caught(func() { // a page that is not served securely has nobody to ask
		js.Global().Get("navigator").Get("storage").Call("persist").Call("catch", js.Global().Get("console").Get("warn"))
	})
})

var errStorage = errors.New("the browser's storage is blocked or full")

// caught turns the exception of a storage that is blocked or full into an error.
func caught(work func()) (err error) {
	defer func() {
		if recover() != nil {
			err = errStorage
		}
	}()
	work()
	return nil
}

// global returns one of the page's objects. Even asking for a storage may throw,
// which only a call lets [caught] catch.
func global(name string) js.Value { return js.Global().Get("Reflect").Call("get", js.Global(), name) }
