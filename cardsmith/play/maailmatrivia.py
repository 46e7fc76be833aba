"""The rules of Maailmatrivia and its variants. Seat 1 is whoever won the opening roll."""

from collections.abc import Callable
from itertools import cycle, islice

from cardsmith.games.model import Ring
from cardsmith.play.players import Move, seat_players
from cardsmith.play.setup import Setup
from cardsmith.play.skills import Skills
from cardsmith.play.tabletop import Ending, PlayOneGame, Tabletop
from cardsmith.play.turns import UNFINISHED, most_wins, turns


def standard(setup: Setup, skills: Skills) -> PlayOneGame:
    """Collect a piece of each colour, go home to a corner, and answer up its spoke."""
    names, labels = setup.seats, [group.label for group in setup.game.groups]
    ring, starts = _ring_and_starts(setup)
    players = seat_players(ring, skills, setup.clockwise)
    every_piece = (1 << len(labels)) - 1
    spokes = dict(zip(ring.corners, ring.spokes, strict=True))

    def play(table: Tabletop) -> Ending:
        throw, ask, tell = table.roll, table.ask, table.tell
        squares, lacking = list(starts), [every_piece] * len(names)
        climbs: list[list[int] | None] = [None] * len(names)  # the spoke's squares still to pass
        picks = [cycle(player.weakest) for player in players]
        if tell:
            tell("play.corners", corners=ring.corners)
        for turn, seat in turns(len(names)):
            climb = climbs[seat]
            if tell:
                tell(_place(climb), turn=turn, seat=names[seat], square=squares[seat])
            if climb is None:
                square, missing, move = squares[seat], lacking[seat], players[seat].move
                while True:
                    roll = throw()
                    square, category, _ = step = move(square, missing, roll)
                    if tell:
                        _tell_move(tell, roll, step, ring, labels)
                    if category is None or not ask(seat, category):
                        break
                    if missing >> category & 1:
                        lacking[seat] = missing = missing ^ 1 << category
                        if tell:
                            held = len(labels) - missing.bit_count()
                            tell(
                                "play.takes_piece",
                                label=labels[category],
                                held=held,
                                of=len(labels),
                            )
                        break
                    if tell:
                        tell("play.holds_piece")
                squares[seat] = square
                if not missing and square in spokes:
                    climbs[seat] = list(spokes[square])
                    if tell:
                        tell("play.is_home")
            elif climb:
                if ask(seat, climb[0]):
                    del climb[0]
                    if tell:
                        tell("play.climbs", spoke=bool(climb))
            else:
                category = next(picks[seat])
                if tell:
                    tell("play.picks", seat=names[(seat + 1) % len(names)], label=labels[category])
                if ask(seat, category):
                    if tell:
                        tell("play.wins", seat=names[seat])
                    return Ending((seat,), turn)
        return UNFINISHED

    return play


def outer_ring(setup: Setup, skills: Skills) -> PlayOneGame:
    """Take pieces of any colour until the box is empty."""
    names, labels = setup.seats, [group.label for group in setup.game.groups]
    ring, starts = _ring_and_starts(setup)
    players = seat_players(ring, skills, setup.clockwise)

    def play(table: Tabletop) -> Ending:
        throw, ask, tell = table.roll, table.ask, table.tell
        squares, pieces = list(starts), [0] * len(names)
        left, on_offer = [setup.game.players] * len(labels), (1 << len(labels)) - 1
        if tell:
            tell("play.corners", corners=ring.corners)
        for turn, seat in turns(len(names)):
            if tell:
                tell("play.on_square", turn=turn, seat=names[seat], square=squares[seat])
            move = players[seat].move
            while True:
                roll = throw()
                squares[seat], category, _ = step = move(squares[seat], on_offer, roll)
                if tell:
                    _tell_move(tell, roll, step, ring, labels)
                if category is None or not ask(seat, category):
                    break
                if left[category]:
                    left[category] -= 1
                    pieces[seat] += 1
                    if tell:
                        tell("play.takes_from_box", label=labels[category], left=left[category])
                    if not left[category]:
                        on_offer ^= 1 << category
                    break
                if tell:
                    tell("play.none_left")
            if not on_offer:
                return most_wins(pieces, "play.most_pieces", turn, setup, table)
        return UNFINISHED

    return play


def cards_only(setup: Setup, _: Skills) -> PlayOneGame:
    """No board: the roll is how many questions of one card must be answered to win it."""
    names, on_a_card = setup.seats, len(setup.game.groups)
    seconds = round(setup.time_limit * 60, 6)

    def play(table: Tabletop) -> Ending:
        throw, ask, tell = table.roll, table.ask, table.tell
        table.return_cards()
        cards, asked = [0] * len(names), 0
        for turn, seat in turns(len(names)):
            roll = throw()
            count = min(roll, on_a_card)
            if tell:
                tell("play.rolls_for", turn=turn, seat=names[seat], roll=roll, count=count)
            right = ask(seat, 0)
            for category in range(1, count):
                right &= ask(seat, category, False)
            asked += count
            if right:
                cards[seat] += 1
                if tell:
                    tell("play.wins_card", cards=cards[seat])
                if table.keep_card():
                    if tell:
                        tell("play.all_cards_won")
                    return most_wins(cards, "play.most_cards", turn, setup, table)
            if seat == len(names) - 1 and asked * setup.pace >= seconds:
                if tell:
                    tell("play.time_up", minutes=asked * setup.pace / 60)
                return most_wins(cards, "play.most_cards", turn, setup, table)
        return UNFINISHED

    return play


def _ring_and_starts(setup: Setup) -> tuple[Ring, list[int]]:
    ring = setup.game.ring
    assert ring
    return ring, list(islice(cycle(ring.corners), len(setup.seats)))


def _place(climb: list[int] | None) -> str:
    return "play.on_square" if climb is None else "play.on_spoke" if climb else "play.in_centre"


def _tell_move(
    tell: Callable[..., None], roll: int, move: Move, ring: Ring, labels: list[str]
) -> None:
    key = "play.to_corner" if ring.squares[move.square] is None else "play.to_square"
    key, label = ("play.to_home", "") if move.category is None else (key, labels[move.category])
    tell(key, roll=roll, clockwise=move.clockwise, square=move.square, label=label)
