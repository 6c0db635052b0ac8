package encodings

import (
	"strings"
	"testing"

	"sanqi/app/i18n"
	"sanqi/app/internal/engine/job"
	"sanqi/app/internal/store"
	"sanqi/app/worker"
	"sanqi/rules/charset"
)

func TestTheLikelyEncodingFollowsTheLanguageUntilOneIsChosen(t *testing.T) {
	store.Use(store.Memory{})
	for _, c := range []struct {
		lang       i18n.Lang
		tags, want string
	}{
		{i18n.Chinese, "en-US", "gbk"},
		{i18n.TraditionalChinese, "zh-CN", "big5"},
		{i18n.English, "en-US zh-TW", "big5"},
		{i18n.English, "ru-RU en", "windows-1251"},
		{i18n.English, "ja", "shift_jis"},
		{i18n.English, "en-GB", "windows-1252"},
	} {
		if got := likely(c.lang, strings.Fields(c.tags)); got != c.want || ForWriting() != charset.UTF8 {
			t.Errorf("%s and %s: got %s, want %s", c.lang, c.tags, got, c.want)
		}
	}
	lastChoice.Set("euc-kr")
	if got := likely(i18n.Chinese, nil); got != "euc-kr" || ForWriting() != "euc-kr" {
		t.Errorf("after a choice: %s", got)
	}
}

func TestEveryOfferedEncodingIsKnownAndNamed(t *testing.T) {
	for _, encoding := range offered {
		key := "encoding." + encoding.name
		if _, err := charset.Decode(nil, encoding.name); err != nil || i18n.English.T(key) == key {
			t.Errorf("%s: %v", encoding.name, err)
		}
	}
}

func TestTheWorkerWritesEveryEncodingThatIsOffered(t *testing.T) {
	for _, encoding := range offered {
		if strings.HasPrefix(encoding.name, "utf-") {
			continue
		}
		worker.Handle(job.ToEncode("h8", encoding.name).String(), func(reply string) {
			if want := (job.Reply{Stage: job.Done, Text: "6838"}); reply != want.String() {
				t.Errorf("in %s it replies %q", encoding.name, reply)
			}
		})
	}
}
