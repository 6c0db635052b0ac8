package mygames

import (
	"io"
	"path"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
	"sanqi/rules/progress"
)

// backup stands below the games, or beside them. While storage fails it comes first.
func (s *Screen) backup() app.UI {
	return app.Section().Class("backup stack").TabIndex(-1).Body(app.H2().Text(s.L.T("games.backup")), s.backupButtons(), s.keeping(), s.backupAsText())
}

// wayToBackup leads past a long list.
func (s *Screen) wayToBackup() app.UI {
	const shortList = 3
	return ui.When(len(s.c.shown()) > shortList, func() app.UI {
		icon := ui.IconDown
		if app.IsClient && platform.ClearsAfterAWeek() {
			icon = ui.IconWarning
		}
		return &ui.Button{Label: s.L.T("games.backup"), Icon: icon, Action: "to-backup", OnClick: func(app.Context) {
			s.JSValue().Call("querySelector", ".backup").Call("scrollIntoView")
			ui.Focus(".backup")
		}}
	})
}

// showOutcome goes to the top, where the screen tells of a problem or an import, if there is any.
func (s *Screen) showOutcome() {
	if s.c.problem != nil || s.c.added != nil {
		s.ctx.Defer(func(app.Context) { ui.ScrollToTop() })
	}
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
	if text := s.c.BackupText(); text != "" {
		ui.Copy(ctx, s.L, text)
	}
	s.showOutcome()
}

func (s *Screen) importText(ctx app.Context) {
	s.importFile(ctx, platform.TextFile("", platform.AnyType, s.JSValue().Call("querySelector", "textarea").Get("value").String()))
}

func (s *Screen) importStatus() app.UI {
	switch {
	case s.c.added != nil && store.SaveError() != nil:
		return ui.Slot(ui.Notice(ui.Info, s.L.T("games.imported-unsaved")))
	case s.c.added != nil && *s.c.added == 0:
		return ui.Slot(ui.Notice(ui.Info, s.L.T("games.imported-nothing")))
	case s.c.added != nil:
		return ui.Slot(ui.Notice(ui.Info, s.L.T("games.imported", *s.c.added)))
	}
	return ui.Slot()
}

func (s *Screen) export(_ app.Context, deliver ui.Deliver) {
	var parts []*platform.FileWriter
	names := s.c.Backup(time.Now(), func() io.Writer {
		parts = append(parts, new(platform.FileWriter))
		return parts[len(parts)-1]
	})
	var files []platform.File
	for i, name := range names {
		files = append(files, parts[i].File(name, "application/json"))
	}
	if len(files) > 0 {
		deliver(files...)
	}
	s.showOutcome()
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
	read := func(report progress.Func) ([]byte, error) {
		return file.ReadChecked(store.BackupStart, store.CheckBackup, report)
	}
	s.ctx.Dispatch(func(app.Context) {
		s.c.Import(file, read, encoding, func() bool { return screen.OpenFile(s.Games, file) })
		s.persistent = platform.Persistent()
		s.showOutcome()
	})
}
