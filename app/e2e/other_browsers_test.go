//go:build unix

package e2e

import (
	"cmp"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"sanqi/app/internal/browsertest"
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
	driveFirefox(t, "drive.html", "")
}

func TestFirefoxPlaysWithStorageBlocked(t *testing.T) {
	t.Parallel()
	const blockAllCookies = `user_pref("network.cookie.cookieBehavior", 2);`
	driveFirefox(t, "drive_blocked.html", blockAllCookies)
}

func driveFirefox(t *testing.T, driver, morePrefs string) {
	firefox, err := exec.LookPath(cmp.Or(os.Getenv("FIREFOX"), "firefox-esr"))
	if err != nil {
		firefox, err = exec.LookPath("firefox")
		if err != nil {
			missing(t, "Firefox on the PATH")
		}
	}
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPrefs+morePrefs), 0o600); err != nil {
		t.Fatal(err)
	}
	drive(t, driver, profile, firefox, "--headless", "--no-remote", "--profile", profile)
}

// WebKit is the engine of Safari, and of every browser on an iPhone.
func TestWebKitStartsAndPlays(t *testing.T) {
	t.Parallel()
	browsers, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
	if _, err := exec.LookPath("xvfb-run"); err != nil || len(browsers) == 0 {
		missing(t, "Debian's webkit2gtk-driver and xvfb")
	}
	drive(t, "drive.html", t.TempDir(), "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x900x24", browsers[0], "--geometry=1200x860")
}

// drive runs a browser that the harness cannot steer, on the driver: a page
// in testdata that steers the app and reports how that went.
func drive(t *testing.T, driver, home, browser string, args ...string) {
	host := browsertest.Serve(t, browsertest.Site(t))
	host.Override(driver, func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, "testdata/"+driver) })
	report := make(chan []byte, 1)
	host.Override("report", func(_ http.ResponseWriter, r *http.Request) {
		text, _ := io.ReadAll(r.Body)
		report <- text
	})

	cmd := exec.Command(browser, append(args, host.URL+driver)...)
	cmd.Env = append(cmd.Environ(), "HOME="+home, "TMPDIR="+home, "LANG=C.UTF-8")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // with its children, which write to the profile
		_ = cmd.Wait()
	}()

	select {
	case text := <-report:
		if string(text) != "ok" {
			t.Errorf("%s", text)
		}
	case <-time.After(3 * time.Minute):
		t.Error("the browser never reported")
	}
}
