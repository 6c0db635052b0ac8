package class

import (
	"cmp"
	"regexp"
	"strings"
	"time"
)

// sitePatterns match the names that course sites give. Their groups are the
// student's account, what the site calls the student, the time, and the file's own name.
var sitePatterns = []*regexp.Regexp{
	// Moodle: Zhang San_12345_assignsubmission_file_, as a folder or before a file's name.
	regexp.MustCompile(`^(?P<who>.*)_(?P<account>\d+)_assign(?:submission|feedback)_[a-z]+_?(?P<own>.*)$`),
	// Blackboard: Homework 1_zhangsan_attempt_2026-03-01-12-00-00_chess.c, and a receipt that ends in .txt after the time.
	regexp.MustCompile(`^.+_(?P<account>[^_]+)_(?:attempt|尝试|嘗試|Versuch|tentative|intento|poging)_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<own>.+)|\.txt)?$`),
	// Brightspace: 12345-678 - Zhang San - Mar 1, 2026 859 PM, as a folder or before " - chess.c".
	regexp.MustCompile(`^(?P<account>\d+)-\d+ - (?P<who>.+?) - (?P<time>.*?\d{4}.*?)(?: - (?P<own>.+))?$`),
	// Canvas: zhangsan_LATE_123_456_chess.c, and zhangsan123_question_45_678_chess.c from a quiz.
	regexp.MustCompile(`^(?P<who>[^\d_]+)(?P<account>\d+)_question_\d+_\d+_(?P<own>.+)$`),
	regexp.MustCompile(`^(?P<who>[^_\p{Lu}]+(?:_[a-z]+)*?)_(?:LATE_|late_)?(?P<account>\d{3,})_(?:\d{3,}_(?P<own>.+)|(?:text|link)\.html)$`),
}

// typedByHand matches what only looks like Canvas's: a year or a class, and then a student's number, as in hw_2026_26371234_张三.c.
var typedByHand = regexp.MustCompile(`^[^_]+_(20[1-4]\d_\d{7,}_|\d+_\d{8,}_\p{Han}{2,3}\.)`)

// identifyBySite reads a name that a course site has made.
func identifyBySite(name string) (identity, bool) {
	for _, pattern := range sitePatterns {
		match := pattern.FindStringSubmatch(name)
		if match == nil || typedByHand.MatchString(name) {
			continue
		}
		part := map[string]string{}
		for i, group := range pattern.SubexpNames() {
			part[group] = match[i]
		}
		id := identity{text: part["account"] + "/" + part["who"], account: part["account"], attempt: sortableTime(part["time"]), ownName: part["own"]}
		id.number, id.name = splitNumber(part["who"])
		inner := identifyByWords(stem(id.ownName), nil)
		if id.number == "" && inner.hasSureNumber() {
			id.number = inner.number
		}
		return id, true
	}
	return identity{}, false
}

// splitNumber takes any student number out of what a site calls a student.
func splitNumber(who string) (number, name string) {
	number = findNumber(who, nil)
	if number == "" {
		return "", who
	}
	return number, strings.Trim(strings.Replace(who, number, "", 1), " _-()（）")
}

var hourAndMinute = regexp.MustCompile(`(\d\d) ([AP]M)$`)

// sortableTime rewrites Brightspace's time in English. Blackboard's sorts as it is, and any other is left out.
func sortableTime(text string) string {
	blackboard, _ := time.Parse("2006-01-02-15-04-05", text)
	brightspace, _ := time.Parse("Jan 2, 2006 3:04 PM", hourAndMinute.ReplaceAllString(text, ":$1 $2"))
	if when := cmp.Or(blackboard, brightspace); !when.IsZero() {
		return when.Format(time.DateTime)
	}
	return ""
}

// receiptName matches the first line of Blackboard's receipt, which has the name that its paths lack.
var receiptName = regexp.MustCompile(`^(?:Name|名称|姓名|名稱)[:：] *(.+?) *\(`)

// nameOnReceipt returns the student's name if f is such a receipt.
func nameOnReceipt(f *file) string {
	if match := receiptName.FindStringSubmatch(f.text()); match != nil && f.identity.isFromSite() && f.identity.ownName == "" {
		return match[1]
	}
	return ""
}

// resubmitted matches the number that Canvas adds to a name that a student has used before.
var resubmitted = regexp.MustCompile(`-\d\d?(\.\w+)$`)

// ownName returns what the student called a file, which is what their other files know it by.
func (f *file) ownName() string {
	if f.identity.ownName == "" {
		return f.base()
	}
	return resubmitted.ReplaceAllString(f.identity.ownName, "$1")
}
