package i18n_test

import (
	"errors"
	"fmt"
	"testing"

	"sanqi/app/i18n"
	"sanqi/rules/diag"
)

func ExampleLang_Explain() {
	err := diag.New("tomek.several-t", 2).At(3, 1)
	fmt.Println(i18n.English.Explain(err))
	fmt.Println(i18n.Chinese.Explain(err))
	// Output:
	// Line 3, column 1: The board has 2 Ts; at most one is allowed.
	// 第 3 行第 1 列：棋盘上有 2 个 T，最多只能有一个。
}

func TestMatch(t *testing.T) {
	for want, cases := range map[i18n.Lang][][]string{
		i18n.Chinese:            {{"zh"}, {"zh-Hans-HK"}, {"zh-SG", "zh-TW"}, {"zh_CN.UTF-8"}, {"", "fr", "zh-CN", "en"}},
		i18n.TraditionalChinese: {{"ZH-tw"}, {"zh-HK", "zh"}, {"zh-Hant-CN"}, {"zh_MO.UTF-8"}, {"fr", "yue-HK"}},
		i18n.English:            {nil, {"C"}, {"zha"}, {"en-GB", "zh"}},
	} {
		for _, tags := range cases {
			if got := i18n.Match(tags...); got != want {
				t.Errorf("%q: got %s, want %s", tags, got, want)
			}
		}
	}
}

func TestArguments(t *testing.T) {
	en := i18n.English
	for got, want := range map[string]string{
		i18n.Chinese.T("play.to-move", "X 方"):             "轮到 X 方",
		i18n.Chinese.T("play.to-move", "黑方"):              "轮到黑方",
		en.T("games.moves", 1):                            "1 move",
		en.T("games.moves", 2):                            "2 moves",
		en.T("games.versus", "{2}", "name.junqi"):         "{2} – name.junqi", // users' text stays text
		en.T("games.versus", diag.Term("name.junqi"), 1):  "Junqi – 1",
		en.T("saved.broken-link", errors.New("as it is")): "This link is broken. as it is",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
