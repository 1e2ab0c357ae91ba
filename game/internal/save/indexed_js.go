package save

import (
	"cmp"
	"io/fs"
	"syscall/js"
	"time"
)

// indexedDB keeps each file as bytes. Its methods wait for the browser, which
// goes on with its own work meanwhile.
type indexedDB struct{}

const database, objectStore = "outnumbered", "files"

func (db indexedDB) read(name string) ([]byte, error) {
	found, err := db.transact("readonly", func(files js.Value) js.Value { return files.Call("get", name) })
	if err != nil {
		return nil, err
	}
	if !found.InstanceOf(js.Global().Get("Uint8Array")) {
		return nil, fs.ErrNotExist
	}
	content := make([]byte, found.Length())
	js.CopyBytesToGo(content, found)
	return content, nil
}

func (db indexedDB) write(name string, content []byte) error {
	bytes := js.Global().Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(bytes, content)
	_, err := db.transact("readwrite", func(files js.Value) js.Value { return files.Call("put", bytes, name) })
	return err
}

// transact makes one request, and returns its result once that is safely stored. It
// connects afresh each time, since a browser may close a connection that it finds idle.
func (indexedDB) transact(mode string, ask func(files js.Value) (request js.Value)) (result js.Value, err error) {
	thrown := caught(func() {
		opening := global("indexedDB").Call("open", database)
		create := js.FuncOf(func(js.Value, []js.Value) any { return opening.Get("result").Call("createObjectStore", objectStore) })
		opening.Set("onupgradeneeded", create)
		if err = await(opening, "onsuccess", "onerror"); err != nil {
			return
		}
		create.Release()
		connection := opening.Get("result")
		defer connection.Call("close")
		transaction := connection.Call("transaction", objectStore, mode)
		request := ask(transaction.Call("objectStore", objectStore))
		if err = await(transaction, "oncomplete", "onabort"); err == nil {
			result = request.Get("result")
		}
	})
	return result, cmp.Or(thrown, err)
}

// await waits for one of two events. It gives up on a browser that sends neither,
// so that the game does not hang with it.
func await(target js.Value, success, failure string) error {
	const patience = 20 * time.Second
	outcome := make(chan error, 2)
	for event, err := range map[string]error{success: nil, failure: errStorage} {
		handler := js.FuncOf(func(js.Value, []js.Value) any {
			outcome <- err
			return nil
		})
		target.Set(event, handler)
		defer handler.Release()
		defer target.Set(event, nil)
	}
	select {
	case err := <-outcome:
		return err
	case <-time.After(patience):
		return errStorage
	}
}
