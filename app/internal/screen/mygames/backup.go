package mygames

import (
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"sanqi/app/internal/platform"
	"sanqi/app/internal/screen"
	"sanqi/app/internal/store"
	"sanqi/app/internal/ui"
)

// backup is how the import of backup files stands.
type backup struct {
	importing int              // how many are being imported
	added     *int             // how many documents the last one added
	fault     screen.FileFault // of the last file, if that was a game's record and no backup
}

func (s *Screen) backupButtons() app.UI {
	return ui.Row(
		&ui.Button{Label: s.L.T("games.export"), Icon: ui.IconDownload, Action: "export-all", OnClick: s.export},
		&ui.FileButton{Name: "backup", Label: s.L.T("games.import"), OnFile: s.importFile},
	).Class("even")
}

func (s *Screen) importStatus() app.UI {
	switch {
	case s.backup.importing > 0:
		return ui.Slot(app.P().Class("muted").Text(s.L.T("games.importing")))
	case s.backup.added != nil && store.SaveError() != nil:
		return ui.Slot(ui.Notice(ui.Info, s.L.T("games.imported-unsaved")))
	case s.backup.added != nil:
		return ui.Slot(ui.Notice(ui.Info, s.L.T("games.imported", *s.backup.added)))
	}
	return ui.Slot()
}

func (s *Screen) export(app.Context) {
	files, err := store.Export()
	s.problem = err
	for i, file := range files {
		name := "sanqi-backup-" + time.Now().Format(time.DateOnly)
		if len(files) > 1 {
			name += fmt.Sprintf("-%d-of-%d", i+1, len(files))
		}
		platform.Download(name+".json", "application/json", file)
	}
}

func (s *Screen) importFile(_ app.Context, file platform.File) {
	s.problem, s.backup = nil, backup{importing: s.backup.importing + 1}
	if g := screen.GameOfFile(s.Games, file.Name()); g != nil {
		screen.OpenFile(s.ctx, g, file, func(fault screen.FileFault) { s.backup.importing, s.backup.fault = s.backup.importing-1, fault })
		return
	}
	go func() {
		added, err := readBackup(file)
		s.ctx.Dispatch(func(app.Context) {
			if s.backup.importing, s.problem = s.backup.importing-1, err; err == nil {
				s.backup.added = &added
			}
			s.refresh()
		})
	}()
}

func readBackup(file platform.File) (added int, err error) {
	data, err := file.Read(store.MaxBackup)
	if err != nil {
		return 0, err
	}
	return store.Import(data)
}

func (s *Screen) drop(ctx app.Context, e app.Event) {
	if file, ok := ui.DroppedFile(e); ok {
		s.importFile(ctx, file)
	}
}
