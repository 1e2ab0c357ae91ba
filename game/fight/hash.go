package fight

import (
	"fmt"
	"math"
	"reflect"
	"sync"

	"outnumbered/data"
)

// Hash sums up the whole state of the fight, brains and generator included, as
// 16 hex digits. Equal fights have equal hashes on every platform, though not
// in every release.
func (f *Fight) Hash() string {
	h := digest(14695981039346656037)
	h.add(reflect.ValueOf(f))
	return fmt.Sprintf("%016x", uint64(h))
}

// digest walks the state by reflection, so that a new field cannot be forgotten.
type digest uint64

func (h *digest) mix(word uint64) {
	x := (uint64(*h) ^ word) * 0x9e3779b97f4a7c15
	*h = digest(x ^ x>>29)
}

var dataPackage = reflect.TypeFor[data.Move]().PkgPath()

func (h *digest) add(v reflect.Value) {
	switch v.Kind() {
	case reflect.Bool:
		if h.mix(0); v.Bool() {
			h.mix(1)
		}
	case reflect.Int:
		h.mix(uint64(v.Int()))
	case reflect.Uint8, reflect.Uint64:
		h.mix(v.Uint())
	case reflect.Float64:
		h.mix(math.Float64bits(v.Float()))
	case reflect.String:
		h.mix(uint64(v.Len()))
		for _, c := range v.String() {
			h.mix(uint64(c))
		}
	case reflect.Slice, reflect.Array:
		h.mix(uint64(v.Len()))
		for i := range v.Len() {
			h.add(v.Index(i))
		}
	case reflect.Struct:
		for _, i := range hashedFields(v.Type()) {
			h.add(v.Field(i))
		}
	case reflect.Pointer:
		switch {
		case v.IsNil():
			h.mix(0)
		case v.Type().Elem().PkgPath() == dataPackage:
			h.add(v.Elem().Field(0)) // a kind or a move is an input, so its name will do
		default:
			h.add(v.Elem())
		}
	default:
		panic("fight: state that cannot be hashed: " + v.Type().String())
	}
}

var fieldsOf sync.Map // from a struct's type to the result of hashedFields

func hashedFields(t reflect.Type) []int {
	if known, ok := fieldsOf.Load(t); ok {
		return known.([]int)
	}
	var fields []int
	for f := range t.Fields() {
		if f.Tag.Get("hash") != "-" {
			fields = append(fields, f.Index[0])
		}
	}
	fieldsOf.Store(t, fields)
	return fields
}
