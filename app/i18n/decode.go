//go:build !js

package i18n

import "encoding/json"

// decode adds the messages of a JSON file to a map.
func decode(file []byte, messages map[string]string) error { return json.Unmarshal(file, &messages) }
