"""The host's settings: `config.toml`, overridden by the environment."""

import difflib
import json
import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Literal, get_args

import msgspec

from play.runtime.token import as_pasted
from rules.refusal import Refusal
from rules.typed import decode, plain_key, read_toml

Positive = Annotated[int, msgspec.Meta(ge=1)]
Level = Literal["debug", "info", "warning", "error"]
_PATHS = re.compile(
    r"""^(?P<key>\s*(?:backup.folder|database.url)\s*=\s*)["“”„](?P<path>[^"“”\n]*)["“”]""",
    re.MULTILINE | re.IGNORECASE,
)
_THOUSANDS = re.compile(
    r"""^\s*(?P<key>[\w -]+?)\s*=\s*["']?(?P<whole>[0-9]+)\.(?P<rest>[0-9]{3})["']?\s*(#|$)""",
    re.MULTILINE,
)


class Config(msgspec.Struct, frozen=True, kw_only=True):
    """`config.example.toml` explains each key."""

    token: str = ""
    database_url: str = "sqlite:///trollbridge.db"
    log_level: Level = "info"
    workers: Annotated[int, msgspec.Meta(ge=0, le=64)] = 1
    shard_count: Positive | None = None
    shard_ids: tuple[Annotated[int, msgspec.Meta(ge=0)], ...] = ()
    metrics_host: str = "127.0.0.1"
    metrics_port: Annotated[int, msgspec.Meta(ge=0, le=65535)] | None = None
    backup_folder: str = ""
    daily_backups: Annotated[int, msgspec.Meta(ge=0, le=3650)] | None = None
    privacy_policy: Annotated[str, msgspec.Meta(max_length=300)] = ""
    contact: Annotated[str, msgspec.Meta(max_length=200)] = ""
    forget_after_days: Positive = 30
    user_commands_a_minute: Positive = 300
    server_commands_a_minute: Positive = 6000
    user_open_games: Positive = 25
    server_open_games: Positive = 500
    follow_chat: bool = True

    @property
    def share_of_shards(self) -> float:
        """This process's part of whatever the whole bot is allowed."""
        return len(self.shard_ids) / (self.shard_count or 1) or 1

    @property
    def has_first_shard(self) -> bool:
        """Direct messages come to it, and it does what only one process should."""
        return 0 in (self.shard_ids or (0,))

    def __repr__(self) -> str:
        return "Config(…)"  # it holds the token, and perhaps a password


def config_file(path: Path | None = None) -> Path:
    """Where the config is, or would be: `path`, or `TROLLBRIDGE_CONFIG`, or `config.toml`."""
    return Path(path or os.environ.get("TROLLBRIDGE_CONFIG") or "config.toml")


def load_config(path: Path | None = None) -> Config:
    """Reads `config_file`, which need not exist unless it was named. Raises Refusal."""
    file, named = config_file(path), path or os.environ.get("TROLLBRIDGE_CONFIG")
    config = _read(file) if named or file.exists() else Config()
    usual_port = os.environ.get("TROLLBRIDGE_USUAL_METRICS_PORT", "")
    if config.metrics_port is None and usual_port.isdecimal():
        config = msgspec.structs.replace(config, metrics_port=int(usual_port))
    return msgspec.structs.replace(
        config,
        token=as_pasted(os.environ.get("DISCORD_TOKEN") or config.token),
        database_url=os.environ.get("TROLLBRIDGE_DATABASE_URL") or config.database_url,
    )


def _windows_path(found: re.Match[str]) -> str:
    """Backslashes are the path's own, unless every one of them is written as TOML asks."""
    path = found["path"]
    escapes = r"\\\\" if re.search(r"[A-Za-z]:\\", path) else r"\\\\|\\u[0-9a-fA-F]{4}"
    lone = "\\" in re.sub(escapes, "", path)
    return found["key"] + json.dumps(path, ensure_ascii=False) if lone else found[0]


def _read(file: Path) -> Config:
    try:
        typed = read_toml(text := _PATHS.sub(_windows_path, decode(file.read_bytes())))
    except OSError as error:
        raise Refusal("common.unreadable", path=str(file), cause=error.strerror) from None
    except (tomllib.TOMLDecodeError, RecursionError, ValueError) as error:
        raise Refusal("hosting.bad_config", path=str(file), cause=str(error)) from None
    pairs = [  # a heading such as [bot] means nothing
        pair
        for key, value in typed.items()
        for pair in (value.items() if isinstance(value, dict) else [(key, value)])
    ]
    document = {plain_key(key): value for key, value in pairs}
    if len(document) < len(pairs):
        raise Refusal("hosting.key_twice", path=str(file))
    if doubt := _THOUSANDS.search(text):
        raise Refusal("hosting.thousands", path=str(file), **doubt.groupdict())
    for key, value in document.items():
        if key not in Config.__struct_fields__:
            nearest = difflib.get_close_matches(key, Config.__struct_fields__, 1, 0)[0]
            raise Refusal("hosting.unknown_key", path=str(file), key=key, nearest=nearest)
        if key == "log_level":
            document[key] = level = {"warn": "warning"}.get(word := plain_key(str(value)), word)
            if level not in get_args(Level):
                raise Refusal("hosting.bad_level", path=str(file), levels=get_args(Level))
    try:
        config = msgspec.convert(document, Config, strict=False)
    except msgspec.ValidationError as error:
        cause = str(error).replace("`", "").replace("$.", "")
        raise Refusal("hosting.bad_value", path=str(file), cause=cause) from None
    if any(shard >= (config.shard_count or 0) for shard in config.shard_ids):
        raise Refusal("hosting.bad_shards", path=str(file))
    paths = {"backup_folder": config.backup_folder}
    if not config.database_url.startswith("postgres"):  # whose password may have a $
        paths["database_url"] = config.database_url
    return msgspec.structs.replace(config, **{key: _expanded(paths[key], file) for key in paths})


def _expanded(path: str, file: Path) -> str:
    if unset := re.search(r"(^|/)(\$\{?\w+\}?)", path := os.path.expandvars(path)):
        raise Refusal("hosting.unset_variable", path=str(file), name=unset[2])
    return path
