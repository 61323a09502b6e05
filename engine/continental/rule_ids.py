"""The rules of Continental, by id."""

from engine.rulebook import RuleId


class Rule(RuleId):
    PACK = "c.pack"
    PLAYERS = "c.players"
    VALUES = "c.values"
    ORDER = "c.order"
    ROUNDS = "c.rounds"
    DEAL = "c.deal"
    SET = "c.set"
    RUN = "c.run"
    WRAP = "c.run.wrap"
    JOKER = "c.joker"
    TURN = "c.turn"
    TAKE = "c.take"
    DRAW = "c.draw"
    CLAIM = "c.claim"
    PENALTY = "c.penalty"
    CLAIM_OWN = "c.claim.own"
    NO_CLOSE = "c.penalty.no-close"
    DISCARD = "c.discard"
    KEEP_ONE = "c.keep-one"
    STOCK = "c.stock"
    CONTRACT = "c.contract"
    ADD = "c.add"
    SWAP = "c.swap"
    MORE_MELDS = "c.more-melds"
    CLOSE = "c.close"
    SCORE = "c.score"
    WINNER = "c.winner"
    CLOSE_BONUS = "c.close.bonus"
    JOKER_LIMIT = "c.joker.limit"
    CLAIM_DOWN = "c.claim.down"

    @classmethod
    def added_by_us(cls) -> tuple[str, ...]:
        return (cls.KEEP_ONE, cls.STOCK)
