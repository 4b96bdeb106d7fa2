package program

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/gridlab/gridlab/internal/process"
)

// worker is a runtime that has started already, and gives each case fresh
// state without starting again. It is told a case's arguments in one line, runs
// it on the seat's files, and replies "CODE PEAK_BYTES", with a negative code
// for a signal. Any other reply means that the case needs a fresh process.
type worker struct {
	tree     *process.Tree
	requests *os.File
	replies  *os.File
	lines    *bufio.Reader
}

// warmTime is as long as a warm run may take. A slower case gains nothing from
// a warm start, so it is run again cold: then no time-out, and no warning about
// speed, ever rests on a warm run.
const warmTime = 500 * time.Millisecond

// runWarm reports false if the job must be run cold instead.
func (s *seat) runWarm(ctx context.Context, job Job) (result Result, ok bool, err error) {
	if err := s.prepare(job); err != nil {
		return Result{}, false, err
	}
	if s.worker == nil && !s.startWorker(ctx) {
		return Result{}, false, ctx.Err()
	}
	hurried, started := job, time.Now()
	hurried.Time = min(job.Time, warmTime)
	reply, status := s.ask(ctx, hurried, strings.Join(job.Args, " ")+"\n")
	var exit process.Exit
	if _, err := fmt.Sscan(reply, &exit.Code, &exit.Memory); err != nil || status != Finished {
		s.retireWorker()
		// A limit shorter than warmTime comes only from a shrinker in a hurry.
		if status == TimedOut && job.Time < warmTime && ctx.Err() == nil {
			return Result{Status: TimedOut, Time: job.Time, Warm: true}, true, nil
		}
		return Result{}, false, ctx.Err()
	}
	if exit.Code < 0 {
		exit.Signal = process.SignalName(-exit.Code)
	}
	result = s.collect(job, Finished, exit)
	result.Time, result.Warm = time.Since(started), true
	return result, true, nil
}

// ask sends a request, and watches the worker until its reply.
func (s *seat) ask(ctx context.Context, job Job, request string) (string, Status) {
	w, done := s.worker, make(chan struct{})
	var reply string
	go func() {
		defer close(done)
		// If either fails, the worker is gone and the reply is empty.
		_, _ = w.requests.WriteString(request)
		reply, _ = w.lines.ReadString('\n')
	}()
	status := s.watch(ctx, job, w.tree, done)
	if status != Finished {
		w.tree.Kill()
		<-done
	}
	return reply, status
}

func (s *seat) startWorker(ctx context.Context) bool {
	stdin, requests, err1 := os.Pipe()
	replies, stdout, err2 := os.Pipe()
	command := s.command(s.warm)
	command.Stdin, command.Stdout = stdin, stdout
	tree, err := (*process.Tree)(nil), errors.Join(err1, err2)
	if err == nil {
		tree, err = process.Start(command, s.stack())
	}
	stdin.Close()
	stdout.Close()
	s.worker = &worker{tree, requests, replies, bufio.NewReader(replies)}
	if err == nil {
		if reply, _ := s.ask(ctx, Job{Time: 10 * time.Second}, ""); strings.TrimSpace(reply) == "ready" {
			return true
		}
	}
	s.retireWorker()
	if ctx.Err() == nil {
		s.GoCold()
	}
	return false
}

func (s *seat) retireWorker() {
	if w := s.worker; w != nil {
		if w.tree != nil {
			w.tree.Kill()
		}
		w.requests.Close()
		w.replies.Close()
		s.worker = nil
	}
}
