package combat

import "outnumbered/combat/frame"

// haunting is a fighter's part in a haunt, as the ghost or as its host.
type haunting struct {
	host, ghost frame.ID
	status      string // on the host, for as long as the ghost stays
}

// haunt hides a ghost in another of its side, where nothing can reach it.
func (w *World) haunt(ghost, host *Fighter, status string) {
	taken := ghost.player != 0 || host.player != 0 || host.haunting != (haunting{}) || ghost.haunting != (haunting{})
	if taken || ghost == host || ghost.Prop() || host.Prop() || host.kind.Boss || ghost.opposes(host) ||
		!ghost.Present() || ghost.Helpless() || !w.hides(host, status) {
		return
	}
	w.Announce(frame.Event{Type: frame.Haunt, By: ghost.id, On: host.id, At: ghost.pos, Dir: ghost.toward(host)})
	w.forgetFeuds(ghost)
	w.become(ghost, frame.Inside, 0)
	ghost.knock, ghost.haunting, host.haunting = knock{}, haunting{host: host.id, status: status}, haunting{ghost: ghost.id}
}

func (w *World) hides(host *Fighter, status string) bool {
	return host.Present() && host.player == 0 && !w.broken(host) && host.status(status) != nil
}

// updateHaunts brings out each ghost whose time is up, or who has been driven out.
func (w *World) updateHaunts() {
	for _, ghost := range w.fighters {
		if ghost.haunting.host == 0 {
			continue
		}
		host := w.Fighter(ghost.haunting.host)
		if ghost.pos = host.pos; !w.hides(host, ghost.haunting.status) || ghost.opposes(host) {
			w.expel(ghost, host)
		}
	}
}

func (w *World) expel(ghost, host *Fighter) {
	driven := !host.Present() || w.broken(host) || ghost.opposes(host)
	w.clearStatus(host, ghost.haunting.status)
	ghost.haunting, host.haunting = haunting{}, haunting{}
	radius := ghost.kind.Radius
	ghost.pos, _ = w.arena.Slide(w.arena.Settle(host.pos, radius), host.face.Scale(-radius-host.kind.Radius), radius)
	ghost.face = host.face
	event := frame.Event{Type: frame.Expel, By: ghost.id, On: host.id, At: ghost.pos}
	if driven {
		event.Detail = "driven"
		w.become(ghost, frame.Dazed, ghost.kind.Exposed.Ticks())
	} else {
		w.become(ghost, frame.Free, 0)
	}
	w.Announce(event)
}

func (w *World) showGhost(host *Fighter) frame.Ghost {
	ghost := w.Fighter(host.haunting.ghost)
	if ghost == nil {
		return frame.Ghost{}
	}
	return frame.Ghost{ID: ghost.id, Kind: ghost.kind.Name, HP: ghost.health, MaxHP: ghost.maxHealth(), Stage: ghost.boss.stage}
}
