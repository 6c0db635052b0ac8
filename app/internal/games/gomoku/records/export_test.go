package records

// ToStudy and FileOf serve the tests that need the whole game, and so stand outside the package.
var ToStudy, FileOf = toStudy, fileOf
