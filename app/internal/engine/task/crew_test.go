package task

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sanqi/app/internal/engine/job"
)

// echoes returns a crew whose helpers answer with their Part, the latest request first, and a log of who got what.
func echoes(cores int) (*Crew, *[]string) {
	var log []string
	var replies []job.Forward
	return &Crew{
		Cores: cores,
		Do: func(r job.Request, progress func(string)) (string, error) {
			log = append(log, "here:"+r.Part)
			progress("half")
			if r.Part == "bad" {
				return "", errors.New("bad")
			}
			return r.Part, nil
		},
		Send: func(f job.Forward) {
			r, _ := job.ParseRequest(f.Message)
			log = append(log, fmt.Sprint(f.Helper, ":", r.Part))
			last := job.Reply{Stage: job.Done, Text: r.Part}
			if r.Part == "bad" || r.Cores != 0 {
				last.Stage = job.Failed
			}
			replies = append(replies, job.Forward{Helper: f.Helper, Message: last.String()}, job.Forward{Helper: f.Helper, Message: "~half"})
		},
		Receive: func() job.Forward {
			f := replies[len(replies)-1]
			replies = replies[:len(replies)-1]
			return f
		},
	}, &log
}

func TestEachPartIsDoneOnceByAFreeHelperAndTheDearestFirst(t *testing.T) {
	for cores, want := range map[int]string{1: "[here:d here:a here:b here:c here:e here:f]", 2: "[5:d 0:a 0:b 0:c 5:e 5:f]"} {
		crew, log := echoes(cores)
		var heard []string
		var give func(name string, helper int)
		give = func(name string, helper int) {
			crew.Give(Part{
				Request: job.Request{Part: name, Cores: cores}, Helper: helper, Cost: strings.Count(name, "d"),
				OnProgress: func(text string) { heard = append(heard, name+text) },
				OnDone: func(answer string) error {
					if answer != name || !slices.Contains(heard, name+"half") {
						t.Errorf("%s got %q after %v", name, answer, heard)
					}
					if name == "e" {
						give("f", 5)
					}
					return nil
				},
			})
		}
		for _, name := range []string{"a", "b", "c"} {
			give(name, AnyHelper)
		}
		give("d", 5)
		give("e", 5)
		if err := crew.Wait(); err != nil || fmt.Sprint(*log) != want || len(heard) != 6 {
			t.Errorf("%d cores: %v, %v, %v, want %s", cores, *log, heard, err, want)
		}
	}
}

func TestAPartThatFailsEndsTheWait(t *testing.T) {
	for cores := 1; cores <= 2; cores++ {
		crew, _ := echoes(cores)
		crew.Give(Part{Request: job.Request{Part: "bad"}, Helper: AnyHelper})
		if err := crew.Wait(); err == nil || err.Error() != "bad" {
			t.Errorf("%d cores: %v", cores, err)
		}
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add("1 -2\nsome\ntext")
	f.Fuzz(func(t *testing.T, packed string) {
		var a, b, c, d int
		text, err := Unpack(packed, &a, &b)
		if err != nil {
			return
		}
		if again, err := Unpack(Pack(text, a, b), &c, &d); err != nil || again != text || a != c || b != d {
			t.Errorf("%q came back as %d %d %q, %v", packed, c, d, again, err)
		}
	})
}
