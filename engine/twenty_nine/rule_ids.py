"""The rules of Twenty-Nine, by id."""

from engine.rulebook import RuleId


class Rule(RuleId):
    TEAMS = "t.teams"
    PACK = "t.pack"
    POINTS = "t.points"
    ORDER = "t.order"
    DEAL = "t.deal"
    TURN = "t.turn"
    NO_PEEKING = "t.no-peeking"
    BID = "t.bid"
    AUCTION = "t.auction"
    ALL_PASS = "t.all-pass"
    TRUMP = "t.trump"
    SEVENTH = "t.seventh"
    DOUBLE = "t.double"
    LEAD = "t.lead"
    FOLLOW = "t.follow"
    TRICK = "t.trick"
    HIDDEN = "t.hidden"
    ASK = "t.ask"
    MUST_TRUMP = "t.must-trump"
    RUFF = "t.ruff"
    PAIR_OWN = "t.pair.own"
    PAIR_AGAINST = "t.pair.against"
    SINGLE = "t.single"
    SINGLE_RISK = "t.single.risk"
    SINGLE_CAUGHT = "t.single.caught"
    SIXES = "t.sixes"
    SCORE = "t.score"
    SCORE_DOUBLE = "t.score.double"
    SCORE_ALL = "t.score.all"
    SCORE_NONE = "t.score.none"
    SCORE_SINGLE = "t.score.single"
    SCORE_LARGEST = "t.score.largest"
    SET = "t.set"
    DUEL = "t.auction.duel"
    REDOUBLE = "t.redouble"
    REDEAL = "t.redeal"

    @classmethod
    def of_other_tables(cls) -> tuple[str, ...]:
        return (cls.DUEL, cls.REDOUBLE, cls.REDEAL)
