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

// HasPicker is true where [Pick] can be called, and false where [Downloads] can.
const HasPicker = true

// Downloads returns none, since a page cannot see them.
func Downloads(string, int, int) []string { return nil }

// Download is never answered.
func Download(string) <-chan File { return nil }

// Ask is [Pick] for a file of any size that the game will hold.
func Ask(_, extension string) <-chan File { return Pick(extension, largest) }

// Pick opens the browser's file picker, for a file of at most so many bytes. If the
// player cancels, no answer comes.
func Pick(extension string, most int) <-chan File {
	answer := make(chan File, 1)
	if user := js.Global().Get("navigator").Get("userActivation"); user.Truthy() && !user.Get("isActive").Bool() {
		answer <- File{Err: errors.New("the browser opens its file picker only for a click, a tap or a key. Use one of those, or drop the file on the game")}
		return answer
	}
	const id = "file-picker"
	document := js.Global().Get("document")
	if last := document.Call("getElementById", id); last.Truthy() {
		last.Call("remove")
	}
	picker := document.Call("createElement", "input")
	picker.Set("id", id)
	picker.Set("hidden", true)
	document.Get("body").Call("append", picker) // an iPhone may forget one that is in no page while the player chooses
	picker.Set("type", "file")
	picker.Set("accept", extension)
	picker.Set("onchange", once(func(js.Value) { fetch(picker.Get("files").Index(0), most, answer) }))
	picker.Call("click")
	return answer
}

func fetch(file js.Value, most int, answer chan<- File) {
	if !file.Truthy() {
		return
	}
	name := file.Get("name").String()
	if file.Get("size").Float() > float64(most) {
		answer <- File{Name: name, Err: tooLarge(name, most)}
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
