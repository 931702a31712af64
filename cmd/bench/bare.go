package main

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strconv"
)

// bare is the ceiling: net/http reading a body and writing fixed bytes.
type bare struct {
	Reply []byte `arg:"" type:"filecontent" help:"File that holds the answer to send."`
}

func (b bare) Run(ctx context.Context) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", loopback)
	if err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	fmt.Fprintf(os.Stderr, "listening on http://%s\n", listener.Addr())
	length := strconv.Itoa(len(b.Reply))
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { //nolint:gosec // timeouts would slow the yardstick
		_, _ = io.Copy(io.Discard, r.Body)
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Content-Length", length)
		_, _ = w.Write(b.Reply)
	}))
}
