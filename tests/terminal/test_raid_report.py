import re
from urllib.parse import unquote

from tests.play.raid.test_chronicle import FIXTURES

RAID = FIXTURES / "raid.json"


def test_the_files_ending_chooses_the_report(shell, tmp_path):
    assert "story.html" in shell("raid", "report", RAID, "--out", "story.html")
    assert "It begins to rain." in (tmp_path / "story.html").read_text("utf-8")
    shell("raid", "report", RAID, "--out", "story.PNG")
    assert (tmp_path / "story.PNG").read_bytes().startswith(b"\x89PNG")
    assert "--out report.html" in shell("raid", "report", RAID, "--out", "story.pdf", code=2)
    assert "lost.json" in shell("raid", "report", "lost.json", "--out", "lost.html", code=2)
    assert not (tmp_path / "lost.html").exists()


def test_markdown_has_its_pictures_beside_it(shell, tmp_path):
    shell("raid", "report", RAID, "--out", "our raid.md")
    post = (tmp_path / "our raid.md").read_text("utf-8")
    linked = {unquote(link) for link in re.findall(r"^!\[.+\]\((\S+)\)$", post, re.MULTILINE)}
    assert len(linked) >= 4 and linked == {path.name for path in tmp_path.glob("*.png")}
    assert "It begins to rain." in post


def test_a_report_is_written_in_the_language_asked_for(shell, tmp_path):
    shell("raid", "report", RAID, "--out", "story.html", "--language", "de")
    book = (tmp_path / "story.html").read_text("utf-8")
    assert '<html lang="de">' in book and "Runde 1" in book and "Round 1" not in book
    refusal = shell("raid", "report", RAID, "--out", "story.html", "--language", "fr", code=2)
    assert "en, de, sv" in refusal
