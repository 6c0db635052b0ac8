package screen

import "sanqi/app/i18n"

// People names the players of a game in which people have all of so many seats.
func People(l i18n.Lang, seats int) string {
	if seats == 2 {
		return l.T("sheet.two-people")
	}
	return l.T("sheet.people", seats)
}
