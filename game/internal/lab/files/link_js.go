package files

import "syscall/js"

// ShowLink gives the page's address a new query, and tries to copy it. A browser
// may refuse, and an iframe's address is not in the address bar, so it is also
// shown as text that can be selected.
func ShowLink(query, caption string) {
	page := js.Global()
	page.Get("history").Call("replaceState", nil, "", "?"+query)
	address := page.Get("location").Get("href")

	box := add(page.Get("document").Get("body"), "dialog", "", `width: min(36em, 84vw); padding: 0 1.2em 1em;
		border: 1px solid var(--wall); background: var(--ink); color: var(--hero); font-size: max(1rem, 13px)`)
	add(box, "p", caption, "")
	text := add(box, "textarea", "", `box-sizing: border-box; width: 100%; height: 5.5em; padding: 0.4em; resize: none;
		border: 0; background: var(--floor); color: inherit; font: 0.9em monospace; word-break: break-all`)
	text.Set("value", address)
	text.Set("readOnly", true)
	text.Set("ariaLabel", "The link")
	status := add(box, "p", "Copy it from here, with Ctrl+C or Cmd+C.", "color: var(--quiet)")
	status.Set("role", "status")
	done := add(box, "button", "Close", "padding: 0.3em 1.6em; border: 0; background: var(--light); color: var(--ink); font: inherit")
	done.Set("onclick", box.Get("close").Call("bind", box, ""))
	box.Set("onclose", box.Get("remove").Call("bind", box))
	box.Call("showModal")
	text.Call("select")
	text.Set("scrollTop", 0)

	if clipboard := page.Get("navigator").Get("clipboard"); clipboard.Truthy() {
		copied := page.Get("Object").Get("assign").Call("bind", nil, status, map[string]any{"textContent": "It is on the clipboard."})
		clipboard.Call("writeText", address).Call("then", copied, page.Get("console").Get("warn"))
	}
}

// add appends an element that holds some text.
func add(parent js.Value, tag, text, style string) js.Value {
	element := js.Global().Get("document").Call("createElement", tag)
	element.Set("textContent", text)
	element.Get("style").Set("cssText", style)
	parent.Call("append", element)
	return element
}
