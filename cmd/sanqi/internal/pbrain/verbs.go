package pbrain

import (
	"strings"

	"sanqi/rules/diag"
)

// A verb is one kind of command.
type verb struct {
	body  body
	needs need
	obey  func(*brain, command) error
}

// A body is what follows the first line of a command.
type body int

const (
	noBody    body = iota
	pointList      // lines up to DONE
	fileName       // one line
)

// A need is what a command asks of the brain. Each includes those before it.
type need int

const (
	nothing need = iota
	aBoard
	aSearch
	aMove // as the last line of the answer
)

// verbs holds every command but END and those that stop a search, which the listener obeys.
var verbs = map[string]verb{
	"ABOUT":      {noBody, nothing, (*brain).about},
	"INFO":       {noBody, nothing, (*brain).info},
	"START":      {noBody, nothing, (*brain).start},
	"RECTSTART":  {noBody, nothing, (*brain).start},
	"RESTART":    {noBody, aBoard, (*brain).restart},
	"TAKEBACK":   {noBody, aBoard, (*brain).takeBack},
	"BEGIN":      {noBody, aMove, (*brain).begin},
	"TURN":       {noBody, aMove, (*brain).turn},
	"BOARD":      {pointList, aMove, (*brain).moveOnBoard},
	"SWAP2BOARD": {pointList, aSearch, (*brain).swap2Board},

	"YXSHOWINFO":     {noBody, nothing, (*brain).showInfo},
	"YXHASHCLEAR":    {noBody, nothing, (*brain).clearHash},
	"YXBOARD":        {pointList, aBoard, (*brain).setBoard},
	"YXSHOWFORBID":   {noBody, aBoard, (*brain).showForbidden},
	"YXBLOCK":        {pointList, aBoard, (*brain).block},
	"YXBLOCKUNDO":    {pointList, aBoard, (*brain).unblock},
	"YXBLOCKRESET":   {noBody, nothing, (*brain).unblockAll},
	"YXNBEST":        {noBody, aMove, (*brain).bestMoves},
	"YXSEARCHDEFEND": {noBody, aMove, (*brain).allMoves},
	"YXBALANCEONE":   {noBody, aMove, (*brain).balanceOne},
	"YXBALANCETWO":   {noBody, aMove, (*brain).balanceTwo},
	"YXSWAP2STEP1":   {noBody, aSearch, (*brain).swap2Open},
	"YXSWAP2STEP2":   {noBody, aSearch, (*brain).swap2AfterThree},
	"YXSWAP2STEP3":   {noBody, aSearch, (*brain).swap2AfterFive},
	"YXSOOSORVSTEP1": {noBody, aSearch, (*brain).soosyrvOpen},
	"YXSOOSORVSTEP2": {pointList, aSearch, (*brain).soosyrvAfterThree},
	"YXSOOSORVSTEP3": {pointList, aSearch, (*brain).soosyrvFourth},
	"YXSOOSORVSTEP4": {pointList, aSearch, (*brain).soosyrvAfterFour},
	"YXSOOSORVSTEP5": {pointList, aSearch, (*brain).soosyrvOffer},
	"YXSOOSORVSTEP6": {pointList, aSearch, (*brain).soosyrvKeep},

	// The rest are refused. They are listed so that their bodies are not taken for commands.
	"YXQUERYDATABASEALL":      {pointList, nothing, (*brain).denyQuery},
	"YXQUERYDATABASEALLT":     {pointList, nothing, (*brain).denyQuery},
	"YXQUERYDATABASETEXT":     {pointList, nothing, (*brain).denyQuery},
	editComment:               {pointList, nothing, (*brain).denyQuery},
	"YXQUERYDATABASEONE":      {pointList, nothing, denyDatabase},
	"YXEDITLABELDATABASE":     {pointList, nothing, denyDatabase},
	"YXEDITTVDDATABASE":       {pointList, nothing, denyDatabase},
	"YXSETBESTMOVEDATABASE":   {pointList, nothing, denyDatabase},
	"YXCLEARBESTMOVEDATABASE": {pointList, nothing, denyDatabase},
	"YXDELETEDATABASEONE":     {pointList, nothing, denyDatabase},
	"YXDELETEDATABASEALL":     {pointList, nothing, denyDatabase},
	"YXSETDATABASE":           {fileName, nothing, denyDatabase},
	"YXDBTOPOS":               {fileName, nothing, denyDatabase},
	"YXDBTOTXT":               {fileName, nothing, denyDatabase},
	"YXDBTOTXTALL":            {fileName, nothing, denyDatabase},
	"YXTXTTODB":               {fileName, nothing, denyDatabase},
	"YXLIBTODB":               {fileName, nothing, denyDatabase},
	"YXDBMERGE":               {fileName, nothing, denyDatabase},
	"YXDBSPLIT":               {fileName, nothing, denyDatabase},
	"YXSAVEDATABASE":          {noBody, nothing, denyDatabase},
	"YXDBCHECK":               {noBody, nothing, denyDatabase},
	"YXDBFIX":                 {noBody, nothing, denyDatabase},
	"YXHASHDUMP":              {fileName, nothing, deny},
	"YXHASHLOAD":              {fileName, nothing, deny},
	"YXBLOCKPATH":             {pointList, nothing, deny},
	"YXBLOCKPATHUNDO":         {pointList, nothing, deny},
	// No path is ever blocked, and the board may ask this after every move.
	"YXBLOCKPATHRESET": {noBody, nothing, func(*brain, command) error { return nil }},
}

func (b *brain) about(command) error {
	b.say(`name="Sanqi", version="1"`)
	return nil
}

func (b *brain) info(c command) error {
	key, value, _ := strings.Cut(c.rest, " ")
	b.set(key, value)
	return nil
}

// showInfo gives the bounds for two of Yixin-Board's settings.
func (b *brain) showInfo(command) error {
	b.isYixin = true
	b.say("MESSAGE INFO MAX_THREAD_NUM 1")
	b.say("MESSAGE INFO MAX_HASH_SIZE %d", mostHashPower)
	return nil
}

func deny(_ *brain, c command) error { return diag.New("engine.unsupported", c.verb) }

func denyDatabase(*brain, command) error { return diag.New("engine.no-database") }

// denyQuery answers only once, because the board sends these after every move or key.
func (b *brain) denyQuery(c command) error {
	if b.deniedQueries {
		return nil
	}
	b.deniedQueries = true
	return denyDatabase(b, c)
}
