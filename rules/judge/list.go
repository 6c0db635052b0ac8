package judge

const pageSize = 1 << 12

// A list is a slice that grows in pages. Millions of items then leave no
// outgrown copies behind, which matters where memory is never given back.
type list[T any] struct {
	pages [][]T
	len   int
}

func (l *list[T]) at(i int) *T { return &l.pages[uint(i)/pageSize][uint(i)%pageSize] }

func (l *list[T]) add(item T) {
	if l.len%pageSize == 0 {
		l.pages = append(l.pages, make([]T, 0, min(l.len, pageSize)))
	}
	page := &l.pages[len(l.pages)-1]
	*page = append(*page, item)
	l.len++
}
