"""Turn a CSV with a row for each thing that happened into hand records. Run: python csv_to_hands.py PLAYERS < FILE"""

import csv
import sys
import unicodedata
from itertools import groupby

COLUMNS = {"hand", "dealer", "seat", "action", "value"}
HEADINGS = {"call": "calls", "name": "names", "discard": "discards", "kitty": "kitty", "scores": "scores"}


def rows_in(text: list[str]) -> list[dict[str, str]]:
    """As a spreadsheet saves them: perhaps under a title, with semicolons or tabs, and with empty rows."""
    for start, line in enumerate(text):
        for delimiter in ",;\t":
            header = [cell.strip().lower() for cell in next(csv.reader([line], delimiter=delimiter))]
            if COLUMNS.issubset(header):
                rows = ([cell.strip() for cell in row] for row in csv.reader(text[start + 1 :], delimiter=delimiter))
                return [dict.fromkeys(header, "") | dict(zip(header, row, strict=False)) for row in rows if any(row)]
    sys.exit(f"no row has the headings {', '.join(sorted(COLUMNS))}; is this a CSV in UTF-8?")


def lines(rows: list[dict[str, str]], players: int) -> list[str]:
    said, played = [f"dealer: P{rows[0]['dealer']}"], 0
    for row in rows:
        action, value = row["action"].lower(), row["value"]
        if action == "holds":
            said.append(f"P{row['seat']}: {value}")
        elif action == "play":
            said.append(f"{played // players + 1}. {value} (P{row['seat']})")
            played += 1
        elif action == "takes":
            said[-1] += f" -> P{row['seat']}"
        elif action in HEADINGS:
            said.append(f"{HEADINGS[action]}: {value}")
        else:
            sys.exit(f"hand {row['hand']!r}: {action!r} is none of holds, play, takes, {', '.join(HEADINGS)}")
    return said


if __name__ == "__main__":
    size = int(sys.argv[1])
    sys.stdout.reconfigure(encoding="utf-8")
    typed = sys.stdin.buffer.read().decode("utf-8-sig", "replace")
    table = rows_in(unicodedata.normalize("NFKC", typed).splitlines())
    print("players:", *(f"P{seat}" for seat in range(size)))
    for _, of_a_hand in groupby(table, key=lambda row: row["hand"]):
        print("", *lines(list(of_a_hand), size), sep="\n")
