package browser

import (
	"context"
	"errors"
	"syscall/js"
	"time"

	"github.com/aperturerobotics/go-indexeddb/idb"
	"github.com/hack-pad/safejs"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/store"
)

// The database has one object store, whose values are {text, order}, and more for a long text. A release
// that raised its version would shut out the tabs of this one.
const (
	databaseName    = "sanqi"
	databaseVersion = 1
	tableName       = "rows"
	orderField      = "order" // and the name of its index
)

// How long IndexedDB may take: to open and to answer, which the page waits for, and to finish writing.
const patienceToOpen, patience, patienceToCommit = 4 * time.Second, 8 * time.Second, 30 * time.Second

var errNoAnswer = errors.New("the database has not answered")

// database implements store.Backend.
type database struct {
	written    func()      // tells the other tabs that a document has changed
	connection *connection // nil until it is needed, and after it has failed
	stalled    bool        // it has not answered in time, and still has not
}

// use runs f in a transaction. If that fails, it tries once more on a new connection: a browser
// may close one, as when the site's data is cleared, and Safari may lose one without a word.
func (d *database) use(mode idb.TransactionMode, f func(context.Context, *idb.ObjectStore)) error {
	if d.stalled {
		return errNoAnswer
	}
	err := d.try(mode, f)
	if err != nil && !errors.Is(err, errNoAnswer) {
		err = d.try(mode, f)
	}
	if errors.Is(err, errNoAnswer) || errors.Is(err, errNotOpened) {
		d.stall()
	}
	return err
}

// try runs f in a transaction. If a must in f fails, it gives up both that and the connection.
func (d *database) try(mode idb.TransactionMode, f func(context.Context, *idb.ObjectStore)) error {
	if d.connection == nil {
		d.connection = connect()
	}
	c := d.connection
	tx, err := c.begin(mode)
	if err == nil {
		err = run(tx, f)
	}
	if err != nil && d.connection == c {
		d.connection = nil
		go c.close()
	}
	return err
}

func run(tx *idb.Transaction, f func(context.Context, *idb.ObjectStore)) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	err := platform.Try(func() { f(ctx, must(tx.ObjectStore(tableName))) })
	if err == nil {
		return nil
	}
	_ = tx.Abort() // it may have ended already
	if ctx.Err() != nil {
		return errNoAnswer
	}
	return err
}

// stall makes every call fail at once, until a new connection gets an answer.
func (d *database) stall() {
	if d.stalled {
		return
	}
	d.stalled = true
	probe := func(ctx context.Context, table *idb.ObjectStore) { read(ctx, table, []string{""}) }
	go func() {
		for d.stalled {
			err := d.try(idb.TransactionReadOnly, probe)
			d.stalled = errors.Is(err, errNoAnswer) || errors.Is(err, errNotOpened)
		}
	}()
}

func (d *database) Read(keys []string) (texts []string, err error) {
	err = d.use(idb.TransactionReadOnly, func(ctx context.Context, table *idb.ObjectStore) { texts = read(ctx, table, keys) })
	return texts, err
}

func read(ctx context.Context, table *idb.ObjectStore, keys []string) []string {
	requests := make([]*idb.Request, len(keys))
	for i, key := range keys {
		requests[i] = must(table.Get(value(key)))
	}
	if len(requests) > 0 {
		must(requests[len(requests)-1].Await(ctx)) // they are answered in order
	}
	texts := make([]string, len(keys))
	for i, request := range requests {
		if found := safejs.Unsafe(must(request.Result())); found.Truthy() {
			texts[i] = wholeText(table, keys[i], found)
		}
	}
	return texts
}

func (d *database) List(prefix string) (keys []string, err error) {
	err = d.use(idb.TransactionReadOnly, func(ctx context.Context, table *idb.ObjectStore) {
		within := must(idb.NewKeyRangeBound(value(prefix), value(prefix+"\uffff"), false, false))
		for _, key := range must(must(must(table.Index(orderField)).GetAllKeysRange(within, 0)).Await(ctx)) {
			keys = append(keys, must(key.String()))
		}
	})
	return keys, err
}

func (d *database) Change(keys []string, decide func([]string) []store.Row) error {
	return d.use(idb.TransactionReadWrite, func(ctx context.Context, table *idb.ObjectStore) {
		rows := decide(read(ctx, table, keys))
		for _, r := range rows {
			write(table, r)
		}
		awaitCommit(table)
		if len(keys) > 0 && len(rows) > 0 { // only documents are read first
			d.written()
		}
	})
}

func write(table *idb.ObjectStore, r store.Row) {
	fields := map[string]any{"text": r.Text}
	if r.Order != "" {
		fields[orderField] = r.Order
	}
	if r.MayBeLong {
		deletePieces(table, r.Key)
		putPieces(table, r.Key, r.Text, fields)
	}
	if r.Text == "" {
		must(table.Delete(value(r.Key)))
	} else {
		must(table.PutKey(value(r.Key), value(fields)))
	}
}

// awaitCommit stands in for the library's Transaction.Await, which takes an abort
// without a cause for success and never frees its listeners. Only a cursor's
// request gives access to the transaction itself.
func awaitCommit(table *idb.ObjectStore) {
	tx := safejs.Unsafe(must(table.OpenKeyCursorKey(value(""), idb.CursorNext)).Unwrap()).Get("transaction")
	ended := make(chan string, 1)
	listener := js.FuncOf(func(_ js.Value, event []js.Value) any {
		ended <- event[0].Get("type").String()
		return nil
	})
	defer listener.Release()
	for _, handler := range []string{"oncomplete", "onabort"} {
		tx.Set(handler, listener)
		defer tx.Set(handler, nil)
	}
	select {
	case how := <-ended:
		if how == "abort" {
			panic(errors.New("the transaction was aborted"))
		}
	case <-time.After(patienceToCommit):
		panic(context.DeadlineExceeded)
	}
}

func value(v any) safejs.Value { return safejs.Safe(js.ValueOf(v)) }

// must panics with err, for platform.Try to catch, as syscall/js does with an exception.
func must[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}
