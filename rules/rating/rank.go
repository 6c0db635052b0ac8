package rating

// A Rank is a named band of ratings, counted from 0.
type Rank int

var rankNames = [...]string{"iron", "bronze", "silver", "gold", "platinum", "jade", "diamond", "legend"}

// TopRank has no upper end.
const TopRank = Rank(len(rankNames) - 1)

const secondRankFrom, rankWidth = 700, 300

// RankOf returns the rank of a rating.
func RankOf(points int) (r Rank) {
	for r < TopRank && points >= (r+1).From() {
		r++
	}
	return r
}

// From returns the lowest rating of the rank.
func (r Rank) From() int {
	if r == 0 {
		return lowest
	}
	return secondRankFrom + rankWidth*int(r-1)
}

// String returns the rank's name for programs.
func (r Rank) String() string { return rankNames[r] }
