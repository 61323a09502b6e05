"""Drills of Twenty-Nine."""

from random import Random

from engine import Game, Move, choose, new_game
from engine.cards import DECK, SUITS, Card, Rank, Suit, of_suit, without, written
from engine.facts import fact
from engine.twenty_nine.moves import Ask, Bid, Double, Play, Single, Trump
from engine.twenty_nine.options import Options
from engine.twenty_nine.pack import HAND_SIZE, PACK, points, strongest_first
from engine.twenty_nine.pairs import points_in_play
from engine.twenty_nine.rule_ids import Rule
from engine.twenty_nine.state import Stage
from engine.twenty_nine.trumps import trump_key
from engine.twenty_nine.view import View
from engine.views import SeatView
from lessons.drills.making import LEARNER, Drill, Keys, asking, at_the_table, is_it_allowed, mixed

_HANDS_TRIED = 30


def _hand_played(dice: Random, rule: str, options: Options) -> Game:
    seed = dice.getrandbits(32)
    game = new_game("twenty-nine", seed, dealer=dice.randint(1, 4), options=options.changed())
    while (seat := game.to_move) and len(game.state.table.tricks) < HAND_SIZE - 2:
        if rule == Rule.SEVENTH and game.state.table.stage is Stage.TRUMP:
            game = game.play(Trump(seat, None))
        else:
            game = game.play(choose(game.view(seat), seed=seed))
    return game


def _allowed(dice: Random, rule: str, options: Options) -> Keys | None:
    def probes(view: SeatView) -> list[Move]:
        assert isinstance(view, View)
        seat, table = view.seat, view.table
        if table.stage is Stage.AUCTION:
            near = max(table.bid, options.min_bid) + dice.randint(-1, 1)
            return [Bid(seat, dice.choice([near] * 5 + [table.options.max_bid + 1]))]
        if table.stage is Stage.TRUMP:
            return [Trump(seat, dice.choice((*SUITS, None)))]
        if table.stage is not Stage.PLAY or not table.tricks:
            return [Double(seat), Single(seat)]
        if rule == Rule.SEVENTH:
            cards = (view.face_down, dice.choice(view.hand)) if view.face_down else ()
            return [Play(seat, card) for card in cards]
        return [Play(seat, dice.choice(view.hand)), Ask(seat)]

    # In any one hand the learner is either the bidder or not, so it may take several.
    hands = (_hand_played(dice, rule, options) for _ in range(_HANDS_TRIED))
    is_a_duel = rule == Rule.AUCTION and options.plays(Rule.DUEL)
    return is_it_allowed(hands, probes, dice, Rule.DUEL if is_a_duel else rule)


def _seventh(dice: Random, rule: str, options: Options) -> Keys | None:
    if options.open_trump:  # It is back in the hand before any card is played.
        return asking("seventh", cards=written(dice.sample(PACK, HAND_SIZE)))
    return _allowed(dice, rule, options)


def _playable(dice: Random, rule: str, options: Options) -> Keys | None:
    following = [
        game
        for game in _hand_played(dice, rule, options).history()
        if game.to_move == LEARNER
        and game.state.table.trick
        and game.state.table.just_asked == (rule == Rule.MUST_TRUMP)
    ]
    if not following:
        return None
    game = dice.choice(following)
    return at_the_table(game, len(game.state.table.trick)) | asking("playable")


def _trick(dice: Random, rule: str, options: Options) -> Keys:
    led, trump = dice.sample(SUITS, 2)
    following = dice.sample(of_suit(PACK, led), dice.randint(2, 4 if rule == Rule.TRICK else 3))
    others = of_suit(PACK, trump) if rule != Rule.TRICK else without(PACK, of_suit(PACK, led))
    later = [*following[1:], *dice.sample(others, 4 - len(following))]
    keys = {} if rule == Rule.TRICK else {"trump": trump, "hidden": rule == Rule.HIDDEN}
    return asking("trick", cards=f"{following[0]} {mixed(dice, later)}", **keys)


def _odd_trump(dice: Random, rule: str, options: Options) -> Keys:
    led, other = dice.sample(SUITS, 2)
    following = dice.sample(of_suit(PACK, led), 2)
    cards = f"{following[0]} {mixed(dice, [following[1], *dice.sample(of_suit(PACK, other), 2)])}"
    if rule == Rule.NO_TRUMP:
        return asking("trick", cards=cards, trump=trump_key(Suit.NONE, False))
    trump, hidden = dice.choice((led, other)), not options.open_trump and dice.random() < 0.25
    return asking("trick", cards=cards, trump=trump_key(trump, True), hidden=hidden)


def _open_trump(dice: Random, rule: str, options: Options) -> Keys | None:
    """Someone who cannot follow suit neither asks nor has to trump."""
    for game in _hand_played(dice, rule, options).history():
        view = game.view(LEARNER)
        if game.to_move == LEARNER and view.table.led and not of_suit(view.hand, view.table.led):
            move = dice.choice((Ask(LEARNER), Play(LEARNER, dice.choice(view.hand))))
            return at_the_table(game, len(view.table.trick)) | asking("allowed", move=str(move))
    return None


def _points(dice: Random, rule: str, options: Options) -> Keys:
    return asking("points", cards=written(dice.sample(PACK, dice.choice((4, 4, 6, 8)))))


def _strength(dice: Random, rule: str, options: Options) -> Keys:
    suit = of_suit(PACK, dice.choice(SUITS))
    return asking("strength", cards=written(dice.sample(suit, dice.randint(3, 5))))


def _target(dice: Random, rule: str, options: Options) -> Keys:
    pair = dice.choice(("own", "partner", "against"))
    return asking("target", bid=dice.randint(options.min_bid, 24), pair=pair)


def _scored(dice: Random, rule: str, options: Options) -> Keys:
    bid = dice.randint(options.min_bid, 22)
    keys: Keys = {"bid": bid, "pair": dice.choice(("none", "none", "partner", "against"))}
    keys["taken"] = bid + dice.randint(-5, 5)
    if rule in (Rule.SCORE_ALL, Rule.SCORE_NONE, Rule.SCORE_LARGEST):
        keys["taken"] = dice.choice((0, points_in_play(options)))
    if rule in (Rule.SCORE_DOUBLE, Rule.SCORE_LARGEST):
        keys["double"] = "double"
    if rule in (Rule.REDOUBLE, Rule.SET_CALL):
        keys["double"] = "redouble" if rule == Rule.REDOUBLE else "set"
    if rule == Rule.SCORE_SINGLE:
        keys = {"single": dice.choice(("made", "failed"))}
    if rule == Rule.SET:
        return asking("set", before=dice.choice((-5, -4, 4, 5)), **keys)
    if rule == Rule.SIXES:
        return asking("standing", before=dice.choice((-2, -1, 1, 2)), **keys)
    return asking("sixes", **keys)


def _strong_hand(dice: Random) -> list[Card]:
    """Nearly unbeatable: the top cards of two suits, with one gap."""
    first, second = (strongest_first(of_suit(PACK, suit)) for suit in dice.sample(SUITS, 2))
    length = dice.randint(3, 5)
    cards = [*first[: length + 1], *second[: HAND_SIZE - length]]
    del cards[dice.randrange(1, length)]
    return cards


def _catchable(dice: Random, rule: str, options: Options) -> Keys:
    return asking("catchable", cards=written(_strong_hand(dice)))


def _single(dice: Random, rule: str, options: Options) -> Keys:
    if options.single_catch == "played":
        suit = dice.choice(SUITS)
        lead = strongest_first(of_suit(PACK, suit))[dice.randint(1, 2)]
        pool = [*without(of_suit(PACK, suit), [lead]), *dice.sample(PACK, 3)]
        return asking("single-trick", cards=written([lead, *dice.sample(pool, 2)]))
    hand = _strong_hand(dice)
    rest = without(strongest_first(PACK), hand)
    gap = of_suit(rest, hand[0].suit)[: dice.randint(0, 1)]
    partner = [*gap, *dice.sample(without(rest, gap), HAND_SIZE - len(gap))]
    return asking("single", cards=written(hand), partner=written(strongest_first(partner)))


def _redeal(dice: Random, rule: str, options: Options) -> Keys:
    jacks = [Card(Rank.JACK, suit) for suit in SUITS]
    blanks = [card for card in PACK if not points(card)]
    counting = dice.choice((jacks, jacks[1:], [], [Card(Rank.TEN, dice.choice(SUITS))]))
    hand = strongest_first([*counting, *dice.sample(blanks, HAND_SIZE - len(counting))])
    return asking("redeal", cards=written(hand))


def _table_manners(dice: Random, rule: str, options: Options) -> Keys:
    dealer, other = dice.randint(1, 4), dice.randint(1, 4)
    return {
        Rule.TEAMS: asking("partner", seat=other),
        Rule.PACK: asking("in-pack", cards=written(dice.sample(DECK, 6))),
        Rule.DEAL: asking("first-player", dealer=dealer),
        Rule.LEAD: asking("first-player", dealer=dealer, bidder=other),
        Rule.NO_PEEKING: asking("may-see"),
        Rule.ALL_PASS: asking("all-pass", passes=dice.randint(3, 4)),
        Rule.DEALER_BIDS: asking("all-pass", passes=3),
    }[Rule(rule)]


_MANNERS = (Rule.TEAMS, Rule.PACK, Rule.DEAL, Rule.LEAD, Rule.NO_PEEKING, Rule.ALL_PASS)
_CALLS = (Rule.TURN, Rule.BID, Rule.AUCTION, Rule.DUEL, Rule.TRUMP, Rule.SEVENTH, Rule.DOUBLE)
_SCORES = (Rule.SCORE, Rule.SCORE_DOUBLE, Rule.SCORE_ALL, Rule.SCORE_NONE, Rule.SCORE_SINGLE)
_STAKES = (Rule.SCORE_LARGEST, Rule.REDOUBLE, Rule.SET_CALL)

DRILLS = (
    Drill(
        "trick",
        fact("drill-trick"),
        dict.fromkeys((Rule.TRICK, Rule.RUFF, Rule.HIDDEN), _trick)
        | {Rule.ORDER: _strength, Rule.NO_TRUMP: _odd_trump, Rule.REVERSE: _odd_trump},
    ),
    Drill(
        "playable",
        fact("drill-playable"),
        dict.fromkeys((Rule.FOLLOW, Rule.MUST_TRUMP), _playable),
    ),
    Drill("points", fact("drill-points"), {Rule.POINTS: _points}),
    Drill(
        "target", fact("drill-target"), dict.fromkeys((Rule.PAIR_OWN, Rule.PAIR_AGAINST), _target)
    ),
    Drill(
        "sixes",
        fact("drill-sixes"),
        dict.fromkeys((*_SCORES, *_STAKES, Rule.SIXES, Rule.SET), _scored),
    ),
    Drill(
        "allowed",
        fact("drill-allowed"),
        dict.fromkeys((*_CALLS, Rule.ASK, Rule.SINGLE), _allowed)
        | {Rule.SEVENTH: _seventh, Rule.OPEN_TRUMP: _open_trump},
    ),
    Drill(
        "single", fact("drill-single"), {Rule.SINGLE_RISK: _catchable, Rule.SINGLE_CAUGHT: _single}
    ),
    Drill(
        "table",
        fact("drill-table"),
        dict.fromkeys((*_MANNERS, Rule.DEALER_BIDS), _table_manners) | {Rule.REDEAL: _redeal},
    ),
)
