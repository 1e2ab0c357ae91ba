package tune

import "math"

// A symmetric or triangular matrix is kept as the rows of its lower half.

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

// cholesky replaces a positive definite matrix with the L for which it is L Lᵀ.
func cholesky(m [][]float64) {
	for i, row := range m {
		for j := range i {
			row[j] = (row[j] - dot(row[:j], m[j])) / m[j][j]
		}
		row[i] = math.Sqrt(row[i] - dot(row[:i], row))
	}
}

// solveLower replaces b with the x for which L x = b.
func solveLower(l [][]float64, b []float64) {
	for i, row := range l {
		b[i] = (b[i] - dot(row[:i], b)) / row[i]
	}
}

// solveUpper replaces b with the x for which Lᵀ x = b.
func solveUpper(l [][]float64, b []float64) {
	for i := len(l) - 1; i >= 0; i-- {
		b[i] /= l[i][i]
		addTo(b[:i], l[i], -b[i])
	}
}
