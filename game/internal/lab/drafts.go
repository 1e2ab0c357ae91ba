package lab

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"

	"outnumbered/game/internal/lab/draft"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/save"
	"outnumbered/game/internal/ui"
)

// drafts keeps the work from one visit to the next, where there is no disk to save it on.
type drafts struct {
	shelf draft.Shelf // with no store, none is kept
	id    string      // of this page's
	from  string      // that of the draft which it goes on from

	written, seen overrides.Work
	still         time.Duration // for how long the work has been as seen
	looked        bool          // at the shelf, for a draft to go on with
	failed        bool
	others        []draft.Draft
}

// KeepDrafts has the work written to a store as it changes, and brought back when the lab is next opened.
func (l *Lab) KeepDrafts(store save.Store) {
	work := l.overrides.Work() // a link's, which needs no draft
	l.drafts = drafts{shelf: draft.Shelf{Store: store}, id: rand.Text(), written: work, seen: work}
}

func (l *Lab) followDraft(elapsed time.Duration) {
	const lull = 400 * time.Millisecond
	d := &l.drafts
	if d.shelf.Store == nil || l.trial != nil {
		return
	}
	if l.open && !d.looked {
		d.looked = true
		l.offerDraft()
	}
	if work := l.overrides.Work(); !work.Equal(d.seen) {
		d.seen, d.still = work, 0
	} else if d.still += elapsed; d.still >= lull && !l.ui.Input().Down {
		l.writeDraft()
	}
}

func (l *Lab) writeDraft() {
	d, work := &l.drafts, l.overrides.Work()
	if d.shelf.Store == nil || work.Equal(d.written) {
		return
	}
	d.written = work
	err := l.shelve()
	if err != nil && !d.failed {
		l.try(fmt.Errorf("no draft is being kept, so save a pack: %w", err))
	}
	d.failed = err != nil
}

func (l *Lab) shelve() error {
	d, work := &l.drafts, l.overrides
	if work.OtherEdits() > work.Edits() { // a look at B must not cost the work in A
		work = work.Trial()
		if err := errors.Join(work.SetScenario(bareFloor(work.Scenario())), work.Flip()); err != nil {
			return err
		}
	}
	if work.Work().Empty() {
		return d.shelf.Remove(d.id, d.from)
	}
	files, err := work.Flat()
	if err != nil {
		return err
	}
	room, _ := l.currentRoom()
	if !slices.Contains(l.ownRooms(), room) {
		room = ""
	}
	return d.shelf.Put(draft.Draft{
		ID: d.id, Title: cmp.Or(work.Tuning().Pack.Title, room, ui.Count(work.Edits(), "edit")), Changed: time.Now(),
		Over: pack.Digest(work.Sources().Folder()), Room: room, Work: files.Zip(),
	}, d.from)
}

// offerDraft brings the latest back, unless it would mix with a link's values or with someone's pack.
func (l *Lab) offerDraft() {
	d, over := &l.drafts, pack.Digest(l.overrides.Sources().Folder())
	switch l.listDrafts(); {
	case len(d.others) == 0:
	case l.overrides.Work().Empty() && (over == "" || over == d.others[0].Over):
		l.resumeDraft(d.others[0])
	default:
		l.tell("Your draft is on the Pack tab.")
	}
}

func (l *Lab) listDrafts() {
	d := &l.drafts
	all, _ := d.shelf.List() // the first write says why not
	d.others = slices.DeleteFunc(all, func(other draft.Draft) bool { return other.ID == d.id || other.ID == d.from })
}

func (l *Lab) resumeDraft(kept draft.Draft) {
	folder, err := pack.Read("the draft", kept.Work)
	if l.try(err) && l.takeUp(folder, kept.Room) {
		l.drafts.from, l.drafts.written = kept.ID, l.overrides.Work()
		l.tell("Your draft is back. To put it away, use Start afresh on the Pack tab.")
	}
	l.listDrafts()
}

// leaveDraft leaves this page's on the shelf, and begins another.
func (l *Lab) leaveDraft() {
	if d := &l.drafts; d.shelf.Store != nil {
		l.writeDraft()
		*d = drafts{shelf: d.shelf, id: rand.Text(), looked: true}
		l.listDrafts()
	}
}

// discardDraft takes this page's off the shelf.
func (l *Lab) discardDraft() {
	if d := &l.drafts; d.shelf.Store != nil {
		d.written = l.overrides.Work()
		_ = d.shelf.Remove(d.id, d.from) // a storage that refuses holds none
	}
}

func (l *Lab) draftRows(page *ui.Rect) {
	u, d := &l.ui, &l.drafts
	if d.shelf.Store == nil {
		return
	}
	page.CutTop(12)
	u.Text(page.CutTop(24), "Drafts", ui.Heading)
	if d.failed {
		u.Paragraph(page, "This browser is keeping no draft of the work, so save a pack.", ui.Prose.In(ui.Warm))
	} else {
		u.Paragraph(page, "This browser keeps a draft of the work, but may clear it. A pack is safer.", ui.Prose)
	}
	for i, other := range d.others {
		r := page.CutTop(u.Target(24)+4).Inset(0, 2)
		if u.ButtonAs(r.CutRight(u.Target(52)), "Delete", fmt.Sprint("delete draft ", i+1), ui.Plain) {
			l.deleteDraft(other)
		}
		r.CutRight(6)
		if u.ButtonAs(r.CutRight(u.Target(48)), "Open", fmt.Sprint("open draft ", i+1), ui.Plain) {
			l.PutWorkAway(func() { l.resumeDraft(other) })
		}
		u.Text(r.CutRight(80).Inset(6, 0), other.Changed.Local().Format("2 Jan 15:04"), ui.Small.To(ui.Right))
		u.Text(r, other.Title, ui.Prose.In(ui.Soft))
	}
}

func (l *Lab) deleteDraft(kept draft.Draft) {
	l.ask(dialog{
		title: "Delete this draft?", detail: kept.Title, save: "Keep it", discard: "Delete it",
		keep: func() error { return nil }, proceed: func() {},
		giveUp: func() {
			l.try(l.drafts.shelf.Remove(kept.ID))
			l.listDrafts()
		},
	})
}
