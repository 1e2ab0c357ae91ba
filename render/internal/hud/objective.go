package hud

import (
	"fmt"
	"strings"

	"outnumbered/combat/frame"
	"outnumbered/data"
	"outnumbered/render/internal/indicator"
	"outnumbered/render/internal/paint"
	"outnumbered/render/internal/scene"
)

// task is an objective in words.
type task struct{ order, how, met, failed string }

// taskOf returns the zero task for an objective that it does not know.
func taskOf(kind string, t *data.Tuning) task {
	name := func(kind string) string {
		return "the " + strings.TrimPrefix(strings.ToLower(t.Card("enemy."+kind).Title), "the ")
	}
	switch data.Objective(kind) {
	case data.Hunt:
		who := name(t.Objectives.Runner)
		return task{"Hunt " + who, "Beat it before it escapes.", "You caught " + who + ".", "It got away."}
	case data.Survive:
		return task{"Hold out", "Last until the time is up. Each one you beat takes time off.", "You held out.", "You did not hold out."}
	case data.Protect:
		who := name(t.Objectives.Protect)
		return task{"Protect " + who, "Keep it standing through every wave.", "You kept " + who + " standing.", "You lost " + who + "."}
	case data.Capture:
		return task{"Take the ground", "Stand in the blue ring until it fills.", "The ground is yours.", "The ground is lost."}
	}
	return task{}
}

// objective is what the HUD remembers of one.
type objective struct {
	task
	kind   string
	tuning *data.Tuning
}

// observe takes in a tick, and returns any news of the objective.
func (ob *objective) observe(f *frame.Frame, t *data.Tuning) (news message) {
	o := &f.Objective
	if ob.kind != o.Type || ob.tuning != t {
		*ob = objective{taskOf(o.Type, t), o.Type, t}
	}
	if ob.order == "" {
		return news
	}
	tell := func(title, sentence string, c paint.Colour) {
		news = newMessage(f.Tick, strings.ToUpper(title), sentence, c)
	}
	if f.Tick <= 1 && o.Open() {
		tell(ob.order, ob.how, indicator.GoalColour)
	}
	for i := range f.Events {
		switch e := &f.Events[i]; {
		case e.Type == frame.Enter && e.By == o.Target && ob.kind == string(data.Hunt):
			tell("It is here", "Catch it before it runs.", indicator.GoalColour)
		case e.Type != frame.Goal:
		case e.Detail == "flees":
			tell("It is running", "Cut it off.", indicator.GoalColour)
		case e.Detail == "taken":
			tell(fmt.Sprintf("%d of %d taken", o.Taken, o.Goals), "On to the next ring.", indicator.GoalColour)
		case e.Detail == string(frame.Met):
			tell("Objective met", ob.met, paint.Healing)
		case e.Detail == string(frame.Failed):
			tell("Objective failed", ob.failed+" Clear the floor.", paint.Ember)
		}
	}
	return news
}

// standing is how an objective stands: a few words, a figure and a bar.
type standing struct {
	words, figure string
	bar           float64
	colour        paint.Colour
}

func clock(ticks int) string {
	seconds := indicator.Seconds(ticks)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func standingOf(f *frame.Frame, target *scene.Actor) standing {
	o, blue := &f.Objective, indicator.GoalColour
	switch kind := data.Objective(o.Type); {
	case o.Result == frame.Met:
		return standing{"MET", "", 1, paint.Healing}
	case o.Result != "":
		return standing{"FAILED", "", 0, paint.Ember}
	case kind == data.Hunt && o.Target == 0:
		return standing{"NOT HERE YET", "", 1, paint.Muted}
	case kind == data.Hunt && o.Fleeing:
		return standing{"IT IS RUNNING", "", 0, paint.Ember}
	case kind == data.Hunt:
		return standing{"IT RUNS IN", clock(o.Left), 1 - o.Progress, blue}
	case kind == data.Survive:
		return standing{"TIME LEFT", clock(o.Left), 1 - o.Progress, blue}
	case kind == data.Protect:
		s := standing{waveLabel(f), fmt.Sprintf("%.0f%%", max(100*(1-o.Progress), 1)), 1 - o.Progress, blue}
		if indicator.UnderAttack(target) {
			s.words, s.colour = "UNDER ATTACK", paint.Ember
		}
		return s
	}
	s := standing{"GO TO THE RING", fmt.Sprintf("%d OF %d", o.Taken+1, o.Goals), o.Progress, blue}
	if o.Held && o.Contested {
		s.words, s.colour = "CONTESTED", paint.White
	} else if o.Held {
		s.words = "TAKING"
	}
	return s
}

// objectiveBox is where the count of waves would be.
func (p page) objectiveBox(route paint.Box) paint.Box {
	box := p.wavesBox(route)
	return boxAt(box.Lo.X, box.Lo.Y, p.sized(250, 190), p.sized(58, 47))
}

func (p page) objective(ob *objective, box paint.Box) {
	if box == nowhere {
		return
	}
	s, x, width := standingOf(p.Frame, p.Actor(p.Frame.Objective.Target)), box.Lo.X, box.Size().X
	if p.Frame.Objective.Result == frame.Failed && p.foesLeft() > 0 {
		s.figure = fmt.Sprint(p.foesLeft(), " LEFT")
	}
	size, order := p.sized(19, 15), strings.ToUpper(ob.order)
	y, indent := box.Lo.Y+size/2+1, size+5
	p.Disc(p.at(x+size/2, y), 0.62*size*p.point, paint.Ink)
	p.Icon(scene.Icon(ob.kind), p.at(x+size/2, y), size/2*p.point, s.colour)
	size = shrunk(order, size, width-indent-1)
	p.write(display(size).Elide(order, width-indent), x+indent, y, size, paint.Left, paint.White)
	p.meter(x+3, box.Lo.Y+p.sized(26, 21), width-5, p.sized(8, 6), share(s.bar), s.colour)
	y = box.Hi.Y - p.sized(10, 8)
	room := width - p.write(s.figure, x+width, y, p.sized(19, 15), paint.Right, paint.White) - gap
	size = shrunk(s.words, p.sized(15, smallPrint), room-1)
	p.write(display(size).Elide(s.words, room), x, y, size, paint.Left, s.colour)
}
