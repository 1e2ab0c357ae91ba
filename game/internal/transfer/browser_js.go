package transfer

import (
	"errors"
	"fmt"
	"syscall/js"
)

// Give downloads a file, and returns its name.
func Give(stem, extension string, content []byte) (where string, err error) {
	const lifetime = 60_000 // milliseconds for which the download can be fetched
	page := js.Global()
	bytes := page.Get("Uint8Array").New(len(content))
	js.CopyBytesToJS(bytes, content)
	urls := page.Get("URL")
	url := urls.Call("createObjectURL", page.Get("Blob").New(page.Get("Array").Call("of", bytes)))
	page.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), lifetime)

	link := page.Get("document").Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", stem+extension)
	link.Call("click")
	return stem + extension, nil
}

// Ask opens the browser's file picker. If the player cancels, no answer comes.
func Ask(_, extension string) <-chan File {
	answer := make(chan File, 1)
	if user := js.Global().Get("navigator").Get("userActivation"); user.Truthy() && !user.Get("isActive").Bool() {
		answer <- File{Err: errors.New("the browser opens its file picker only for a click or a key. Use one of those, or drop the file on the game")}
		return answer
	}
	picker := js.Global().Get("document").Call("createElement", "input")
	picker.Set("type", "file")
	picker.Set("accept", extension)
	picker.Set("onchange", once(func(js.Value) { fetch(picker.Get("files").Index(0), answer) }))
	picker.Call("click")
	return answer
}

func fetch(file js.Value, answer chan<- File) {
	name := file.Get("name").String()
	if file.Get("size").Float() > largest {
		answer <- File{Name: name, Err: tooLarge(name)}
		return
	}
	file.Call("arrayBuffer").Call("then", once(func(buffer js.Value) {
		bytes := js.Global().Get("Uint8Array").New(buffer)
		content := make([]byte, bytes.Length())
		js.CopyBytesToGo(content, bytes)
		answer <- File{Name: name, Content: content}
	}), once(func(js.Value) {
		answer <- File{Name: name, Err: fmt.Errorf("%s cannot be read", name)}
	}))
}

// once returns a function for the browser to call one time.
func once(do func(argument js.Value)) (f js.Func) {
	f = js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		defer f.Release()
		do(arguments[0])
		return nil
	})
	return f
}
