package transfer

import (
	"errors"
	"syscall/js"
)

// Copy puts text on the clipboard. A browser may refuse, and nothing on the game's
// canvas can be selected, so the text is then shown in a dialog where it can be.
func Copy(text string) <-chan error {
	answer := make(chan error, 1)
	toClipboard(text, func() { answer <- nil }, func() {
		showSelected("", text)
		answer <- errors.New("the browser does not allow it")
	})
	return answer
}

// ShowAndCopy shows text in that dialog, under a caption, whether or not it can be copied.
func ShowAndCopy(caption, text string) {
	status := showSelected(caption, text)
	toClipboard(text, func() { status.Set("textContent", "It is on the clipboard.") }, func() {})
}

func toClipboard(text string, copied, refused func()) {
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		clipboard.Call("writeText", text).Call("then", once(func(js.Value) { copied() }), once(func(js.Value) { refused() }))
	} else {
		refused()
	}
}

func showSelected(caption, text string) (status js.Value) {
	document := js.Global().Get("document")
	box := add(document.Get("body"), "dialog", "", `width: min(36em, 84vw); padding: 0 1.2em 1em;
		border: 1px solid var(--wall); background: var(--ink); color: var(--hero); font-size: max(1rem, 13px)`)
	add(box, "p", caption, "")
	field := add(box, "textarea", "", `box-sizing: border-box; width: 100%; height: 5.5em; padding: 0.4em; resize: none;
		border: 0; background: var(--floor); color: inherit; font: 16px monospace; user-select: text; -webkit-user-select: text`)
	field.Set("value", text)
	field.Set("readOnly", true)
	field.Set("ariaLabel", "The text to copy")
	status = add(box, "p", "Copy it from here.", "color: var(--quiet)")
	status.Set("role", "status")
	done := add(box, "button", "Close", "min-height: 44px; padding: 0 1.6em; border: 0; background: var(--light); color: var(--ink); font: inherit")
	done.Set("onclick", box.Get("close").Call("bind", box, ""))
	box.Set("onclose", box.Get("remove").Call("bind", box))
	box.Call("showModal")
	field.Call("select")
	field.Set("scrollTop", 0)
	return status
}

// add appends an element that holds some text.
func add(parent js.Value, tag, text, style string) js.Value {
	element := js.Global().Get("document").Call("createElement", tag)
	element.Set("textContent", text)
	element.Get("style").Set("cssText", style)
	parent.Call("append", element)
	return element
}
