package junqi

import (
	"testing"
)

func FuzzResumeDraft(f *testing.F) {
	f.Add("hidden-mines-fall CGIFA/X.H.D/EB.IC/G.X.F/HMDEI/MZMHG AFIGC/D.H.X/CI.BE/F.X.G/IEDMH/GHMZM")
	f.Add("flip CGIFA/X.H.D")
	f.Fuzz(func(t *testing.T, text string) {
		var d, again draft
		if d.Resume(text) != nil {
			return
		}
		if _, err := d.Start(); err != nil || again.Resume(d.Text()) != nil || again != d {
			t.Errorf("%s reads back as %s, and starts with %v", d.Text(), again.Text(), err)
		}
	})
}
