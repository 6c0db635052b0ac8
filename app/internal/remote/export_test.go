package remote

import (
	"slices"

	"golang.org/x/crypto/nacl/box"
)

// This file lets a test write and read what only one end of a line could.

const (
	LargestPacket = largestPacket
	MostGuests    = mostGuests
)

func (g *Guest) ToTable() string { return g.line.toTable() }
func (g *Guest) ToGuest() string { return g.line.toGuest() }
func (g *Guest) Door() string    { return g.data.Invitation.door() }

// SealPoll returns any text as the guest would send it.
func (g *Guest) SealPoll(text string) []byte {
	var nonce [nonceSize]byte
	return box.SealAfterPrecomputation(nonce[:], []byte(text), &nonce, (*[32]byte)(&g.line.shared))
}

// SealNews returns any short text as the table would send it.
func (g *Guest) SealNews(text string) []byte { return cut(g.SealPoll(text))[0] }

// Knock returns any text as the guest would send it to the door.
func (g *Guest) Knock(text string) []byte {
	return slices.Concat(g.data.Keys.Public[:], g.SealPoll(text))
}

// OpenPoll returns the text of a poll, or "" if the guest's key does not open it.
func (g *Guest) OpenPoll(sealed []byte) string {
	if len(sealed) < nonceSize {
		return ""
	}
	text, _ := box.OpenAfterPrecomputation(nil, sealed[nonceSize:], (*[nonceSize]byte)(sealed), (*[32]byte)(&g.line.shared))
	return string(text)
}

// OpenNews is OpenPoll for news of one piece.
func (g *Guest) OpenNews(piece []byte) string { return g.OpenPoll(new(joiner).add(piece)) }
