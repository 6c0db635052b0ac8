package mygames

import (
	"errors"
	"fmt"
	"path"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/saved"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/screen/encodings"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/rules/charset"
	"sanqi/rules/diag"
)

// backup is how the import of backup files stands.
type backup struct {
	importing int            // how many are being imported
	added     *int           // how many documents the last one added
	unread    encodings.File // the last one, if it was refused and its encoding may be why
}

func (s *Screen) backupButtons() app.UI {
	return ui.Row(
		ui.Offer(s.L, platform.Text, &ui.Button{Label: s.L.T("games.export"), Icon: ui.IconDownload, Action: "export-all"}, s.export),
		&ui.FileButton{Name: "backup", Label: s.L.T("games.import"), OnFile: s.importFile},
	).Class("even")
}

// backupAsText serves a browser that can neither download nor share.
func (s *Screen) backupAsText() app.UI {
	return ui.Fold("backup-text", s.L.T("games.as-text"),
		app.P().Class("muted").Text(s.L.T("games.as-text-why")),
		&ui.Button{Label: s.L.T("games.copy"), Icon: ui.IconCopy, Action: "copy-backup", OnClick: s.copyBackup},
		app.Label().Class("field").Body(app.Span().Text(s.L.T("games.paste")), app.Textarea().Attr("name", "backup-text").Rows(2).Spellcheck(false)),
		&ui.Button{Label: s.L.T("games.import-text"), Action: "import-text", OnClick: s.importText},
	)
}

func (s *Screen) copyBackup(ctx app.Context) {
	files, err := store.Export()
	s.problem = err
	if len(files) > 1 {
		s.problem = diag.New("games.too-large-to-copy")
	} else if len(files) == 1 {
		ui.Copy(ctx, s.L, files[0])
	}
}

func (s *Screen) importText(ctx app.Context) {
	s.importFile(ctx, platform.TextFile("", platform.AnyType, s.JSValue().Call("querySelector", "textarea").Get("value").String()))
}

func (s *Screen) importStatus() app.UI {
	switch {
	case s.backup.importing > 0:
		return ui.Slot(app.P().Class("muted").Text(s.L.T("games.importing")))
	case s.backup.added != nil && store.SaveError() != nil:
		return ui.Slot(ui.Notice(ui.Info, s.L.T("games.imported-unsaved")))
	case s.backup.added != nil && *s.backup.added == 0:
		return ui.Slot(ui.Notice(ui.Info, s.L.T("games.imported-nothing")))
	case s.backup.added != nil:
		return ui.Slot(ui.Notice(ui.Info, s.L.T("games.imported", *s.backup.added)))
	}
	return ui.Slot()
}

func (s *Screen) export(_ app.Context, deliver ui.Deliver) {
	texts, err := store.Export()
	var files []platform.File
	for i, text := range texts {
		name := "sanqi-backup-" + time.Now().Format(time.DateOnly)
		if len(texts) > 1 {
			name += fmt.Sprintf("-%d-of-%d", i+1, len(texts))
		}
		files = append(files, platform.TextFile(name+".json", "application/json", text))
	}
	s.problem = err
	if len(files) > 0 {
		deliver(files...)
	}
}

// importFile takes a backup, or leads to the screen that opens a game's own file.
func (s *Screen) importFile(ctx app.Context, file platform.File) {
	mayBeBackup := strings.EqualFold(path.Ext(file.Name()), ".txt") // as a shared one is named
	if !mayBeBackup && screen.OpenFile(s.Games, file) {
		return
	}
	s.importIn(ctx, file, "")
}

// importIn takes a backup in the encoding that the user has chosen, or "".
func (s *Screen) importIn(_ app.Context, file platform.File, encoding string) {
	s.problem, s.backup = nil, backup{importing: s.backup.importing + 1}
	go func() {
		added := 0
		data, err := file.Read(store.MaxBackup)
		if err == nil {
			added, err = importBackup(data, encoding)
		}
		s.ctx.Dispatch(func(app.Context) {
			s.backup.importing--
			if errors.Is(err, diag.New("store.not-a-backup")) && screen.OpenFile(s.Games, file) {
				return
			}
			s.problem = err
			if err == nil {
				s.backup.added = &added
			} else {
				s.backup.unread = encodings.File{File: file, Sample: string(charset.Sample(data))}.After(err, errors.Is(err, diag.New("store.not-a-backup")))
			}
			s.refresh()
		})
	}()
}

func importBackup(data []byte, encoding string) (added int, err error) {
	if encoding != "" && len(data) <= store.MaxBackup {
		text, err := charset.Decode(data, encoding)
		if err != nil {
			return 0, err
		}
		data = []byte(text)
	}
	return saved.ImportBackup(data)
}
