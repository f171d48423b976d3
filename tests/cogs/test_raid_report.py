"""The battle report, as a server sees it."""

from tests.cogs.table import *
from tests.cogs.test_raid import play_on


async def test_a_raid_ends_in_a_page_of_close_ups_and_exports_as_html(club):
    await begin_raid(club, "ann")
    await play_on(club)
    report, game = posts(club)[-1], await stored(club)
    page = report.attachments[0]
    assert page.filename == "battle-report.png" and f"{game.names[0]} wins" in page.description
    assert not any("battle-report" in (embed.image.url or "") for embed in report.embeds)

    export, book, _ = (await use(club, "ann", "export")).attachments
    assert export.filename == f"raid-{game.id}.json"
    html = (await book.read()).decode()
    assert book.filename == f"raid-{game.id}.html" and book.size <= 3_000_000
    assert html.count("<article>") >= game.state.round and game.names[0] in html
