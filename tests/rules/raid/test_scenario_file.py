import codecs
import pickle

import pytest

from display.raid.design.scenarios import fault_lines, file_text
from display.text import unmark
from play.raid import library
from rules.raid.scenario.keys import Faults

VILLAGE = 'extends = "village"\n'
PIG = "loot.pig.at = [[24, 24]]\n"


def read(text, name="mine.toml"):
    return library.from_file(text.encode(), name).scenario


def told(text):
    with pytest.raises(Faults) as raised:
        library.from_file(text if isinstance(text, bytes) else text.encode(), "mine.toml")
    # It has to come back from the worker whole.
    return unmark("\n".join(fault_lines(pickle.loads(pickle.dumps(raised.value)))))


def land(kind, shape, key="t"):
    return f'terrain.{key} = {{ kind = "{kind}", {shape} }}\n'


def test_one_line_is_a_scenario():
    found = read(PIG, "Hög Farm.TOML.txt")
    assert (found.name, found.title) == ("hog-farm", "Hog farm")
    assert (found.table.width, found.rounds, found.troll.move) == (48, 12, 6)


def test_a_number_in_quotes_is_that_number():
    quoted = read(VILLAGE + 'rounds = "6"\ntitle = "7"\nloot.pig.at = [["24", "24.5"]]')
    assert (quoted.rounds, quoted.title, quoted.loot["pig"].at) == (6, "7", ((24, 24.5),))
    assert "whole number" in told(VILLAGE + 'rounds = "6.000"')


def test_extending_changes_only_what_is_given():
    village = library.built_in().scenario
    found = read(VILLAGE + "gnome.move = 5\nterrain.wood = false\nloot.barrel = false")
    assert found.gnome.move == 5 and found.gnome.at == village.gnome.at
    assert village.terrain.keys() - found.terrain.keys() == {"wood"}
    assert found.loot == {"pig": village.loot["pig"]}
    assert (found.name, found.title, found.about) == ("mine", "Mine", "")


def test_a_new_shape_replaces_the_old_and_a_new_name_the_plural():
    found = read(VILLAGE + 'terrain.lane.circle = [1, 1, 1]\ngnome.name = "fairy"')
    lane = found.terrain["lane"]
    assert (lane.circle, lane.line, lane.width, lane.art) == ((1, 1, 1), (), 0, "road")
    assert found.gnome.plural == "fairies"


def test_new_loot_gets_a_free_label():
    goose = read("loot.grey_goose = { carried = 2, at = [[9, 9]] }").loot["grey_goose"]
    assert (goose.name, goose.label, goose.art, goose.drunk) == ("grey goose", "R", "sack", False)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252"])
def test_it_reads_the_same_however_it_was_saved(encoding):
    text = VILLAGE + 'title = "Byn på ön"\nabout = """One\ntwo"""\n'
    saved = library.from_file(text.replace("\n", "\r\n").encode(encoding), "mine.toml").scenario
    assert saved == read(text) and (saved.title, saved.about) == ("Byn på ön", "One two")


@pytest.mark.parametrize("name", [*library.BUILT_IN, "random:5"])
def test_built_ins_pass_the_check_and_read_back_the_same(name):
    scenario = library.named_or_file(name).scenario
    assert read(file_text(scenario)) == scenario


def test_what_was_taken_away_stays_away_when_written_out():
    text = 'loot.barrel = false\ngnome.also = []\ntroll.stubborn = false\ntitle = "\\"🐷\\\\"\n'
    found = read(PIG + text + "loot.pig.bashed = 0\n" + land("area", "circle = [5, 5, 2]", '"ö a"'))
    again = read(file_text(found))
    assert again == found and again.loot["pig"].bashed is not False


def test_the_limits_themselves_are_allowed():
    spots = [[2 + 2 * (n % 50), 10 + 2 * (n // 50)] for n in range(499)]
    text = f"table = {{ width = 144, depth = 144 }}\ngnome.at = {spots}\n" + PIG
    text += "".join(land("open", f"rect = [{n}, 1, 1, 1]", f"t{n}") for n in range(100))
    assert len(read(text.ljust(256 * 1024)).gnome.at) == 499


ZIGZAG = [[n % 2 * 40, n / 2] for n in range(30)]
FAULTS = [
    (b"#" * (256 * 1024 + 1), "over 256 KB"),
    (b"\x89PNG\r\n\x1a\n\0\0", "not a plain text file"),
    (codecs.BOM_UTF8, "no loot"),
    (f"gnome.at = {[[1, 1]] * 501}", "501 pieces"),
    (land("area", f"polygon = {[[1, 1]] * 401}"), "401 corners"),
    ("table.width = 145", "table.width is 145, but must be a number from 12 to 144"),
    ("a = " + "[" * 9000, "brackets inside brackets"),
    ("\n" + "a." * 99_000 + "a = 1", "Line 2 has a key with too many dots"),
    ("rounds = " + "9" * 5000, "thousands of digits"),
    ("rounds = 0x" + "f" * 5000, "rounds is …, but must be a whole number from 1 to 50"),
    ("\n\ntitle: My farm", "Line 3, title: My farm, is not TOML"),
    ("title = “Farm", "do not pair up"),
    ("gnome.move = 4,5", "Use a point"),
    ("rounds = 1\nrounds = 2", "Line 2, rounds = 2, gives a key or a heading for the second"),
    ("gnome.at = [[1, 2]\n", "Line 1"),
    ('extends = "rules"', "extends cannot be rules"),
    ('extends = "../village.toml"', "extends cannot be ../village.toml"),
    ('extends = "vilage"', "Did you mean village?"),
    ("extends = 3", "must be text"),
    ('extend = "village"', "Did you mean extends?"),
    ("gnome.stamnia = 2", "gnome.stamnia is not known. Did you mean stamina?"),
    (VILLAGE + "terrain.wod = false", "Did you mean wood?"),
    ("terrain.wood = false", "add extends"),
    ("gnome = 3", "gnome is 3, but it holds keys"),
    ("[[terrain]]", "terrain is […], but it holds keys"),
    ('rounds = "six"', 'rounds is "six", but must be a whole number'),
    ("rounds = true", "rounds is true, but"),
    ("gnome.move = nan", "gnome.move is nan, but must be a number from 1 to 24"),
    ("gnome.at = [[1, 2], [inf, 3]]", "gnome.at[2][1] is inf"),
    ("gnome.at = [1, 2]", "gnome.at must be written [[x, y], [x, y], …]"),
    ("gnome.at = [[1, 2,5]]", "gnome.at[1] must be written [x, y]"),
    ("loot.pig.drunk = true", "from -99 to 99, or false"),
    ('house_rules.stones = "yes"', "true or false"),
    ("loot.egg.at = [[5, 5]]", "loot.egg.carried is missing"),
    ('name = "My Farm"', "small letters"),
    ('gnome.label = "G\\nH"', "U+000A"),
    ('title = "a\\u202eb"', "U+202E"),
    ('terrain."a:b".kind = "area"', "cannot be a key"),
    (f"gnome.also = {['a'] * 17}", "17 entries"),
    ("".join(f"loot.k{n}.carried = 1\n" for n in range(7)), "loot has 9 entries"),
    (land("bloked", "rect = [1, 1, 1, 1]"), "Did you mean blocked?"),
    ('troll.art = "vikng"', "troll.art cannot be vikng. Did you mean viking?"),
    ('table.art = "https://example.org/a.png"', "Choose one of: meadow"),
    ('words.plaice = "farm"', "Did you mean place?"),
    ('words.place = "{0}"', "Write it with letters"),
    ('gnome.name = "@everyone"', "Write it with letters"),
    ('gnome.also = ["North"]', "players need for their orders"),
    ('gnome.name = "Pig"', "loot.pig is called pig, and so is gnome"),
    (f"troll.names = {[*'bcdefgh', 'B']}", "troll.names[8] is called B, and so is troll.names[1]"),
    ('loot.pig.label = "G"', "loot.pig.label is G, which gnome has too"),
    ('loot.gnome = { name = "statue", carried = 1 }', "cannot have the key gnome"),
    ("tables.gnomes = [" + '{ total = 1, go = "stand" },' * 2 + "]", "two rows with total = 1"),
    ("numbers.blunder = 2", "No roll would give an action"),
    ('terrain.t.kind = "area"', "terrain.t has no shape"),
    (land("area", "rect = [1, 1, 1, 1], circle = [1, 1, 1]"), "rect, circle"),
    (land("area", "rect = [1, 1, 0, 5]"), "terrain.t.rect has no size"),
    (land("area", "polygon = [[1, 1], [2, 2], [3, 3]]"), "has no size"),
    (land("obstacle", "line = [[1, 1], [1, 1]]"), "at least 2 different points"),
    (land("area", "polygon = [[0, 0], [4, 4], [4, 0], [0, 4]]"), "crosses itself at [2, 2]"),
    (land("obstacle", "line = [[0, 0], [4, 4], [4, 0], [0, 4], [0, 0]]"), "crosses itself"),
    (land("area", "rect = [50, 1, 5, 5]"), "wholly off the table"),
    (PIG + "".join(land("open", "rect = [0, 0, 48, 48]", k) for k in "bcde"), "3 times over"),
    (PIG + land("obstacle", f"line = {ZIGZAG * 3}"), "the most is 3000″"),
    (
        PIG
        + land("obstacle", f"line = {ZIGZAG + [p[::-1] for p in ZIGZAG] * 1 + [[40, 3]]}").replace(
            "40", "16"
        ),
        "cross each other",
    ),
    (PIG + "gnome.at = [[0.2, 9]]", "G1 at [0.2, 9] is off the table. Move it, say to [0.5, 9]"),
    (PIG + "gnome.at = [[9, 9], [9.9, 9]]", "gnome.at[2]: G2 at [9.9, 9] overlaps G1"),
    (PIG + "gnome.at = [[3, 3]]\n" + land("blocked", "circle = [3, 3, 2]"), "is in terrain.t"),
    (PIG + land("obstacle", "line = [[24.5, 1], [24.5, 40]]"), "P1 at [24, 24] is in terrain.t"),
    (PIG + land("blocked", "rect = [0, 0, 48, 48]"), "Move it onto open ground"),
    (PIG + land("blocked", "rect = [0, 47, 48, 1]"), "no room to come in by the north edge"),
    (PIG + land("obstacle", "rect = [23, 23, 2, 2]"), "P1 at [24, 24] cannot be reached"),
    (PIG + land("blocked", "rect = [0, 9, 48, 2]"), "cannot be reached from [47, 8]"),
]


@pytest.mark.parametrize(("text", "wanted"), FAULTS, ids=[wanted for _, wanted in FAULTS])
def test_a_fault_is_named(text, wanted):
    assert wanted in told(text)


def test_a_gate_must_be_wider_than_a_base():
    moat = land("blocked", "width = 1, line = [[9, 9], [39, 9], [39, 39], [9, 39], [9, 9]]")
    assert "from any edge" in told(PIG + moat + land("crossing", "rect = [20, 8, 1.9, 2]", "gate"))
    assert read(PIG + moat + land("crossing", "rect = [20, 8, 2.2, 2]", "gate")).terrain["gate"]


def test_several_faults_are_told_at_once_up_to_ten():
    assert told("rounds = 0\nseats = 9").count("•") == 2
    many = told("".join(f"odd{n} = 1\n" for n in range(5000)))
    assert many.count("•") == 10 and "may be more" in many


QUICK = 'extends = "village"\nrounds = 6\nloot.pig.carried = 8\nterrain.wood = false\n'


@pytest.mark.parametrize(
    "typed",
    [
        "Extends = “Village”\nRounds = 6\nLoot.pig.carried = 8\nTerrain.wood = False\n",
        QUICK.replace('"', "”"),
        QUICK.replace('"village"', "‘village’"),
        QUICK.replace('"', ""),
        QUICK.replace(" ", "\xa0"),
        QUICK.replace("rounds", "\u200brounds"),
        QUICK.replace("loot.pig", "loot.pigs"),
        QUICK.upper(),
        f"```toml\n{QUICK}```",
        'extends = "village"\nterrain.wood = false\n[loot.pig]\ncarried = 8\nrounds = 6',
    ],
)
def test_a_scenario_typed_on_a_phone_is_the_clean_one(typed):
    found = read(typed)
    assert (found.rounds, found.loot["pig"].carried, "wood" in found.terrain) == (6, 8, False)
    assert found == read(QUICK)


def test_a_dash_is_a_minus_but_text_keeps_its_own_marks():
    found = read(VILLAGE + 'title = "The “big” farm – again"\nloot.pig.carried = –2')
    assert (found.title, found.loot["pig"].carried) == ("The “big” farm – again", -2)


def test_a_whole_new_kind_of_loot_is_not_taken_for_an_inherited_one():
    found = read(VILLAGE + 'loot.pigs = { name = "piglet", carried = 1, at = [[24, 19]] }')
    assert (found.loot["pigs"].carried, found.loot["pig"].carried) == (1, 5)
