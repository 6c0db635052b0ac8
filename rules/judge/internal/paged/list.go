// Package paged holds long lists without copying them as they grow.
package paged

const pageSize = 1 << 12

// A List is a slice that grows in pages. Millions of items then leave no
// outgrown copies behind, which matters where memory is never given back.
type List[T any] struct {
	pages [][]T
	len   int
}

// Len returns the number of items.
func (l *List[T]) Len() int { return l.len }

// At returns the item with index i. The pointer is good until the next Add.
func (l *List[T]) At(i int) *T { return &l.pages[uint(i)/pageSize][uint(i)%pageSize] }

// Add appends an item.
func (l *List[T]) Add(item T) {
	if l.len%pageSize == 0 {
		l.pages = append(l.pages, make([]T, 0, min(l.len, pageSize)))
	}
	page := &l.pages[len(l.pages)-1]
	*page = append(*page, item)
	l.len++
}
