// Package lab is the designer's side of the game: panels over a fight, in which
// it is tuned as it runs, rewound, and asked what if.
//
//	l := lab.New(game, session)
//	l.Update(input, display, elapsed)
//	view.Draw(l.Scene(screen), alpha, l.Options(options))
//	l.Draw(screen)
//
// This package is only the panels, a file for each. What they work on is in other
// packages: overrides (values), session/local (time), preview (one move), why (hits),
// meter (ticks) and files.
package lab

import (
	"image"
	"slices"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"outnumbered/combat/geom"
	"outnumbered/data"
	"outnumbered/game/internal/lab/files"
	"outnumbered/game/internal/overrides"
	"outnumbered/game/internal/pack"
	"outnumbered/game/internal/session/local"
	"outnumbered/game/internal/ui"
	"outnumbered/render"
)

// Game is what the lab needs from the program about it.
type Game interface {
	View() *render.View // of the session's fight
	Art() *render.Art
	ReloadMedia() error // looks, poses and sounds
}

// In points.
const (
	panelWidth = 332
	dockHeight = 178
	narrowDock = 800 // in less width, the dock stacks what it would set side by side
	stacking   = 26  // and is this much taller
	margin     = 16
)

// scouting is how many fighters' ticks of a rerun one update works out: a few
// milliseconds' worth.
const scouting = 4000

type tab int

const (
	tuneTab tab = iota
	movesTab
	crowdTab
	effectsTab
	spawnTab
	viewTab

	// The second row is for making things.
	roomTab
	inventTab
	solveTab
	packTab
)

var tabNames = []string{"Tune", "Moves", "Crowd", "Effects", "Spawn", "View", "Room", "Invent", "Solve", "Pack"}

// Lab is the panels, open or not. Closed, it still reloads files, saves
// recordings and tells of both.
type Lab struct {
	game      Game
	overrides *overrides.Stack
	session   *local.Session
	store     *files.Store

	ui    ui.UI
	open  bool
	tab   tab
	scene ui.Rect // what the panels leave of the screen

	// stage draws the scene in place of the fight, which waits meanwhile. A tab sets it on each update.
	stage func(scene *ebiten.Image)

	tuning *data.Tuning // the overrides', as the panels show it
	groups []data.Group

	changes   data.Values // that a saved preset would hold
	changesOf *data.Tuning

	dressed pack.Files // the lab's looks, as the art has them

	handed    *data.Tuning // to the session
	sinceSync time.Duration

	tune     tunePanel
	help     helpBox
	moves    movesPanel
	crowd    crowdPanel
	effects  effectsPanel
	spawn    spawnPanel
	layers   viewPanel
	room     roomPanel
	rating   ratingPanel
	invent   inventPanel
	solve    solvePanel
	pack     packPanel
	hits     hitLine
	messages messages
	typing   typing
	dialog   *dialog // nil unless a question is being asked
	asked    bool    // the last update began with a dialog, which had its keys

	presets   []savedPreset // the latest first
	displaced string        // the preset that a dropped one was last said to stand in for
	woken     bool          // a recording has had its chance to be inspected

	host   Host       // nil where no pack can be played
	trial  *packTrial // nil unless the lab's own is being
	drafts drafts

	written []string // every file saved
	rescued []string // those saved on the way out
	mayQuit bool
}

// New returns a lab that is closed.
func New(game Game, s *local.Session) *Lab {
	values := s.Overrides()
	l := &Lab{game: game, overrides: values, session: s, store: files.Open(values.Sources().Folder()), handed: values.Tuning()}
	s.Listen(l.followFight)
	l.adopt()
	l.tune.open = map[string]bool{"ring": true, "director": true, "defence": true}
	l.layers.shown = render.Hitboxes | render.Hurtboxes | render.Slots | render.Minds | render.Ghost
	return l
}

// IsOpen reports whether the panels show.
func (l *Lab) IsOpen() bool { return l.open }

// Toggle opens the lab, or closes it and gives the fight back to the player
// from the tick that it stands at.
func (l *Lab) Toggle() {
	l.open = !l.open
	if l.open {
		l.returnToWork()
		l.wake()
		return
	}
	l.session.SetSpeed(1)
	if l.session.InPast() && !l.session.Watching() {
		l.try(l.session.TakeControls())
	}
	l.session.DropGhost()
	l.session.Pause(false)
}

// Update takes in the mouse and the keys.
func (l *Lab) Update(in ui.Input, display ui.Display, elapsed time.Duration) {
	u := &l.ui
	u.Begin(in, display)
	l.asked = l.dialog != nil
	u.Deafen(l.asked)
	if u.ClickedAway() { // first, so that whatever was clicked on has the value
		l.enterTyped()
	}
	l.scene, l.stage = u.Screen(), nil
	l.reload()
	l.redress()
	l.tendRoom()
	if l.open {
		if live := l.session.Live(); live != nil {
			live.Scout(scouting / max(len(live.Frame().Fighters), 10))
		}
		l.layOut(elapsed)
		l.closeButton()
	}
	if u.FieldHidden() {
		l.enterTyped()
	}
	if !l.asked {
		l.obeyKeys(u.Input())
	}
	if !in.Down {
		l.overrides.Settle()
	}
	// Each new set of values deals the roles again and is kept in the history, so
	// a drag hands on only some of those that it passes through.
	const dragInterval = time.Second / 10
	l.sinceSync += elapsed
	if !u.Dragging() || l.sinceSync >= dragInterval || l.Previewing() || l.session.Paused() {
		l.sync()
	} else {
		l.adopt()
	}
	l.rating.lend(l.Previewing() || l.session.Paused())
	l.runSolve(elapsed)
	l.try(l.session.Fault())
	l.followDraft(elapsed)
	l.store.Guard(l.unsaved())
	l.noteDisplaced()
	l.showDialog(elapsed)
	l.showMessages(elapsed)
	u.End()
}

func (l *Lab) layOut(elapsed time.Duration) {
	u := &l.ui
	notchRight, notchFoot := l.scene.Right()-u.Safe().Right(), l.scene.Bottom()-u.Safe().Bottom()
	panel := l.scene.CutRight(panelWidth + notchRight)
	height := dockHeight + notchFoot + u.Target(transportHeight) - transportHeight
	if l.narrow() {
		height += stacking
	}
	dock := l.scene.CutBottom(height + l.scrubRowHeight())
	l.overScene()

	u.Panel(dock, ui.Ground)
	u.Panel(panel, ui.Ground)
	u.Fill(panel.CutLeft(1), ui.Well)
	panel, dock = panel.Meet(u.Safe()).Inset(margin, 10), dock.Meet(u.Safe())
	if was := l.tab; l.tabs(&panel) != was {
		l.help = helpBox{}
	}
	panel.CutTop(10)
	l.footer(panel.CutBottom(6 + u.Target(30)))
	switch l.tab {
	case tuneTab:
		l.tunePanel(panel)
	case movesTab:
		l.movesPanel(panel)
		l.moveDock(dock.Inset(margin, 10), elapsed)
		if l.moves.view != nil {
			l.stage = l.drawMove
		}
		return
	case crowdTab:
		l.crowdPanel(panel)
	case effectsTab:
		l.effectsPanel(panel)
	case spawnTab:
		l.spawnPanel(panel)
	case viewTab:
		l.viewPanel(panel)
	case roomTab:
		l.roomPanel(panel, dock, elapsed)
	case inventTab:
		l.inventPanel(panel, dock, elapsed)
	case solveTab:
		l.solvePanel(panel)
	case packTab:
		l.packPanel(panel)
	}
	if l.stage == nil {
		l.timeDock(dock.Inset(margin, 8))
	}
}

// closeButton stands in for F1.
func (l *Lab) closeButton() {
	u := &l.ui
	if !u.Touch() {
		return
	}
	if u.Button(l.closePlace(), "Close the lab", ui.Plain) {
		l.Toggle()
	}
	u.Cover(l.closePlace())
}

func (l *Lab) closePlace() ui.Rect {
	corner := l.scene.Meet(l.ui.Safe()).Inset(8, 8)
	corner = corner.CutTop(l.ui.Target(0))
	return corner.CutRight(110)
}

func (l *Lab) narrow() bool { return l.ui.Screen().W-panelWidth < narrowDock }

func (l *Lab) tabs(panel *ui.Rect) tab {
	u := &l.ui
	l.tab = tab(u.Tabs(panel.CutTop(u.Target(27)), tabNames[:roomTab], int(l.tab)))
	making := panel.CutTop(u.Target(27))
	l.tab = roomTab + tab(u.Tabs(making.CutLeft(0.68*making.W), tabNames[roomTab:], int(l.tab-roomTab)))
	return l.tab
}

// overScene comes first, so that the panels hide whatever strays from the scene.
func (l *Lab) overScene() {
	if l.tab != movesTab && l.tab != inventTab && !l.plainView() && l.layers.shown&render.Minds != 0 {
		l.showObjective(ui.Spirit)
	}
	switch l.tab {
	case movesTab, inventTab:
		l.ui.Cover(l.scene)
		return
	case crowdTab:
		l.pointAtCrowd()
	case effectsTab:
		l.pointAtEffect()
	case spawnTab:
		l.placeWithMouse()
	}
	l.showTimes()
}

// sync hands the overrides' values to the fight, if they have changed.
func (l *Lab) sync() {
	l.adopt()
	if l.handed != l.tuning {
		l.handed, l.sinceSync = l.tuning, 0
		l.session.Retune(l.tuning)
	}
}

// adopt has the panels show the overrides' values.
func (l *Lab) adopt() {
	if t := l.overrides.Tuning(); t != l.tuning {
		l.tuning, l.groups = t, withBases(t)
	}
}

// withBases returns every group of keys, with each table's base before its entries.
// A table with no entries has nothing to show.
func withBases(t *data.Tuning) []data.Group {
	groups := t.Groups()
	for _, base := range t.Bases() {
		table := strings.TrimPrefix(base.Name, basePrefix) + "."
		if first := slices.IndexFunc(groups, func(g data.Group) bool { return strings.HasPrefix(g.Name, table) }); first >= 0 {
			groups = slices.Insert(groups, first, base)
		}
	}
	return groups
}

const basePrefix = "base."

// HasMouse reports whether the last update's clicks were the lab's, and so are
// not for the hero.
func (l *Lab) HasMouse() bool { return l.ui.HasMouse() }

// Covers reports whether a finger that lands on a pixel is the lab's.
func (l *Lab) Covers(pixel geom.Vec) bool { return l.ui.Covers(pixel) }

// HasScene reports whether the lab has a use of its own for a click on the fight.
func (l *Lab) HasScene() bool { return l.Covers(l.ui.Pixels(l.scene.Centre())) }

// HasKeys is [Lab.HasMouse] for the keyboard.
func (l *Lab) HasKeys() bool { return l.ui.HasKeys() || l.asked }

// Previewing reports whether a tab has the scene, while the fight waits.
func (l *Lab) Previewing() bool { return l.open && l.stage != nil }

// SceneBounds returns the pixels that the panels leave.
func (l *Lab) SceneBounds() image.Rectangle { return l.ui.Bounds(l.scene) }

// Scene returns the part of the screen that the fight is to be drawn on.
func (l *Lab) Scene(screen *ebiten.Image) *ebiten.Image {
	if !l.open {
		return screen
	}
	return screen.SubImage(l.SceneBounds()).(*ebiten.Image)
}

// Options adds the chosen layers to those of a draw.
func (l *Lab) Options(o render.Options) render.Options {
	if l.open {
		o.Layers, o.Inspection, o.HideHUD = l.layers.shown, l.session.Fight().Inspection(), !l.layers.hud
		if l.plainView() {
			o.Layers, o.HideHUD = 0, false
		}
		o.Banner, o.Hint, o.Covered = "", "", nil
		if comfort := o.Comfort.Limited(); l.session.Paused() { // a flash that is held hides the moment being looked at
			comfort.Flash, o.Comfort = 0, &comfort
		}
	}
	return o
}

// making reports whether the tab's work is saved as a pack.
func (l *Lab) making() bool { return l.tab == roomTab || l.tab == inventTab || l.tab == packTab }

// plainView reports whether the tab is one on which the fight looks as a player will see it.
func (l *Lab) plainView() bool { return l.tab == roomTab || l.tab == packTab }

// Draw paints the panels over the fight, and in place of it whatever a tab shows.
func (l *Lab) Draw(screen *ebiten.Image) {
	if l.Previewing() {
		l.stage(l.Scene(screen))
	}
	l.ui.Draw(screen)
	l.drawOverRoom(screen)
}

// Widgets returns the last screenful, in which a script can find what to click on.
func (l *Lab) Widgets() *ui.UI { return &l.ui }
