//go:build unix

package e2e

import (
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

// The driver cannot steer Firefox, so a page of the test's own does.
func TestFirefoxStartsAndPlays(t *testing.T) {
	firefox, err := exec.LookPath("firefox-esr")
	if err != nil {
		if firefox, err = exec.LookPath("firefox"); err != nil {
			missing(t, "Firefox on the PATH")
		}
	}
	host := browsertest.Serve(t, browsertest.Site(t))
	host.Override("firefox.html", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, "testdata/firefox.html") })
	report := make(chan []byte, 1)
	host.Override("report", func(_ http.ResponseWriter, r *http.Request) {
		text, _ := io.ReadAll(r.Body)
		report <- text
	})

	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPrefs), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(firefox, "--headless", "--no-remote", "--profile", profile, host.URL+"firefox.html")
	cmd.Env = append(cmd.Environ(), "HOME="+profile)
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
		t.Error("Firefox never reported")
	}
}
