package main

import (
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
	"time"
)

// relayPath is where the page looks for its relay, and where a relay answers.
const relayPath = "/mqtt"

// withRelay passes relayPath on to the relay at a host:port, and leaves all else to the site.
func withRelay(site http.Handler, relay string) http.Handler {
	dialer := &net.Dialer{Timeout: 3 * time.Second}
	proxy := &httputil.ReverseProxy{
		Rewrite:   func(r *httputil.ProxyRequest) { r.SetURL(&url.URL{Scheme: "http", Host: relay}) },
		Transport: &http.Transport{DialContext: dialer.DialContext, ResponseHeaderTimeout: 10 * time.Second},
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) {
			http.Error(w, "502 the relay does not answer", http.StatusBadGateway)
		},
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == relayPath {
			proxy.ServeHTTP(w, r)
			return
		}
		site.ServeHTTP(w, r)
	})
}

func isHostAndPort(text string) bool {
	u, err := url.Parse("http://" + text)
	return err == nil && u.Host == text && u.Port() != ""
}
