// Package overrides is the values that a designer is trying: what the files give,
// and the lab's edits over that.
//
//	s, err := overrides.Open(data.Sources{Dir: "mine"})
//	err = s.Set("ring.slots", data.Number(8))
//	s.Undo()
//	play(s.Tuning())
//
// A change that fails leaves the stack as it was, so it always holds a tuning
// that can be played.
package overrides

import (
	"maps"
	"slices"
	"strings"

	"outnumbered/data"
	"outnumbered/game/internal/pack"
)

// Source is the name of the lab's own layer, as [data.Tuning.Origin] gives it.
const Source = "the lab"

// recipe is a set of values, told so that it outlasts a change to the files.
type recipe struct {
	preset string      // "" for the one that the sources name
	edits  data.Values // never changed in place
	drop   *data.Patch // what the preset held when it was dropped, since one of its name may follow
}

// pair is the sets A and B, and the files that they share.
type pair struct {
	recipes [2]recipe
	on      int
	files   pack.Files // never changed in place
}

// Stack is two sets of values, one of them in force.
type Stack struct {
	base
	pair
	loaded loaded
	tuning *data.Tuning

	history []pair
	undone  []pair
	gesture string        // the key whose edits undo as one, until Settle
	kept    []data.Values // sets of edits that are in a file or a link

	keptFiles []pack.Files // likewise
}

// Open loads a stack with no edits.
func Open(src data.Sources) (*Stack, error) {
	s := &Stack{}
	if err := s.Move(src, nil); err != nil {
		return nil, err
	}
	s.asked = true
	return s, nil
}

// Over returns a stack for a fight that came from no files, such as a recording.
// The origin names where its values did come from.
func Over(origin string, fight data.Setup, folder data.Folder) (*Stack, error) {
	s := &Stack{base: base{sources: folder.Sources()}}
	if err := s.Follow(origin, fight); err != nil {
		return nil, err
	}
	return s, nil
}

// reload reads the files again, and puts a pair in force over them.
func (s *Stack) reload(from base, p pair) error {
	l, err := from.load(p.recipes[p.on].preset)
	if err != nil {
		return err
	}
	return s.lay(from, l, p)
}

// lay checks the scenario last, since it may place a kind that only the edits
// add. A recording's can be watched whatever today's rules think of it.
func (s *Stack) lay(from base, l loaded, p pair) (err error) {
	tuning := l.tuning
	if edits := p.recipes[p.on].edits; len(edits) > 0 {
		if tuning, err = tuning.With(Source, edits); err != nil {
			return err
		}
	}
	if from.recorded == nil {
		if err := l.scenario.Validate(tuning); err != nil {
			return err
		}
	}
	s.base, s.loaded, s.pair, s.tuning = from, l, p, tuning
	return nil
}

// advance is become, but keeps the tuning if only the files differ: a brush stroke loads nothing.
func (s *Stack) advance(p pair) error {
	now, next := s.recipes[s.on], p.recipes[p.on]
	if next.preset != now.preset || next.drop != now.drop || !sameEdits(p, s.pair) {
		return s.become(p)
	}
	s.pair = p
	return nil
}

func (s *Stack) become(p pair) error {
	from, now, next := s.base, s.recipes[s.on], p.recipes[p.on]
	if next.preset == now.preset && next.drop == now.drop {
		return s.lay(from, s.loaded, p)
	}
	if _, dropped := from.dropped[next.preset]; dropped && next.drop != nil {
		from.dropped = maps.Clone(from.dropped)
		from.dropped[next.preset] = *next.drop
	}
	return s.reload(from, p)
}

// change replaces the recipe in force, as a step that can be undone.
func (s *Stack) change(gesture string, r recipe) error {
	next := s.pair
	next.recipes[s.on] = r
	return s.step(gesture, next)
}

// step puts a pair in force. Steps of one gesture are undone together.
func (s *Stack) step(gesture string, next pair) error {
	was := s.pair
	if err := s.advance(next); err != nil {
		return err
	}
	if gesture == "" || gesture != s.gesture {
		s.history = append(s.history, was)
	}
	s.gesture, s.undone = gesture, nil
	return nil
}

// Trial returns a copy on which to try changes that may fail.
func (s *Stack) Trial() *Stack {
	return &Stack{base: s.base, pair: s.pair, loaded: s.loaded, tuning: s.tuning}
}

// Tuning returns the values in force. It is a new pointer after every change.
func (s *Stack) Tuning() *data.Tuning { return s.tuning }

// Scenario returns the scenario that the values were loaded for.
func (s *Stack) Scenario() *data.Scenario { return s.loaded.scenario }

// Set edits one key. Edits of one key undo as one until [Stack.Settle], so that
// a drag does.
func (s *Stack) Set(key string, v data.Value) error {
	if now, _ := s.tuning.Value(key); now.Equal(v) {
		return nil
	}
	r := s.recipes[s.on]
	r.edits = maps.Collect(maps.All(r.edits))
	r.edits[key] = v
	if err := s.change(key, r); err != nil {
		return err
	}
	// Keep the value as the key reads it, and no edit that changes nothing. The
	// map is this call's own still.
	r.edits[key], _ = s.tuning.Value(key)
	if under, _ := s.loaded.tuning.Value(key); under.Equal(r.edits[key]) && !s.inheritsEdit(key) {
		delete(r.edits, key)
		return s.become(s.pair)
	}
	return nil
}

// inheritsEdit reports whether any value would change if a key's own edit were
// dropped. An edit for everyone hides the players' own values, which do not count:
// taking it back to where it was should bring them back.
func (s *Stack) inheritsEdit(key string) bool {
	others := maps.Clone(s.recipes[s.on].edits)
	delete(others, key)
	without, err := s.loaded.tuning.With(Source, others)
	if err != nil {
		return true
	}
	for changed, now := range s.tuning.Diff(without) {
		if then, _ := without.Value(changed); !then.Equal(now) && isOwn(changed) == isOwn(key) {
			return true
		}
	}
	return false
}

func isOwn(key string) bool { return strings.HasPrefix(key, "player.") }

// Settle ends a gesture.
func (s *Stack) Settle() { s.gesture = "" }

// Default returns a key's built-in value. For an entry that only a designer's
// files have, it is the value that those give.
func (s *Stack) Default(key string) data.Value {
	v, ok := data.Default().Value(key)
	if !ok {
		v, _ = s.loaded.plain.Value(key)
	}
	return v
}

// Edited reports whether the lab has set a key.
func (s *Stack) Edited(key string) bool {
	_, edited := s.recipes[s.on].edits[key]
	return edited
}

// Reset takes back the lab's edit of a key, or if there is none gives the key
// its default.
func (s *Stack) Reset(key string) error {
	s.Settle()
	if !s.Edited(key) {
		return s.Set(key, s.Default(key))
	}
	r := s.recipes[s.on]
	r.edits = maps.Clone(r.edits)
	delete(r.edits, key)
	return s.change("", r)
}

// Revert takes back every edit of the set in force.
func (s *Stack) Revert() error { return s.change("", recipe{preset: s.recipes[s.on].preset}) }

// Edits returns how many keys the lab has set.
func (s *Stack) Edits() int { return len(s.recipes[s.on].edits) }

// CanUndo reports whether there is a change to undo.
func (s *Stack) CanUndo() bool { return len(s.history) > 0 }

// CanRedo reports whether there is one to make again.
func (s *Stack) CanRedo() bool { return len(s.undone) > 0 }

// Undo takes back the last change, and goes to the set that it was made in.
func (s *Stack) Undo() error {
	if !s.CanUndo() {
		return nil
	}
	return s.travel(&s.history, &s.undone)
}

// Redo makes again the last change that was undone, unless there has been another since.
func (s *Stack) Redo() error {
	if !s.CanRedo() {
		return nil
	}
	return s.travel(&s.undone, &s.history)
}

// travel puts the last pair of one stack in force, and the present one on the other.
func (s *Stack) travel(from, to *[]pair) error {
	was, last := s.pair, len(*from)-1
	if err := s.advance((*from)[last]); err != nil {
		return err
	}
	*from, *to, s.gesture = (*from)[:last], append(*to, was), ""
	return nil
}

// Side returns which set is in force: 0 for A, 1 for B.
func (s *Stack) Side() int { return s.on }

// Flip puts the other set in force. B begins as A did, so the first flip
// compares the edits with none.
func (s *Stack) Flip() error {
	s.Settle()
	return s.become(pair{s.recipes, 1 - s.on, s.files})
}

// Changes returns what a preset must hold to give these values with the same
// scenario and data folder.
func (s *Stack) Changes() data.Values {
	changes := s.tuning.Changes(s.loaded.plain)
	for key, set := range s.loaded.set { // a default too, where the scenario has another value
		if v, _ := s.tuning.Value(key); !v.Equal(set) {
			changes[key] = v
		}
	}
	return changes
}

// Keep notes that the edits in force are safe in a file or a link.
func (s *Stack) Keep() { s.kept = append(s.kept, s.recipes[s.on].edits) }

// Unsaved reports whether a set, 0 or 1, has edits that are kept nowhere.
func (s *Stack) Unsaved(side int) bool {
	edits := s.recipes[side].edits
	return len(edits) > 0 && !slices.ContainsFunc(s.kept, func(kept data.Values) bool { return maps.EqualFunc(kept, edits, data.Value.Equal) })
}

// Adopt starts from edits that are kept elsewhere already, as a link's are. An
// error names the origin.
func (s *Stack) Adopt(origin string, edits data.Values) error {
	tuning, err := s.tuning.With(origin, edits)
	if err != nil {
		return err
	}
	s.recipes[s.on].edits = tuning.Changes(s.loaded.tuning)
	s.Keep()
	return s.become(s.pair)
}
