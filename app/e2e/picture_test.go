//go:build unix

package e2e

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image/png"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sanqi/app/internal/browsertest"
	"sanqi/app/internal/browsertest/relaytest"
	"sanqi/app/internal/nav"
	"sanqi/rules/game"
	"sanqi/rules/gomoku/puzzle"
	"sanqi/rules/junqi"
)

const shownPicture = ".postcard img"

// asAChatAppLeavesIt is a script for the picture as a poor JPEG, 1080 pixels high.
const asAChatAppLeavesIt = `(async () => {
	const picture = document.querySelector(".postcard img"), canvas = document.createElement("canvas");
	await picture.decode();
	[canvas.width, canvas.height] = [810, 1080];
	canvas.getContext("2d").drawImage(picture, 0, 0, 810, 1080);
	return canvas.toDataURL("image/jpeg", 0.6).split(",")[1];
})()`

// scan returns what a decoder reads from a picture in Base64.
func scan(t *testing.T, encoded string) string {
	t.Helper()
	decoder, file := relaytest.Tool(t, "zbarimg"), filepath.Join(t.TempDir(), "picture")
	picture, _ := base64.StdEncoding.DecodeString(encoded)
	if err := os.WriteFile(file, picture, 0o600); err != nil {
		t.Fatal(err)
	}
	read, err := exec.Command(decoder, "--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", file).Output()
	if err != nil {
		t.Fatalf("no code is read: %v", err)
	}
	return strings.TrimSpace(string(read))
}

// scanPicture returns the link in the picture that the dialog shows, once that has been shrunk.
func scanPicture(t *testing.T, page *browsertest.Page) string {
	t.Helper()
	page.WaitFor(shownPicture)
	link := scan(t, page.Eval(asAChatAppLeavesIt).Str())
	page.WaitAttr(shownPicture, "data-picture-link", link)
	return link
}

func fragmentOf(link string) string {
	_, fragment, _ := strings.Cut(link, "#")
	return "#" + fragment
}

// longJunqi returns the link of a game of so many moves, most of them quiet, that ends in a draw.
func longJunqi(t *testing.T, board *junqi.Board, moves int) string {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	start := junqi.StartWith(junqi.Rules{Board: board, Mode: junqi.Hidden}, random, func(junqi.Colour) junqi.Layout { return junqi.RandomLayout(random) })
	tree := game.NewTree(start)
	for tree.Current().Ply() < moves {
		legal := tree.Current().State().Moves()
		if len(legal) == 0 {
			t.Fatalf("the game ended after %d moves", tree.Current().Ply())
		}
		if err := tree.Play(legal[random.IntN(len(legal))]); err != nil {
			t.Fatal(err)
		}
	}
	rule, position := board.Definition().WriteStart(start)
	return nav.To("/"+board.Name+"/play").With("rule", rule).With("start", position).With("moves", tree.String()+"."+game.AgreedDraw).String()
}

func TestThePicturesCodeLeadsToTheGame(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/", phone...)
	page.GoOffline()
	for address, moves := range map[string]int{
		"#/tomek/play?moves=a4.a3.b4.b3.c4.c3.d4":                                  7,
		"#/gomoku/play?first=%3Cb%3E%E7%BE%8E%26&moves=h8.a1.i8.a3.j8.a5.k8.a7.l8": 9,
		longJunqi(t, junqi.Two, 200):                                               201,
		longJunqi(t, junqi.Four, 600):                                              601,
	} {
		page.Go(address)
		waitMoves(page, moves)
		page.Tap(action("show-picture"))
		link := scanPicture(t, page)
		waitInView(page, action("picture"))
		page.Tap(action("close"))
		page.Go("#/")
		page.Go(fragmentOf(link))
		waitMoves(page, moves)
		page.WaitFor(resultCard)
	}
}

// A comment, which is not packed well, makes the code as large as it gets.
func TestTheLargestCodeScansAndALongerGameSaysThatItHasNone(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/", phone...)
	for _, test := range []struct {
		bytes, notices int
		path           string
	}{{600, 0, "/gomoku/play"}, {1000, 0, "/gomoku/play"}, {1400, 0, "/gomoku/play"}, {1500, 1, "/gomoku/new"}} {
		comment := base64.RawURLEncoding.EncodeToString([]byte(strings.Repeat("A good move, and a long story. ", 50)[:test.bytes]))
		page.Go("#/gomoku/play?moves=h8.C" + comment)
		waitMoves(page, 1)
		page.Tap(more, action("more-picture"))
		if got := nav.Parse(fragmentOf(scanPicture(t, page))).Path; got != test.path {
			t.Errorf("with %d bytes the code leads to %s", test.bytes, got)
		}
		page.WaitCount("dialog "+notice("info"), test.notices)
		waitInView(page, action("picture"))
		page.Tap(action("close"))
		page.Go("#/")
	}
}

func TestThePictureIsSavedAsItIsShown(t *testing.T) {
	t.Parallel()
	page := browsertest.Open(t, "#/gomoku/play?start=9&moves=e5", browsertest.Dark())
	page.Click(more, action("more-picture"))
	page.WaitAttr(shownPicture, "alt", "White to move · 1 move")
	name, file := page.Download(action("picture"))
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	stone, _, _, _ := picture.At(555+32, 605).RGBA() // beside the number at the stone's centre
	wood, _, _, _ := picture.At(555+44, 605+44).RGBA()
	if got := fmt.Sprint(filepath.Ext(name), picture.Bounds().Max); got != ".png(1080,1440)" || stone > 0x4000 || wood < 0xC000 {
		t.Errorf("%s, with red %#x on the stone and %#x on the wood", got, stone, wood)
	}
	page.WaitAttr(shownPicture, "src", "data:image/png;base64,"+base64.StdEncoding.EncodeToString(file))
	page.Back()
	page.WaitCount("dialog", 0)
	waitMoves(page, 1)
}

func TestAGameWithSecretsHasNoPicture(t *testing.T) {
	t.Parallel()
	page := savedJunqi(t, "hidden", junqiEnding, "e6-b11.c10-c9", 1, phone...)
	page.Tap(more)
	page.WaitFor(action("resign"))
	page.WaitCount(action("more-picture"), 0)
}

func TestThePictureOfAGameWithFriendsLeadsToTheGameAndNotToTheTable(t *testing.T) {
	t.Parallel()
	site := siteWith(t, relaytest.Start(t))
	host := site.Open("#/junqi/new", phone...)
	guest := join(site, invite(host), phone...)
	moveAPiece(host)
	allAt(1, host, guest)
	resign(guest)
	for _, page := range []*browsertest.Page{host, guest} {
		page.Tap(action("show-picture"))
		route := nav.Parse(fragmentOf(scanPicture(t, page)))
		for name := range strings.FieldsSeq("rule start date levels seed moved uid moves packed") {
			route = route.Without(name)
		}
		if route.String() != "#/junqi/play" {
			t.Errorf("beside the game, the link holds %s", route)
		}
	}
}

func TestTheDailyPuzzlesPictureLeadsToThatPuzzleOnAnotherDay(t *testing.T) {
	t.Parallel()
	day := time.Date(2031, 5, 17, 12, 0, 0, 0, time.Local)
	page := browsertest.Open(t, "#/gomoku/puzzles?id=daily", onDay(day))
	page.WaitAttr("[data-puzzle]", "data-puzzle", puzzle.Daily(day).ID)
	page.WaitCount(action("show-picture"), 0)
	solvePuzzle(page, puzzle.Daily(day))
	page.Click(action("show-picture"))
	friend := browsertest.Open(t, fragmentOf(scanPicture(t, page)), onDay(day.AddDate(0, 0, 3)))
	friend.WaitAttr("[data-puzzle]", "data-puzzle", puzzle.Daily(day).ID)
	waitOutcome(friend, "open")
}

func TestOtherBrowsersMakeAPictureThatScans(t *testing.T) {
	t.Parallel()
	for name, browser := range otherBrowsers {
		t.Run(name, func(t *testing.T) {
			site, picture := browsertest.Serve(t, browsertest.Site(t)), make(chan []byte, 1)
			site.Override("picture", func(_ http.ResponseWriter, r *http.Request) {
				body, _ := io.ReadAll(r.Body)
				picture <- body
			})
			drive(t, site, browser(t), "drive_picture.html", longJunqi(t, junqi.Four, 100))()
			if link := scan(t, string(<-picture)); !strings.HasPrefix(link, site.URL+"#/junqi4/play?") {
				t.Errorf("the code leads to %s", link)
			}
		})
	}
}
