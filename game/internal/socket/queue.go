package socket

import "sync"

// A hidden tab takes nothing from its queue. In the ten minutes for which its
// place is kept, a full room's fight adds about 5 MB.
const (
	mostQueued = 32 << 20
	overhead   = 40 // of keeping one message
)

// queue is the messages that wait on one side of a connection, and then the reason for its end.
type queue struct {
	mu       sync.Mutex
	messages [][]byte
	size     int
	ended    error
}

// push adds a message, unless the queue has ended. It returns false if the queue is full.
func (q *queue) push(message []byte) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.ended != nil {
		return true
	}
	if q.size+len(message)+overhead > mostQueued {
		q.ended = errOverflow
		return false
	}
	q.messages = append(q.messages, message)
	q.size += len(message) + overhead
	return true
}

func (q *queue) pop() ([]byte, bool) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.messages) == 0 {
		return nil, false
	}
	message := q.messages[0]
	q.messages[0] = nil
	q.messages = q.messages[1:]
	q.size -= len(message) + overhead
	return message, true
}

// end keeps the first reason that it is given.
func (q *queue) end(reason error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.ended == nil {
		q.ended = reason
	}
}

// err returns the reason for the end, once every message before it has been taken.
func (q *queue) err() error {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.messages) > 0 {
		return nil
	}
	return q.ended
}
