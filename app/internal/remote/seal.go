package remote

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"

	"golang.org/x/crypto/nacl/box"
)

// A Key is one of NaCl's keys, or a secret of that size. It is stored in hex.
type Key [32]byte

// MarshalText implements encoding.TextMarshaler.
func (k Key) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, k[:]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *Key) UnmarshalText(text []byte) error {
	decoded, err := hex.DecodeString(string(text))
	if err != nil || len(decoded) != len(k) {
		return errors.New("remote: not a key")
	}
	*k = Key(decoded)
	return nil
}

func newSecret() (k Key) {
	rand.Read(k[:])
	return k
}

// keyPair belongs to one device at one table.
type keyPair struct {
	Public  Key `json:"public"`
	Private Key `json:"private"`
}

func newKeyPair() keyPair {
	public, private, _ := box.GenerateKey(rand.Reader) // which never fails
	return keyPair{*public, *private}
}

// topic returns a name on the relay that only those who have the key can work out.
func (k Key) topic(purpose string) string {
	sum := sha256.Sum256(append(k[:], purpose...))
	return "sanqi/" + hex.EncodeToString(sum[:16])
}

// door is the topic on which a device that the table does not know yet can reach it.
func (i Invitation) door() string { return i.Secret.topic("door") }

// A line joins the table and one guest. Nobody else can read or write what is sealed for it.
type line struct {
	shared Key
}

func (k keyPair) lineTo(other Key) line {
	var l line
	box.Precompute((*[32]byte)(&l.shared), (*[32]byte)(&other), (*[32]byte)(&k.Private))
	return l
}

func (l line) toTable() string { return l.shared.topic("to the table") }
func (l line) toGuest() string { return l.shared.topic("to the guest") }

const nonceSize = 24

// seal returns a message as it travels: a random nonce, and then NaCl's box of its JSON.
func (l line) seal(message any) []byte {
	text, _ := json.Marshal(message) // it holds only what JSON can
	var nonce [nonceSize]byte
	rand.Read(nonce[:])
	return box.SealAfterPrecomputation(nonce[:], text, &nonce, (*[32]byte)(&l.shared))
}

// open is the inverse of seal. It reports whether the message came from either end of the line, whole.
// Of another release's message it need understand only the head.
func (l line) open(sealed []byte, message interface{ isOtherRelease() bool }) bool {
	if len(sealed) < nonceSize {
		return false
	}
	text, ok := box.OpenAfterPrecomputation(nil, sealed[nonceSize:], (*[nonceSize]byte)(sealed), (*[32]byte)(&l.shared))
	if !ok {
		return false
	}
	err := json.Unmarshal(text, message)
	return err == nil || message.isOtherRelease()
}
