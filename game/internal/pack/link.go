package pack

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"outnumbered/data"
)

// MaxLink is the most letters of a pack in a link. Browsers take more, but few other programs do.
const MaxLink = 32_000

const linkPrefix = "#pack="

var errLongLink = fmt.Errorf("a link may hold at most %d letters of a pack", MaxLink)

// Fragment returns the files as the end of an address, which a browser never sends to the host.
func (files Files) Fragment() (string, error) {
	text := base64.RawURLEncoding.EncodeToString(files.Zip())
	if len(text) > MaxLink {
		return "", fmt.Errorf("%w, and this needs %d", errLongLink, len(text))
	}
	return linkPrefix + text, nil
}

// FromFragment returns the pack in the end of an address, or none if that is about something else.
func FromFragment(fragment string) (data.Folder, error) {
	text, ok := strings.CutPrefix(fragment, linkPrefix)
	if !ok {
		return data.Folder{}, nil
	}
	text = strings.TrimRightFunc(text, func(r rune) bool { return unicode.IsPunct(r) && r != '-' && r != '_' }) // of the sentence that it was in
	if len(text) > MaxLink {
		return data.Folder{}, errLongLink
	}
	content, err := base64.RawURLEncoding.DecodeString(text)
	if err == nil {
		var folder data.Folder
		if folder, err = Read("the link", content); !errors.Is(err, errNoZip) {
			return folder, err
		}
	}
	return data.Folder{}, errors.New("the link is cut off or changed, as some programs do to a long one. Ask for it again, or for the room as a pack")
}
