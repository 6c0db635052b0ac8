package record

// defaultDecoder is missing here, because a browser has the tables already.
var defaultDecoder Decoder
