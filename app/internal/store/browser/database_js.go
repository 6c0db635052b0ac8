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

// The database has one object store, whose values are {text, order}. A release
// that raised its version would shut out the tabs of this one.
const (
	databaseName    = "sanqi"
	databaseVersion = 1
	tableName       = "rows"
	orderField      = "order" // and the name of its index
)

// How long IndexedDB may take before it counts as blocked: to answer, which the
// page waits for, and to finish writing.
const patience, patienceToCommit = 8 * time.Second, 30 * time.Second

// database implements store.Backend.
type database struct {
	written    func()      // tells the other tabs that a document has changed
	connection *connection // nil until it is needed, and after it has failed
	stalled    bool        // it has not answered in time, and still has not
}

// A connection is one attempt to open the database.
type connection struct {
	done     chan struct{}
	deadline time.Time
	db       *idb.Database
	err      error
}

func connect() *connection {
	c := &connection{done: make(chan struct{}), deadline: time.Now().Add(patience)}
	go func() {
		defer close(c.done)
		c.err = platform.Try(func() {
			factory := must(idb.WrapFactory(js.Global().Get("Reflect").Call("get", js.Global(), "indexedDB")))
			// No deadline here: an upgrade that came after it would leave the database without its table.
			request := must(factory.Open(context.Background(), databaseName, databaseVersion, createTable))
			c.db = must(request.Await(context.Background()))
		})
	}()
	return c
}

func createTable(db *idb.Database, _, _ uint) error {
	table, err := db.CreateObjectStore(tableName, idb.ObjectStoreOptions{})
	if err == nil {
		_, err = table.CreateIndex(orderField, value(orderField), idb.IndexOptions{})
	}
	return err
}

// begin starts a transaction. A connection that has failed is made anew next
// time: a browser may close one, as when the site's data is cleared.
func (d *database) begin(mode idb.TransactionMode) (*idb.Transaction, error) {
	if d.stalled {
		return nil, context.DeadlineExceeded
	}
	if d.connection == nil {
		d.connection = connect()
	}
	c := d.connection
	if c.db == nil {
		select {
		case <-c.done:
		case <-time.After(time.Until(c.deadline)):
			return nil, context.DeadlineExceeded
		}
	}
	if c.err != nil {
		d.connection = nil
		return nil, c.err
	}
	tx, err := c.db.TransactionWithOptions(idb.TransactionOptions{Mode: mode, Durability: idb.DurabilityStrict}, tableName)
	if err != nil {
		d.connection = nil
		_ = c.db.Close()
	}
	return tx, err
}

// use runs f in a transaction, which it gives up if a must in f fails.
func (d *database) use(mode idb.TransactionMode, f func(context.Context, *idb.ObjectStore)) error {
	tx, err := d.begin(mode)
	if err != nil {
		if tx, err = d.begin(mode); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if err = platform.Try(func() { f(ctx, must(tx.ObjectStore(tableName))) }); err != nil {
		_ = tx.Abort() // it may have ended already
		if ctx.Err() != nil {
			d.stall()
		}
	}
	return err
}

// stall makes every call fail at once, until the database answers again.
func (d *database) stall() {
	tx, err := d.begin(idb.TransactionReadOnly)
	if err != nil {
		return
	}
	d.stalled = true
	go func() {
		_ = platform.Try(func() { read(context.Background(), must(tx.ObjectStore(tableName)), []string{""}) })
		d.stalled = false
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
			texts[i] = found.Get("text").String()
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
			switch {
			case r.Text == "":
				must(table.Delete(value(r.Key)))
			case r.Order == "":
				must(table.PutKey(value(r.Key), value(map[string]any{"text": r.Text})))
			default:
				must(table.PutKey(value(r.Key), value(map[string]any{"text": r.Text, orderField: r.Order})))
			}
		}
		if awaitCommit(table); len(keys) > 0 && len(rows) > 0 { // only documents are read first
			d.written()
		}
	})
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
