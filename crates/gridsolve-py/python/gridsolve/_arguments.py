"""Checks of plain arguments, with errors that name them."""

import numbers
import operator
import os
from typing import Any, SupportsIndex

from . import _native

LARGEST = 2**63 - 1


def integer(name: str, value: Any, least: int, most: int = LARGEST) -> int:
    """`value` as a plain integer within the bounds."""
    if isinstance(value, bool) or not hasattr(value, "__index__"):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}")
    number = operator.index(value)
    if number < least:
        raise ValueError(f"{name} must be at least {least}, not {number}")
    if number > most:
        raise ValueError(f"{name} must be at most {most}, not {number}")
    return number


def limit_of(limit: SupportsIndex | None) -> int:
    return LARGEST if limit is None else integer("limit", limit, 1)


def seed_of(seed: SupportsIndex | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(8), "little")
    return integer("seed", seed, 0, 2**64 - 1)


def rating_of(name: str, rating: float | None) -> str | None:
    """The rating as the library spells it. 0.1 + 0.2 is 0.3, but 4.55 is refused there."""
    if rating is None:
        return None
    if not isinstance(rating, numbers.Real):
        raise TypeError(f"{name} must be a number, not {type(rating).__name__}")
    return f"{round(float(rating), 4):g}"


def workers(threads: int | None, timeout: float | None = None) -> _native.Workers:
    return _native.Workers(None if threads is None else integer("threads", threads, 1), timeout)
