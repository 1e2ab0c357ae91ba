package tune

import (
	"math"
	"slices"
)

// matrix is the lower half of a symmetric or triangular matrix.
type matrix []row

// row leaves out the zeros with which it starts, and ends at the diagonal.
type row struct {
	from  int
	cells []float64
}

func (r row) diagonal() *float64 { return &r.cells[len(r.cells)-1] }

// before returns the cells that lie left of the diagonal.
func (r row) before() []float64 { return r.cells[:len(r.cells)-1] }

// dot reads as much of b as a is long.
func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for i, x := range a {
		sum += x * b[i]
	}
	return sum
}

// addTo adds a multiple of as much of b as a is long.
func addTo(a, b []float64, times float64) {
	b = b[:len(a)]
	for i := range a {
		a[i] += times * b[i]
	}
}

// factor replaces a positive definite matrix with the L for which it is L Lᵀ.
func (m matrix) factor(yield func() error) error {
	for i, r := range m {
		for j := r.from; j < i; j++ {
			from := max(r.from, m[j].from)
			done := dot(r.cells[from-r.from:j-r.from], m[j].cells[from-m[j].from:])
			r.cells[j-r.from] = (r.cells[j-r.from] - done) / *m[j].diagonal()
		}
		*r.diagonal() = math.Sqrt(*r.diagonal() - dot(r.before(), r.cells))
		if err := yield(); err != nil {
			return err
		}
	}
	return nil
}

// solveLower replaces b with the x for which L x = b.
func (m matrix) solveLower(b []float64) {
	for i, r := range m {
		b[i] = (b[i] - dot(r.before(), b[r.from:])) / *r.diagonal()
	}
}

// solveUpper replaces b with the x for which Lᵀ x = b.
func (m matrix) solveUpper(b []float64) {
	for i, r := range slices.Backward(m) {
		b[i] /= *r.diagonal()
		addTo(b[r.from:i], r.cells, -b[i])
	}
}
