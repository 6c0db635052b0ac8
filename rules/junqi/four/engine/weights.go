package engine

type Weights struct {
	Nodes, BlindBomb, Crowd, BombScale, EngineerScale, CaptiveShare, ArmyValue, GameValue, TurnValue,
	DrawStake, LeadStake, LeastStake, CampBonus, CampShare, AlarmShare, WeakShare, JoinShare,
	RaidBonus, RaiderBonus, WallBonus, OwnWallBonus, NearDecay, GuardBonus, PullDecay, FlagDecay, OwnBlock, PartnerBlock,
	PullShare, FlagPull, Through, ProbeBonus, Restless, Caution, OpenCaution, FlagFear, BombFear float64
}

var Default = Weights{
	Nodes: 6000, BlindBomb: 0.5, Crowd: 1, BombScale: 1, EngineerScale: 1, CaptiveShare: 0.1, ArmyValue: 600, GameValue: 3000, TurnValue: 200,
	DrawStake: 120, LeadStake: 0.3, LeastStake: 20, CampBonus: 6, CampShare: 0.01, AlarmShare: 0.7, WeakShare: 0.5, JoinShare: 0.25,
	RaidBonus: 45, RaiderBonus: 150, WallBonus: 450, OwnWallBonus: 300, NearDecay: 0.4, GuardBonus: 40, PullDecay: 0.55, FlagDecay: 0.65, OwnBlock: 0.35, PartnerBlock: 0.3,
	PullShare: 0.42, FlagPull: 320, Through: 0.8, ProbeBonus: 20, Restless: 0.1, Caution: 0.8, OpenCaution: 0.9, FlagFear: 2.5, BombFear: 0.2,
}
