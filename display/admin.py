"""Words for a server's settings, and for what is stored about a person."""

import re
from collections.abc import Container, Mapping, Sized

from display.table import timing_text
from display.text import listed, lookup, plain, say
from play.core.settings import Settings
from play.runtime.config import Config
from play.runtime.maintenance import days_remembered


def settings_text(
    settings: Settings, config: Config, refused: bool = False, gone: Container[int] = ()
) -> str:
    """`refused` is whether Discord refused the last daily post. `gone` ids have been deleted."""

    def about(key: str, one: int) -> str:
        return say(
            f"admin.gone.{key}" if one in gone else f"admin.there.{key}", id=one, hour=settings.hour
        )

    daily = about("daily", settings.daily or 0)
    daily += say("daily.settings.refused") if refused and settings.daily not in gone else ""
    threads = say("admin.threads" if settings.threads else "admin.no_threads")
    return say(
        "admin.settings",
        hosts=about("role", settings.host_role) if settings.host_role else say("admin.anyone"),
        channels=listed(about("channel", one) for one in settings.channels)
        or say("admin.anywhere"),
        timing=timing_text(settings.timing),
        threads=about("forum", settings.forum) if settings.forum else threads,
        rules=say(f"admin.raid_rules.{settings.rules or 'usual'}"),
        dice=say("admin.dice" if settings.dice else "admin.no_dice"),
        ratings=say("admin.ratings" if settings.ratings else "admin.no_ratings"),
        daily=daily if settings.daily else say("daily.settings.off"),
        zone=plain(settings.calendar.zone),
        config=config,
    )


def privacy_text(held: Mapping[str, Sized], config: Config) -> str:
    names = lookup("admin.held")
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
