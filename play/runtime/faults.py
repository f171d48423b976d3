"""A bug is logged under an id, which is all that players are told of it."""

import logging
import secrets

log = logging.getLogger("trollbridge")


def log_fault(error: BaseException, outcome: str) -> str:
    error_id = secrets.token_hex(4)
    log.error("Error %s: %s", error_id, outcome, exc_info=error)
    return error_id
