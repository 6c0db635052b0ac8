package playing

import (
	"os"
	"testing"

	"sanqi/app/i18n"
)

func TestMain(m *testing.M) {
	i18n.AddMessages(os.DirFS(".."))
	m.Run()
}
