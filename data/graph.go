package data

import (
	"maps"
	"slices"
	"strings"
)

// node is an entry of a table, a table's base if it has no name, or with no
// table either, all of the fixed sections.
type node struct {
	table *table
	name  string
}

// graph is which entries of a valid tuning name, extend or inherit from which.
type graph struct {
	settings     map[node]layer
	uses, usedBy map[node][]node
	entries      map[*table]int
}

func graphOf(t *Tuning) *graph {
	g := &graph{map[node]layer{}, map[node][]node{}, map[node][]node{}, map[*table]int{}}
	for _, key := range slices.Sorted(maps.Keys(t.given)) {
		s := t.given[key]
		at, _ := locate(key)
		n := node{at.table, at.entry}
		if g.isNew(n) {
			g.entries[n.table]++
			g.join(n, node{table: n.table})
		}
		g.settings[n] = append(g.settings[n], s)
		for _, named := range at.key.nodes(s.value) {
			g.join(n, named)
		}
	}
	return g
}

func (g *graph) isNew(n node) bool { return n.name != "" && g.settings[n] == nil }

func (g *graph) join(user, used node) {
	g.uses[user] = append(g.uses[user], used)
	g.usedBy[used] = append(g.usedBy[used], user)
}

// nodes returns the entries that a value of the key names.
func (k Key) nodes(v Value) []node {
	var named []node
	if k.prose {
		for _, key := range v.figures() {
			at, _ := locate(key)
			named = append(named, node{at.table, at.entry})
		}
	}
	if i := slices.IndexFunc(tables, func(t *table) bool { return t.noun == k.refers }); i >= 0 {
		for _, name := range v.names() {
			named = append(named, node{tables[i], name})
		}
	}
	return named
}

// excerpt returns enough of the tuning that, if the changes are valid over it,
// they are valid over the whole. It also holds the given entries.
func (g *graph) excerpt(changes layer, used []node) layer {
	needed, rewired := append([]node{{}}, used...), []node{}
	added, entries := map[node]bool{}, maps.Clone(g.entries)
	for _, s := range changes {
		at, _ := locate(strings.ToLower(s.key))
		n := node{at.table, at.entry}
		value, _ := at.key.accept(s) // a fault shows when the changes are resolved
		needed = append(needed, n, node{table: n.table})
		needed = append(needed, at.key.nodes(value)...)
		// A name in a base is looked up only for the entries that inherit it.
		if at.linking() || at.entry == "" && at.key.refers != "" {
			rewired = append(rewired, n)
		}
		if g.isNew(n) && !added[n] {
			added[n] = true
			entries[n.table]++
		}
		if entries[n.table] > maxEntries { // which only the whole table can show
			rewired = append(rewired, node{table: n.table})
		}
	}
	var excerpt layer
	for _, n := range reach(slices.Concat(needed, reach(rewired, g.usedBy)), g.uses) {
		excerpt = append(excerpt, g.settings[n]...)
	}
	return excerpt
}

// reach returns the nodes that the edges lead to from some, those included.
func reach(from []node, edges map[node][]node) []node {
	var found []node
	seen := map[node]bool{}
	for queue := slices.Clone(from); len(queue) > 0; queue = queue[1:] {
		if n := queue[0]; !seen[n] {
			seen[n] = true
			found = append(found, n)
			queue = append(queue, edges[n]...)
		}
	}
	return found
}
