package main

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"
)

// errand is a request that is sent over and over until some time.
type errand struct {
	url, path string
	body      []byte
	until     time.Time
}

// sender is how a client behaves.
type sender func(ctx context.Context, e errand) (answer, error)

// posting is an ordinary client. Told that the server is busy, it tries again a hundred times sooner than asked.
func posting(ctx context.Context, e errand) (answer, error) {
	got, err := post(ctx, e.url+e.path, e.body)
	if got.status == http.StatusServiceUnavailable {
		time.Sleep(10 * time.Millisecond)
	}
	return got, err
}

// announcing promises a body of some length, sends only its start, and waits for the answer.
func announcing(length int) sender {
	return func(ctx context.Context, e errand) (answer, error) {
		got, err := e.byHand(ctx, length, time.Now())
		time.Sleep(time.Second) // or refused clients would use up the machine's ports
		return got, err
	}
}

// notReading sends a whole request, and leaves the answer unread until the end.
func notReading(ctx context.Context, e errand) (answer, error) {
	return e.byHand(ctx, len(e.body), e.until)
}

// byHand sends the body under a stated length, and from some time on reads the answer's status.
func (e errand) byHand(ctx context.Context, length int, from time.Time) (answer, error) {
	began := time.Now()
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", strings.TrimPrefix(e.url, "http://"))
	if err != nil {
		return answer{}, err
	}
	defer conn.Close()
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetReadBuffer(4 << 10) // or the kernel takes in an answer on the client's behalf
	}
	_ = conn.SetDeadline(from.Add(time.Minute))
	fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: referee\r\nContent-Length: %d\r\n\r\n%s", e.path, length, e.body)
	time.Sleep(time.Until(from))
	response, err := http.ReadResponse(bufio.NewReader(conn), nil) //nolint:bodyclose // closing it would read it
	if err != nil {
		return answer{}, err
	}
	return answer{status: response.StatusCode, took: time.Since(began)}, nil
}
