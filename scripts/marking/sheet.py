"""Writes the marks as CSV that a spreadsheet opens as it is."""

import csv
import re
from dataclasses import dataclass, field
from typing import TextIO

from parts import Part

# What a spreadsheet would take for a formula, a number, a date or a truth value.
NOT_PLAINLY_TEXT = re.compile(
    r"[\W\d]|(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/ .]*\d[-/ ,.\d]*$",
    re.IGNORECASE,
)
LONGEST_MESSAGE = 300


@dataclass
class Row:
    student: str
    file: str
    status: str = "solved"
    marks: list[int] = field(default_factory=list)  # For each part; empty if none was run.
    first_error: str = ""


def as_text(text: str) -> str:
    return "'" + text if NOT_PLAINLY_TEXT.match(text) else text


def write_sheet(file: TextIO, parts: list[Part], rows: list[Row]) -> None:
    writer = csv.writer(file)
    titles = [f"{part.name} ({part.marks})" for part in parts]
    total = f"total ({sum(part.marks for part in parts)})"
    writer.writerow(["student", "status", *titles, total, "first error", "file"])
    for row in rows:
        marks = row.marks or [0] * len(parts)
        message = " ".join(re.sub(r"[\x00-\x1f\x7f]", " ", row.first_error).split())[:LONGEST_MESSAGE]
        writer.writerow(
            [as_text(row.student), row.status, *marks, sum(marks), as_text(message), as_text(row.file)]
        )
