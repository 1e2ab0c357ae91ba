package save

import (
	"encoding/base64"
	"errors"
	"io/fs"
	"syscall/js"
)

// Home returns the player's own store: the browser's local storage.
func Home() Store { return browser{} }

// browser keeps each file as base64, since local storage holds only text.
type browser struct{}

const keyPrefix = "outnumbered/"

func (browser) Where(name string) string { return keyPrefix + name + " in the browser's storage" }

// call turns the exception of a storage that is blocked or full into an error.
func (browser) call(method, name string, value string) (result js.Value, err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("the browser's storage is blocked or full")
		}
	}()
	// Even asking for it may throw, which only a call can catch.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return storage.Call(method, keyPrefix+name, value), nil
}

func (b browser) Read(name string) ([]byte, error) {
	text, err := b.call("getItem", name, "")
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

func (b browser) Write(name string, content []byte) error {
	_, err := b.call("setItem", name, base64.StdEncoding.EncodeToString(content))
	return err
}

func (b browser) Rename(from, to string) error {
	text, err := b.call("getItem", from, "")
	if err == nil {
		_, err = b.call("setItem", to, text.String())
	}
	if err == nil {
		_, err = b.call("removeItem", from, "")
	}
	return err
}
