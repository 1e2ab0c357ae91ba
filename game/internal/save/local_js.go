package save

import (
	"encoding/base64"
	"io/fs"
	"strings"
	"syscall/js"
)

// localStorage keeps each file as base64, since it holds only text.
type localStorage struct{}

// keyPrefix sets the game's keys apart. A host's other games may share the storage.
const keyPrefix = "outnumbered/"

func (localStorage) call(method, name, value string) (result js.Value, err error) {
	err = caught(func() { result = global("localStorage").Call(method, keyPrefix+name, value) })
	return result, err
}

func (localStorage) names() (names []string) {
	_ = caught(func() { // a storage that is blocked has none
		keys := js.Global().Get("Object").Call("keys", global("localStorage"))
		for i := range keys.Length() {
			if name, ours := strings.CutPrefix(keys.Index(i).String(), keyPrefix); ours {
				names = append(names, name)
			}
		}
	})
	return names
}

func (l localStorage) read(name string) ([]byte, error) {
	text, err := l.call("getItem", name, "")
	if err != nil {
		return nil, err
	}
	if text.IsNull() {
		return nil, fs.ErrNotExist
	}
	content, err := base64.StdEncoding.DecodeString(text.String())
	if err != nil {
		return []byte(text.String()), nil // damaged, which is for the reader to find
	}
	return content, nil
}

func (l localStorage) write(name string, content []byte) error {
	_, err := l.call("setItem", name, base64.StdEncoding.EncodeToString(content))
	return err
}

// remove can fail only where the storage is blocked, and so holds nothing.
func (l localStorage) remove(name string) { _, _ = l.call("removeItem", name, "") }

func (l localStorage) rename(from, to string) error {
	text, err := l.call("getItem", from, "")
	if err == nil {
		_, err = l.call("setItem", to, text.String())
	}
	if err == nil {
		l.remove(from)
	}
	return err
}
