// Package browser keeps the store's documents in IndexedDB, writes its queue in
// the background, and tells it what other tabs do.
package browser
