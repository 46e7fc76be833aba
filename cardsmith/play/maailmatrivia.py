"""The rules of Maailmatrivia and its variants. Seat 1 is whoever won the opening roll."""

from itertools import cycle, islice

from cardsmith.games.model import Ring
from cardsmith.play.players import Player, TokenMove, seat_players
from cardsmith.play.setup import Setup
from cardsmith.play.tabletop import UNFINISHED, Ending, Tabletop, Tell


def standard(setup: Setup, table: Tabletop) -> Ending:
    """Collect a piece of each colour, go home to a corner, and answer up its spoke."""
    throw, ask, tell = table.roll, table.ask, table.tell
    ring, players, squares = _take_seats(setup, table)
    seats, colours = len(players), len(setup.game.groups)
    lacking = [(1 << colours) - 1] * seats
    climbs: list[list[int] | None] = [None] * seats  # the spoke's squares still to pass
    picks = [cycle(player.weakest) for player in players]
    for turn, seat in table.turns(seats):
        if (climb := climbs[seat]) is None:
            square, missing, move = squares[seat], lacking[seat], players[seat].move
            if tell:
                tell("play.on_square", square=square)
            while True:
                roll = throw()
                square, category, _ = step = move(square, missing, roll)
                if tell:
                    _tell_move(tell, roll, step, ring)
                if category is None or not ask(seat, category):
                    break
                if missing >> category & 1:
                    lacking[seat] = missing = missing ^ 1 << category
                    if tell:
                        tell("play.takes_piece", held=colours - missing.bit_count(), of=colours)
                    break
                if tell:
                    tell("play.holds_piece")
            squares[seat] = square
            if not missing and square in ring.corners:
                climbs[seat] = list(ring.spokes[ring.corners.index(square)])
                if tell:
                    tell("play.is_home")
        elif climb:
            if tell:
                tell("play.on_spoke", square=squares[seat])
            if ask(seat, climb[0]):
                del climb[0]
                if tell:
                    tell("play.climbs", spoke=bool(climb))
        else:
            category = next(picks[seat])
            if tell:
                tell("play.in_centre")
                tell("play.picks", seat=(seat + 1) % seats, group=category)
            if ask(seat, category):
                if tell:
                    tell("play.wins")
                return Ending((seat,), turn)
    return UNFINISHED


def outer_ring(setup: Setup, table: Tabletop) -> Ending:
    """Take pieces of any colour until the box is empty."""
    throw, ask, tell = table.roll, table.ask, table.tell
    ring, players, squares = _take_seats(setup, table)
    pieces, left = [0] * len(players), [setup.game.players] * len(setup.game.groups)
    on_offer = (1 << len(left)) - 1
    for turn, seat in table.turns(len(players)):
        if tell:
            tell("play.on_square", square=squares[seat])
        move = players[seat].move
        while True:
            roll = throw()
            squares[seat], category, _ = step = move(squares[seat], on_offer, roll)
            if tell:
                _tell_move(tell, roll, step, ring)
            if category is None or not ask(seat, category):
                break
            if left[category]:
                left[category] -= 1
                pieces[seat] += 1
                if tell:
                    tell("play.takes_from_box", left=left[category])
                if not left[category]:
                    on_offer ^= 1 << category
                break
            if tell:
                tell("play.none_left")
        if not on_offer:
            return table.most_wins(pieces, turn, "play.most_pieces")
    return UNFINISHED


def cards_only(setup: Setup, table: Tabletop) -> Ending:
    """No board: the roll is how many questions of one card must be answered to win it."""
    throw, ask, tell = table.roll, table.ask, table.tell
    seats, on_a_card = len(setup.seats), len(setup.game.groups)
    cards, asked, seconds = [0] * seats, 0, round(setup.time_limit * 60, 6)
    table.return_cards()
    for turn, seat in table.turns(seats):
        roll = throw()
        count = min(roll, on_a_card)
        if tell:
            tell("play.rolls_for", roll=roll, count=count)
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
                return table.most_wins(cards, turn, "play.most_cards")
        if seat == seats - 1 and asked * setup.pace >= seconds:
            if tell:
                tell("play.time_up", minutes=asked * setup.pace / 60)
            return table.most_wins(cards, turn, "play.most_cards")
    return UNFINISHED


def _take_seats(setup: Setup, table: Tabletop) -> tuple[Ring, tuple[Player, ...], list[int]]:
    """The board, the players, and the corner that each starts on."""
    ring = setup.game.ring
    assert ring
    if table.tell:
        table.tell("play.corners", corners=ring.corners)
    players = seat_players(ring, table.supply.skills, setup.clockwise)
    return ring, players, list(islice(cycle(ring.corners), len(players)))


def _tell_move(tell: Tell, roll: int, move: TokenMove, ring: Ring) -> None:
    key = "play.to_corner" if ring.squares[move.square] is None else "play.to_square"
    key = "play.to_home" if move.category is None else key
    tell(key, group=move.category, roll=roll, clockwise=move.clockwise, square=move.square)
