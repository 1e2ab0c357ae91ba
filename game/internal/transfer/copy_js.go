package transfer

import (
	"errors"
	"syscall/js"
)

// Copy puts text on the clipboard. A browser may refuse, and nothing on the game's
// canvas can be selected, so the text is then shown in a dialog where it can be.
func Copy(text string) <-chan error {
	answer := make(chan error, 1)
	refused := func(js.Value) {
		showSelected(text)
		answer <- errors.New("the browser does not allow it")
	}
	if clipboard := js.Global().Get("navigator").Get("clipboard"); clipboard.Truthy() {
		clipboard.Call("writeText", text).Call("then", once(func(js.Value) { answer <- nil }), once(refused))
	} else {
		refused(js.Undefined())
	}
	return answer
}

func showSelected(text string) {
	document := js.Global().Get("document")
	box := add(document.Get("body"), "dialog", "", `width: min(36em, 84vw); padding: 0 1.2em 1em;
		border: 1px solid var(--wall); background: var(--ink); color: var(--hero); font-size: max(1rem, 13px)`)
	add(box, "p", "Copy it from here.", "")
	field := add(box, "textarea", "", `box-sizing: border-box; width: 100%; height: 5.5em; padding: 0.4em; resize: none;
		border: 0; background: var(--floor); color: inherit; font: 16px monospace; user-select: text; -webkit-user-select: text`)
	field.Set("value", text)
	field.Set("readOnly", true)
	field.Set("ariaLabel", "The text to copy")
	done := add(box, "button", "Close", "margin-top: 0.6em; min-height: 44px; padding: 0 1.6em; border: 0; background: var(--light); color: var(--ink); font: inherit")
	done.Set("onclick", box.Get("close").Call("bind", box, ""))
	box.Set("onclose", box.Get("remove").Call("bind", box))
	box.Call("showModal")
	field.Call("select")
}

// add appends an element that holds some text.
func add(parent js.Value, tag, text, style string) js.Value {
	element := js.Global().Get("document").Call("createElement", tag)
	element.Set("textContent", text)
	element.Get("style").Set("cssText", style)
	parent.Call("append", element)
	return element
}
