"""Warnings."""

import warnings
from collections.abc import Iterable

__all__ = ["FileWarning"]


class FileWarning(UserWarning):
    """Something was left out of what was read or written, or was read in a way that you may not expect."""


def warn_of(messages: Iterable[str], depth: int = 1) -> None:
    """`depth` counts the package's own functions that lead here."""
    for message in messages:
        warnings.warn(message, FileWarning, stacklevel=depth + 2)
