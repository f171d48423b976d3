"""`trollbridge demo`, as a real process, played in a browser as wide as a phone."""

import inspect
import re
import subprocess
import sys
from contextlib import suppress

import pytest
from playwright.async_api import Error, async_playwright, expect
from simcord.preview import Preview

from tests import seeded
from tests.wire.process import until


@pytest.fixture
def address(chromium, tmp_path):
    (tmp_path / "config.toml").write_text("not for the demo")
    command = [sys.executable, seeded.__file__, "demo"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as demo:
        try:
            assert "simulation" in demo.stdout.readline()
            yield next(line.strip() for line in demo.stdout if line.startswith("http://127.0.0.1"))
        finally:
            demo.terminate()
    assert demo.returncode == 0 and [file.name for file in tmp_path.iterdir()] == ["config.toml"]


async def test_a_turn_a_missed_day_and_a_splitter_move(address, chromium):
    async def tap(label):
        await page.get_by_role("button", name=re.compile(label)).last.click()

    async def see(text):
        await expect(page.get_by_role("log")).to_contain_text(re.compile(text), timeout=60_000)

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(viewport={"width": 400, "height": 850})
        page.set_default_timeout(60_000)
        await page.goto(address)
        await see("This is a simulation")
        await tap("^Give order")
        await tap("^Wait$")
        await see("Round 2 of")
        await tap("A day")
        await see("A day goes by")
        await see("Round 3 of")
        await page.get_by_role("textbox", name="Message").fill("/splitter solo")
        await page.get_by_role("option", name=re.compile("splitter solo")).click()
        await tap("^Send")
        await see("[Rr]oll 1 of 22")
        await tap("^C1")
        await see("[Rr]oll 2 of 22")

        # A tap while time passes must not freeze the page. One that meets the refresh is refused.
        await tap("A day")
        await expect(page.get_by_text("A day goes by")).to_have_count(2, timeout=60_000)
        await page.wait_for_timeout(400)
        for _ in range(2):
            await tap("An hour")
        await see("An hour goes by")
        await browser.close()


def test_the_simulator_still_has_the_private_part_that_the_demo_wraps():
    assert inspect.iscoroutinefunction(Preview._action)


async def test_the_demo_follows_a_game_into_its_thread(address, chromium):
    async def command(name):
        await page.get_by_role("textbox", name="Message").fill(f"/{name}")
        await page.get_by_role("option", name=re.compile(name)).first.click()
        await page.get_by_role("button", name=re.compile("^Send")).last.click()

    async def in_the_thread():
        await page.goto("about:blank")
        with suppress(Error, AssertionError):  # the page is being replaced
            await page.goto(address)
            await expect(page.get_by_role("log")).to_contain_text("Players (1 of", timeout=2000)
            return True

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium)
        page = await browser.new_page(viewport={"width": 400, "height": 850})
        await page.goto(address)
        await command("splitter new")
        await page.get_by_role("button", name="Open mine in a thread").click()
        await expect(page.get_by_role("log")).to_contain_text("Your table is open")
        await command("demo")
        await page.get_by_text("Go to a thread").last.click()
        await page.get_by_role("option", name=re.compile("Splitter")).click()
        await until(in_the_thread)
        await browser.close()
