"""Words for a server's settings, and for what is stored about a person."""

import re
from collections.abc import Container, Mapping, Sized

from display.figures import language_name
from display.messages import section
from display.table import clock, timing_text
from display.text import listed, plain, say
from play.core.settings import Settings
from play.runtime.config import Config
from play.runtime.maintenance import days_remembered


def settings_text(
    settings: Settings, config: Config, refused: bool = False, gone: Container[int] = ()
) -> str:
    """`refused` is whether Discord refused the last daily post. `gone` ids have been deleted."""

    def about(key: str, one: int) -> str:
        state = "gone" if one in gone else "there"
        key += "_refused" * (refused and (state, key) == ("there", "daily"))
        return say(f"admin.{state}.{key}", id=one, time=clock(60 * settings.hour))

    daily = about("daily", settings.daily or 0)
    threads = say("admin.threads" if settings.threads else "admin.no_threads")
    return say(
        "admin.settings",
        language=language_name(settings.language)
        if settings.language
        else say("admin.no_language"),
        hosts=about("role", settings.host_role) if settings.host_role else say("admin.anyone"),
        channels=listed(about("channel", one) for one in settings.channels)
        or say("admin.anywhere"),
        timing=timing_text(settings.timing),
        threads=about("forum", settings.forum) if settings.forum else threads,
        rules=say(f"admin.raid_rules.{settings.rules or 'usual'}"),
        dice=settings.dice,
        ratings=settings.ratings,
        daily=daily if settings.daily else say("daily.settings.off"),
        zone=plain(settings.calendar.zone),
        config=config,
    )


def privacy_text(held: Mapping[str, Sized], config: Config) -> str:
    names = section("admin.held")
    lines = [f"- {names.get(table, table)}: {len(rows)}" for table, rows in held.items()]
    kept = days_remembered(config)
    told = {"backups": kept, "policy": config.privacy_policy, "contact": config.contact}
    link = (
        config.privacy_policy if re.fullmatch(r"https?://[^\s<>]+", config.privacy_policy) else ""
    )
    facts = {"days": kept, "url": f"<{link}>" if link else plain(config.privacy_policy)}
    more = [
        say(f"admin.host.{key}", who=plain(config.contact), **facts) for key in told if told[key]
    ]
    text = say("admin.privacy", held="\n".join(lines) or say("admin.nothing"), config=config)
    return "\n".join([text, *more])
