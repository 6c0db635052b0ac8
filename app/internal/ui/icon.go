package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// An Icon is an SVG path, stroked on a grid of 24 by 24.
type Icon string

const circle = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z"

// The icons.
const (
	IconAnalyse  Icon = "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13zM15.5 15.5L21 21"
	IconArrow    Icon = "M3 12h17M14 6l6 6l-6 6"
	IconBoard    Icon = "M4 4h16v16H4zM4 12h16M12 4v16"
	IconCheck    Icon = "M5 13l4.5 4.5L19 7"
	IconClose    Icon = "M6 6l12 12M18 6L6 18"
	IconCode     Icon = "M8 7l-5 5l5 5M16 7l5 5l-5 5M13.5 5l-3 14"
	IconComputer Icon = "M5 8h14v11H5zM12 8V4M9.5 12v1.5M14.5 12v1.5M2 12v3M22 12v3"
	IconCopy     Icon = "M9 9h11v11H9zM15 5V4H4v11h1"
	IconDown     Icon = "M6 9l6 6l6-6"
	IconDownload Icon = "M12 4v11M7 11l5 5l5-5M5 20h14"
	IconDraw     Icon = "M5 9h14M5 15h14"
	IconEdit     Icon = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4"
	IconEraser   Icon = "M9 19l-5-5L14 4l7 7l-8 8zM9 9l7 7M9 19h11"
	IconError    Icon = circle + "M9 9l6 6M15 9l-6 6"
	IconFirst    Icon = "M17 6l-6 6l6 6M7 6v12"
	IconFlag     Icon = "M6 21V4h13l-3 4.5l3 4.5H6"
	IconGear     Icon = "M12 9a3 3 0 1 0 0 6a3 3 0 0 0 0-6zM10.3 3h3.4l.5 2.4l2.4 1.4l2.3-.8l1.8 3l-1.9 1.6v2.8l1.9 1.6l-1.8 3l-2.3-.8l-2.4 1.4l-.5 2.4h-3.4l-.5-2.4l-2.4-1.4l-2.3.8l-1.8-3l1.9-1.6v-2.8L3.3 9l1.8-3l2.3.8l2.4-1.4z"
	IconHint     Icon = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4"
	IconInfo     Icon = circle + "M12 11v5M12 8v.01"
	IconLast     Icon = "M7 6l6 6l-6 6M17 6v12"
	IconLeft     Icon = "M15 6l-6 6l6 6"
	IconLink     Icon = "M9 15l6-6M11 7l2-2a4.2 4.2 0 0 1 6 6l-2 2M13 17l-2 2a4.2 4.2 0 0 1-6-6l2-2"
	IconList     Icon = "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01"
	IconMoon     Icon = "M20 14.5A8.5 8.5 0 1 1 9.5 4A7 7 0 0 0 20 14.5z"
	IconOpen     Icon = "M3 19V5h6l2 3h10v11z"
	IconPeople   Icon = "M9 5a3 3 0 1 0 0 6a3 3 0 0 0 0-6zM3 19c0-6.5 12-6.5 12 0M16 5.2a3 3 0 0 1 0 5.6M18 14.5c2 .8 3 2.2 3 4.5"
	IconPicture  Icon = "M4 5h16v14H4zM4 16l5-5l5 5l2-2l4 3M16 9h.01"
	IconPlay     Icon = "M8 5v14l11-7z"
	IconPlus     Icon = "M12 5v14M5 12h14"
	IconReview   Icon = "M4 4v16h16M7 15l4-5l3 3l5-7"
	IconRight    Icon = "M9 6l6 6l-6 6"
	IconShare    Icon = "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2"
	IconStop     Icon = "M7 7h10v10H7z"
	IconSun      Icon = "M12 8a4 4 0 1 0 0 8a4 4 0 0 0 0-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5"
	IconSwap     Icon = "M4 8h15M15 4l4 4l-4 4M20 16H5M9 12l-4 4l4 4"
	IconTrash    Icon = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13"
	IconUndo     Icon = "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4"
	IconUp       Icon = "M6 15l6-6l6 6"
	IconWarning  Icon = "M12 4l9.5 16h-19zM12 10v4M12 17v.01"
)

// Markup returns the icon as an SVG element.
func (i Icon) Markup() string {
	return `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + string(i) + `"/></svg>`
}

// UI returns the icon as a node, or nil for the empty Icon.
func (i Icon) UI() app.UI {
	if i == "" {
		return nil
	}
	return app.Raw(i.Markup())
}
