"""From a PostgreSQL address as providers write it to an engine, with or without a pooler."""

import os
import ssl
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from db.refusals import StorageRefusal

__all__ = ["LOCK_TIMEOUT", "engine", "is_poolers_refusal", "names_a_pooler"]

LOCK_TIMEOUT = "10s"
_USUAL_ROOT = ".postgresql/root.crt"
_DRIVERS_OWN = {"host", "port", "user", "password", "passfile", "ssl", "direct_tls"}
_DRIVERS_OWN |= {"target_session_attrs", "prepared_statement_cache_size", "krbsrvname", "gsslib"}
_FOR_TLS = {"sslrootcert", "sslcert", "sslkey", "sslcrl", "sslpassword", "sslnegotiation"}
_FOR_THE_SERVER = {"application_name", "options"}
# libpq's, for which asyncpg has nothing, and other tools'.
_IGNORED = {"channel_binding", "gssencmode", "sslcompression", "sslsni", "tcp_user_timeout"}
_IGNORED |= {"keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"}
_IGNORED |= {"client_encoding", "pgbouncer", "connection_limit", "pool_timeout", "supa"}


def names_a_pooler(url: URL) -> bool:
    return url.query.get("pgbouncer") == "true"


def is_poolers_refusal(error: BaseException) -> bool:
    return "unsupported startup parameter" in str(error)


def _trusting_the_system(tls: dict[str, str]) -> ssl.SSLContext:
    """As in libpq, this always checks the server's name too."""
    context = ssl.create_default_context()
    if "sslcert" in tls:
        try:
            context.load_cert_chain(tls["sslcert"], tls.get("sslkey"), tls.get("sslpassword"))
        except OSError:
            raise StorageRefusal("storage.no_certificate", path=tls["sslcert"]) from None
    return context


def _missing_file(tls: dict[str, str], mode: str) -> Path | None:
    wanted = [Path(tls[key]) for key in ("sslrootcert", "sslcert", "sslkey") if key in tls]
    if mode.startswith("verify") and "sslrootcert" not in tls:
        wanted.append(Path(os.environ.get("PGSSLROOTCERT") or Path.home() / _USUAL_ROOT))
    return next((path for path in wanted if not path.is_file()), None)


def engine(url: URL, pooled: bool) -> AsyncEngine:
    """Behind a pooler a session is not one's own, so nothing is set or prepared for it.

    Raises StorageRefusal for a part of the address that cannot be honoured.
    """
    query = {key: str(value) for key, value in url.query.items()}
    seconds = query.pop("connect_timeout", "10")
    odd = sorted(query.keys() - _DRIVERS_OWN - _FOR_TLS - _FOR_THE_SERVER - _IGNORED)
    if odd or not seconds.isdecimal():
        raise StorageRefusal("storage.bad_parameter", name=(*odd, "connect_timeout")[0])
    settings = {key: query[key] for key in query.keys() & _FOR_THE_SERVER}
    arguments: dict[str, Any] = {"timeout": int(seconds) or None, "server_settings": settings}
    tls = {key: query[key] for key in query.keys() & _FOR_TLS}
    if tls.get("sslrootcert") == "system":
        arguments["ssl"] = _trusting_the_system(tls)
    elif missing := _missing_file(tls, query.get("ssl", "")):
        raise StorageRefusal("storage.no_certificate", path=str(missing))
    elif tls:
        arguments["dsn"] = f"postgresql://?{urlencode(tls)}"
    if pooled:
        arguments |= {"statement_cache_size": 0, "prepared_statement_cache_size": 0}
        arguments["prepared_statement_name_func"] = str  # the unnamed statement
    else:
        settings["lock_timeout"] = LOCK_TIMEOUT
    url = url.difference_update_query(url.query.keys() - _DRIVERS_OWN)
    try:
        return create_async_engine(
            url, hide_parameters=True, pool_size=10, max_overflow=0, connect_args=arguments
        )
    except ImportError:
        raise StorageRefusal("storage.no_driver") from None
