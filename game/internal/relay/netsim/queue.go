package netsim

import "slices"

// queue is first in, first out, and uses its memory again.
type queue[T any] struct {
	items []T
	taken int
}

func (q *queue[T]) empty() bool { return q.taken == len(q.items) }

func (q *queue[T]) first() T { return q.items[q.taken] }

func (q *queue[T]) push(item T) { q.items = append(q.items, item) }

func (q *queue[T]) pop() T {
	item := q.first()
	q.taken++
	if q.taken > len(q.items)/2 {
		q.items, q.taken = slices.Delete(q.items, 0, q.taken), 0
	}
	return item
}
