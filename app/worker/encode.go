package worker

import (
	"encoding/hex"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"

	"sanqi/app/internal/engine/job"
	"sanqi/rules/charset/whole"
)

// tables holds the encodings that the page offers to write. Browsers can only read them.
var tables = map[string]encoding.Encoding{
	"gbk":          simplifiedchinese.GBK,
	"big5":         traditionalchinese.Big5,
	"shift_jis":    japanese.ShiftJIS,
	"euc-kr":       korean.EUCKR,
	"windows-1250": charmap.Windows1250,
	"windows-1251": charmap.Windows1251,
	"windows-1252": charmap.Windows1252,
	"windows-1257": charmap.Windows1257,
}

func encode(r job.Request) string {
	text, name := r.Encoding()
	table, ok := tables[name]
	if !ok {
		return job.Lacking + text
	}
	data, lacking := whole.Encode(text, table)
	if lacking != "" {
		return job.Lacking + lacking
	}
	return hex.EncodeToString(data)
}
