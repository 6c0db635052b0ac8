//go:build unix

package e2e

import (
	"cmp"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"sanqi/app/internal/browsertest"
	"sanqi/app/internal/browsertest/relaytest"
)

// firefoxPrefs keep Firefox from asking anything of any host but the test's.
const firefoxPrefs = `
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("app.update.enabled", false);
user_pref("app.normandy.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("browser.safebrowsing.malware.enabled", false);
user_pref("browser.safebrowsing.phishing.enabled", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("dom.push.connection.enabled", false);
`

func TestFirefoxStartsAndPlays(t *testing.T) {
	t.Parallel()
	drive(t, browsertest.Serve(t, browsertest.Site(t)), firefox(t, ""), "drive.html", "")()
}

func TestFirefoxPlaysWithStorageBlocked(t *testing.T) {
	t.Parallel()
	const blockAllCookies = `user_pref("network.cookie.cookieBehavior", 2);`
	drive(t, browsertest.Serve(t, browsertest.Site(t)), firefox(t, blockAllCookies), "drive_blocked.html", "")()
}

func TestWebKitStartsAndPlays(t *testing.T) {
	t.Parallel()
	drive(t, browsertest.Serve(t, browsertest.Site(t)), webKit(t), "drive.html", "")()
}

var otherBrowsers = map[string]func(*testing.T) otherBrowser{
	"Firefox": func(t *testing.T) otherBrowser { t.Helper(); return firefox(t, "") },
	"WebKit":  webKit,
}

func TestOtherBrowsersPlayAgainstChromium(t *testing.T) {
	t.Parallel()
	for name, browser := range otherBrowsers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			other, site := browser(t), siteWith(t, relaytest.Start(t))
			page := site.Open("#/gomoku/new")
			awaitReport := drive(t, site, other, "drive_guest.html", invite(page))
			awaitReport() // that it has started, which may take longer than a page waits
			for i, point := range strings.Fields("h8 i8 j8 k8 l8") {
				waitMoves(page, 2*i)
				page.Click(at(point))
			}
			waitCard(page, "won")
			awaitReport()
		})
	}
}

// An otherBrowser is one that the harness cannot steer.
type otherBrowser struct {
	home    string
	command []string // which lacks only the address
}

func firefox(t *testing.T, morePrefs string) otherBrowser {
	t.Helper()
	program, err := exec.LookPath(cmp.Or(os.Getenv("FIREFOX"), "firefox-esr"))
	if err != nil {
		program, err = exec.LookPath("firefox")
		if err != nil {
			missing(t, "Firefox on the PATH")
		}
	}
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPrefs+morePrefs), 0o600); err != nil {
		t.Fatal(err)
	}
	return otherBrowser{profile, []string{program, "--headless", "--no-remote", "--profile", profile}}
}

// webKit is the engine of Safari, and of every browser on an iPhone.
func webKit(t *testing.T) otherBrowser {
	t.Helper()
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
	if _, err := exec.LookPath("xvfb-run"); err != nil || len(browsers) == 0 {
		missing(t, "Debian's webkit2gtk-driver and xvfb")
	}
	return otherBrowser{t.TempDir(), []string{"xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24", browsers[0], "--geometry=1200x860"}}
}

// drive starts a browser on the driver: a page in testdata that steers the app, and reports how that went.
// The driver is given the fragment.
func drive(t *testing.T, host *browsertest.Host, browser otherBrowser, driver, fragment string) (awaitReport func()) {
	t.Helper()
	for _, name := range []string{driver, "steering.js"} {
		host.Override(name, func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, "testdata/"+name) })
	}
	report := make(chan []byte, 2)
	host.Override("report", func(_ http.ResponseWriter, r *http.Request) {
		text, _ := io.ReadAll(r.Body)
		report <- text
	})

	cmd := exec.Command(browser.command[0], append(browser.command[1:], host.URL+driver+fragment)...)
	cmd.Env = append(cmd.Environ(), "HOME="+browser.home, "TMPDIR="+browser.home, "LANG=C.UTF-8")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // with its children, which write to the profile
		_ = cmd.Wait()
	})
	return func() {
		select {
		case text := <-report:
			if string(text) != "ok" {
				t.Fatalf("%s", text)
			}
		case <-time.After(3 * time.Minute):
			t.Fatal("the browser never reported")
		}
	}
}
