package trial

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"sanqi/cmd/sanqi/internal/build"
	"sanqi/rules/diag"
	"sanqi/rules/judge/suite"
)

// holdToOneVersion runs the first test again for a program that reads a file and answers on
// standard output, or the other way round. Each version of the problem offers only its own
// way in and out, so from here on the program is held to the one in which it answers.
// It returns the run that counts, and the cause of failure if the program needs both.
func (t *Trial) holdToOneVersion(ctx context.Context, first *Run) (*Run, *diag.Diagnostic, error) {
	files := t.Problem.Files
	if files.In == "" || first.usedFile != first.readStream || strings.TrimSpace(first.Output) == "" {
		return first, nil, nil
	}
	t.version = streamsOnly
	r, err := t.runTest(ctx, first.Test)
	switch {
	case err != nil || r.Output == first.Output:
		return r, nil, err
	case !first.usedFile:
		return r, diag.New("running.advice.file-to-screen", files.In, files.Out), nil
	}
	t.version = filesOnly
	r, err = t.runTest(ctx, first.Test)
	if err != nil || r.Output == first.Output {
		return r, nil, err
	}
	return r, diag.New("running.advice.keyboard-to-file", files.In, files.Out), nil
}

// pausePrompt matches the end of "Press any key to continue . . ." in any language.
var pausePrompt = regexp.MustCompile(`\. ?\. ?\.`)

// advice returns the mend for a failure that comes of how a program reads, writes or
// ends, and not of how it solves the problem. It is nil for any other failure.
func (t *Trial) advice(r *Run, all *results) *diag.Diagnostic {
	if all.mixedVersions != nil {
		return all.mixedVersions
	}
	habits := t.Program.Habits
	if r.Verdict == RunTimeError {
		if advice := build.CrashAdvice(string(r.Process.Stderr)); advice != nil {
			return advice
		}
	}
	if habits.Misreading != nil && all.passed == 0 {
		return habits.Misreading
	}
	if advice := t.fileAdvice(r, all); advice != nil {
		return advice
	}
	switch {
	case habits.Pause > 0 && pausePrompt.MatchString(r.Output):
		return diag.New("running.advice.pause", habits.Pause)
	case habits.UsesCrt > 0 && r.Verdict == FormatSlip:
		return diag.New("running.advice.crt", habits.UsesCrt)
	case habits.WaitsForKey > 0 && r.Verdict == TimeLimit:
		return diag.New("running.advice.waits-for-key", habits.WaitsForKey)
	}
	return nil
}

// fileAdvice is for a program that uses files of its own in place of the judge's.
func (t *Trial) fileAdvice(r *Run, all *results) *diag.Diagnostic {
	files, mentions := t.Problem.Files, t.Program.Habits.Files
	// own finds the file that the source reads or writes, unless it names the problem's too.
	own := func(writes bool, problems string) (build.Mention, bool) {
		i := slices.IndexFunc(mentions, func(m build.Mention) bool { return m.Writes == writes })
		if i < 0 || slices.ContainsFunc(mentions, func(m build.Mention) bool { return strings.TrimPrefix(m.Name, "./") == problems }) {
			return build.Mention{}, false
		}
		return mentions[i], true
	}
	if in, ok := own(false, files.In); ok && !r.readStream {
		return diag.New("running.advice.own-input", in.Line, in.Name, inputMend(files))
	}
	if all.passed > 0 || strings.TrimSpace(r.Output) != "" {
		return nil
	}
	if out, ok := own(true, files.Out); ok && (r.answered() || strings.Contains(string(r.Process.Stderr), out.Name)) {
		return diag.New("running.advice.own-output", out.Name, outputMend(files))
	}
	if r.otherFile != "" && r.answered() {
		return diag.New("running.advice.own-output", r.otherFile, outputMend(files))
	}
	return nil
}

func inputMend(files suite.Files) *diag.Diagnostic {
	if files.In == "" {
		return diag.New("running.mend.input")
	}
	return diag.New("running.mend.either", files.In, files.Out)
}

func outputMend(files suite.Files) *diag.Diagnostic {
	if files.Out == "" {
		return diag.New("running.mend.output")
	}
	return diag.New("running.mend.either", files.In, files.Out)
}
