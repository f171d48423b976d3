from autoplay.splitter.hindsight import best_found, ceiling
from autoplay.splitter.players import seeded_rolls
from rules.splitter.reading import read_filled, read_sheet
from rules.splitter.sheet import A, B, legal_moves, mirror, open_spaces, write
from tests.rules.splitter.paper import CASES, naive_total


def rolls_of(sheet, written):
    pairs = [(written[s], written[mirror(s)]) for s in open_spaces(sheet, sheet.blank)]
    return sorted(tuple(sorted(pair)) for pair in pairs if pair[0])


def test_the_sheet_found_is_made_of_the_rolls_and_is_the_same_every_time():
    for rolls in (seeded_rolls(B, 0, 0), seeded_rolls(B, 0, 1)[:9], []):
        best = best_found(B, rolls, steps=100)
        assert rolls_of(B, best.cells) == sorted(tuple(sorted(roll)) for roll in rolls)
        assert best.total == naive_total(B, best.cells)
        assert best == best_found(B, rolls, steps=100)


def test_it_is_never_below_a_players_sheet():
    played = read_filled(A, CASES[4]["text"])
    assert best_found(A, rolls_of(A, played), [played], steps=1).total == 46


def test_on_small_sheets_it_matches_trying_everything_and_claims_no_more():
    sheet, claims = read_sheet("*ooH/HooH"), set()
    for game in range(12):
        rolls, sheets = seeded_rolls(sheet, 0, game), {sheet.blank}
        for roll in rolls:
            sheets = {write(s, move, roll) for s in sheets for move in legal_moves(sheet, s, roll)}
        highest = max(naive_total(sheet, each) for each in sheets)
        best = best_found(sheet, rolls, steps=30)
        assert best.total == highest <= ceiling(sheet, rolls)
        claims.add(best.optimal)
    assert claims == {True, False}
