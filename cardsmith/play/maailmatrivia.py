"""The rules of Maailmatrivia and its variants. Seat 1 is whoever won the opening roll."""

from collections.abc import Sequence
from itertools import cycle, islice

from cardsmith.games.model import Ring
from cardsmith.play.players import Move, seat_players
from cardsmith.play.settings import Settings
from cardsmith.play.table import Table
from cardsmith.play.turns import UNFINISHED, Outcome, Rules, most_wins, turns
from cardsmith.words.phrases import counted

Skills = Sequence[tuple[float, ...]]


def standard(settings: Settings, ring: Ring, skills: Skills) -> Rules:
    """Collect a piece of each colour, go home to a corner, and answer up its spoke."""
    names, labels = settings.seats, [group.label for group in settings.game.groups]
    players = seat_players(ring, skills, settings.clockwise)
    starts, every_piece = _starts(ring, len(names)), (1 << len(labels)) - 1
    spokes = dict(zip(ring.corners, ring.spokes, strict=True))

    def play(table: Table) -> Outcome:
        throw, ask, tell = table.roll, table.ask, table.tell
        squares, lacking = list(starts), [every_piece] * len(names)
        climbs: list[list[int] | None] = [None] * len(names)  # the spoke's squares still to pass
        picks = [cycle(player.weakest) for player in players]
        for turn, seat in turns(len(names)):
            if tell:
                tell(f"Turn {turn}: {names[seat]}, {_place(squares[seat], climbs[seat])}.")
            if (climb := climbs[seat]) is None:
                square, missing, move = squares[seat], lacking[seat], players[seat].move
                while True:
                    roll = throw()
                    square, category, _ = step = move(square, missing, roll)
                    if tell:
                        tell(_moved(roll, step, ring, labels))
                    if category is None or not ask(seat, category):
                        break
                    if missing >> category & 1:
                        lacking[seat] = missing = missing ^ 1 << category
                        if tell:
                            held = f"{len(labels) - missing.bit_count()} of {len(labels)}"
                            tell(f"Takes the {labels[category]} piece: {held}.")
                        break
                    if tell:
                        tell("Holds that colour already, so rolls again.")
                squares[seat] = square
                if not missing and square in spokes:
                    climbs[seat] = list(spokes[square])
                    if tell:
                        tell("Is home with every piece, and starts up the spoke next turn.")
            elif climb:
                if ask(seat, climb[0]):
                    del climb[0]
                    if tell:
                        tell("Moves up the spoke." if climb else "Moves into the centre.")
            else:
                category = next(picks[seat])
                if tell:
                    tell(f"{names[(seat + 1) % len(names)]} picks {labels[category]}.")
                if ask(seat, category):
                    if tell:
                        tell(f"{names[seat]} wins.")
                    return Outcome((seat,), turn)
        return UNFINISHED

    return play


def outer_ring(settings: Settings, ring: Ring, skills: Skills) -> Rules:
    """Take pieces of any colour until the box is empty."""
    names, labels = settings.seats, [group.label for group in settings.game.groups]
    players = seat_players(ring, skills, settings.clockwise)
    starts = _starts(ring, len(names))

    def play(table: Table) -> Outcome:
        throw, ask, tell = table.roll, table.ask, table.tell
        squares, pieces = list(starts), [0] * len(names)
        left, on_offer = [settings.game.players] * len(labels), (1 << len(labels)) - 1
        for turn, seat in turns(len(names)):
            if tell:
                tell(f"Turn {turn}: {names[seat]}, {_place(squares[seat], None)}.")
            move = players[seat].move
            while True:
                roll = throw()
                squares[seat], category, _ = step = move(squares[seat], on_offer, roll)
                if tell:
                    tell(_moved(roll, step, ring, labels))
                if category is None or not ask(seat, category):
                    break
                if left[category]:
                    left[category] -= 1
                    pieces[seat] += 1
                    if tell:
                        tell(f"Takes a {labels[category]} piece, leaving {left[category]}.")
                    if not left[category]:
                        on_offer ^= 1 << category
                    break
                if tell:
                    tell("No piece of that colour is left, so rolls again.")
            if not on_offer:
                return most_wins(pieces, "piece", turn, settings, table)
        return UNFINISHED

    return play


def cards_only(settings: Settings) -> Rules:
    """No board: the roll is how many questions of one card must be answered to win it."""
    names, on_a_card = settings.seats, len(settings.game.groups)
    seconds = round(settings.time_limit * 60, 6)

    def play(table: Table) -> Outcome:
        throw, ask, tell = table.roll, table.ask, table.tell
        table.return_cards()
        cards, asked = [0] * len(names), 0
        for turn, seat in turns(len(names)):
            roll = throw()
            count = min(roll, on_a_card)
            if tell:
                tell(f"Turn {turn}: {names[seat]} rolls {roll}, for {counted(count, 'question')}.")
            right = ask(seat, 0)
            for category in range(1, count):
                right &= ask(seat, category, False)
            asked += count
            if right:
                cards[seat] += 1
                if tell:
                    tell(f"Wins the card, and now has {cards[seat]}.")
                if table.keep_card():
                    if tell:
                        tell("Every card has been won.")
                    return most_wins(cards, "card", turn, settings, table)
            if seat == len(names) - 1 and asked * settings.pace >= seconds:
                if tell:
                    tell(
                        f"The round ends after {asked * settings.pace / 60:g} minutes: time is up."
                    )
                return most_wins(cards, "card", turn, settings, table)
        return UNFINISHED

    return play


def _starts(ring: Ring, seats: int) -> list[int]:
    return list(islice(cycle(ring.corners), seats))


def _place(square: int, climb: list[int] | None) -> str:
    if climb is None:
        return f"on square {square}"
    return f"on the spoke from corner {square}" if climb else "in the centre"


def _moved(roll: int, move: Move, ring: Ring, labels: Sequence[str]) -> str:
    start = f"Rolls {roll} and moves {'clockwise' if move.clockwise else 'anticlockwise'}"
    if move.category is None:
        return f"{start}, stopping on the corner at square {move.square}."
    if ring.squares[move.square] is None:
        return f"{start} to the corner at square {move.square}, and picks {labels[move.category]}."
    return f"{start} to square {move.square}, {labels[move.category]}."
