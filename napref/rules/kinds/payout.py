"""The table of what a Japanese hand scores."""

from typing import Any

from napref.engine.japanese.options import NAMED_PAYOUTS, Payout, Row, Shares, Times
from napref.engine.nap.options import MOST_CHIPS
from napref.errors import InputError, inside
from napref.files import fields
from napref.language import tr, translated
from napref.notation.words import in_turn
from napref.rules.kinds.plain import Kind, Schema, list_of

_NEEDED, _BY_MARGIN = ("made", "failed"), ("over", "short")
_SWEEPS = ("sweep", "coalition_sweep")
_MOST_TIMES = 1000
_PARTS = {
    3: "three scores: Napoleon's, the Adjutant's, and each opponent's",
    2: "two scores: Napoleon's, and each opponent's",
}


class PayoutKind(Kind):
    probes = ()  # A silent payout frees the scores, and can change nothing else.

    def read(self, raw: Any) -> Any:
        if not isinstance(raw, dict):
            return NAMED_PAYOUTS[fields.one_of("payout", raw, NAMED_PAYOUTS)]
        fields.mapping(raw, "a payout", _NEEDED, (*_BY_MARGIN, "times", "alone", *_SWEEPS))
        return Payout(
            _read_shares(raw, 3),
            fields.field(raw, "times", _read_times, Times.ONE),
            fields.field(raw, "alone", _read_alone, None),
            *(fields.field(raw, key, lambda times: fields.whole(times, 1, _MOST_TIMES), 1) for key in _SWEEPS),
        )

    def write(self, value: Any) -> Any:
        table = _written(value.shares) | {"times": str(value.times)}
        table |= {"alone": _written(value.alone)} if value.alone else {}
        table |= {key: getattr(value, key) for key in _SWEEPS if getattr(value, key) != 1}
        return next((name for name, payout in NAMED_PAYOUTS.items() if payout == value), table)

    def nearby(self, value: Any) -> list[Any]:
        """Only the two lines that every payout has. The rest is not played unless an answer shows that it is."""
        near = [value._replace(times=times) for times in Times]
        for line in _NEEDED:
            row = getattr(value.shares, line)
            rows = [(*row[:part], row[part] + 1, *row[part + 1 :]) for part in range(len(row))]
            near += [value._replace(shares=value.shares._replace(**{line: other})) for other in rows]
        return near

    def say(self, value: Any) -> str:
        alone = [tr("with no Adjutant, {scores}", scores=_said(value.alone))] if value.alone else []
        times = tr("all {times}", times=translated(value.times.meaning)) * (value.times != Times.ONE)
        return in_turn([_said(value.shares), *alone, times, *sweeps(value)])

    def schema(self) -> Schema:
        times = {"type": "integer", "minimum": 1, "maximum": _MOST_TIMES}
        more = {"times": {"enum": [str(times) for times in Times]}, "alone": _schema(2, {})}
        return {"anyOf": [{"enum": list(NAMED_PAYOUTS)}, _schema(3, more | dict.fromkeys(_SWEEPS, times))]}


def _read_times(raw: Any) -> Times:
    word = fields.one_of("multiplier", raw, list(map(str, Times)))
    return next(times for times in Times if times == word)


def _read_alone(raw: Any) -> Shares:
    return _read_shares(fields.mapping(raw, "the payout for a Napoleon alone", _NEEDED, _BY_MARGIN), 2)


def _read_shares(raw: dict[str, Any], parts: int) -> Shares:
    rows = {}
    for line in (line for line in Shares._fields if line in raw):
        with inside(line):
            row = tuple(fields.listed(raw[line], _read_share))
            if len(row) != parts:
                raise InputError(f"needs {_PARTS[parts]}")
        rows[line] = row if line in _NEEDED or any(row) else ()
    return Shares(**rows)


def _read_share(raw: Any) -> float:
    return raw if isinstance(raw, float) and abs(raw) < MOST_CHIPS else fields.whole(raw, -MOST_CHIPS, MOST_CHIPS)


def _written(shares: Shares) -> dict[str, Any]:
    return {line: list(row) for line, row in shares._asdict().items() if row}


def sweeps(payout: Payout) -> list[str]:
    """A clause for each side whose sweep multiplies the scores."""
    ours = tr("scores are multiplied by {by} if Napoleon's side takes every scoring card", by=payout.sweep)
    theirs = tr("scores are multiplied by {by} if the Coalition takes every scoring card", by=payout.coalition_sweep)
    return [ours] * (payout.sweep != 1) + [theirs] * (payout.coalition_sweep != 1)


def margins(shares: Shares) -> list[str]:
    """A clause for whatever each card over or short adds."""
    said = [tr("each card over adds {scores}", scores=_by_role(shares.over))] if shares.over else []
    return said + ([tr("each card short adds {scores}", scores=_by_role(shares.short))] if shares.short else [])


def _said(shares: Shares) -> str:
    gaps = {"made": _by_role(shares.made), "failed": _by_role(shares.failed)}
    return in_turn([tr("a made bid scores {made}; a lost one {failed}", **gaps), *margins(shares)])


def _by_role(row: Row) -> str:
    napoleon, *adjutant, opponent = (f"{share:+g}" if share else "0" for share in row)
    if not adjutant:
        return tr("{napoleon} for Napoleon and {opponent} for each opponent", napoleon=napoleon, opponent=opponent)
    gaps = {"napoleon": napoleon, "adjutant": adjutant[0], "opponent": opponent}
    return tr("{napoleon} for Napoleon, {adjutant} for the Adjutant and {opponent} for each opponent", **gaps)


def _schema(parts: int, more: dict[str, Any]) -> Schema:
    rows = dict.fromkeys(Shares._fields, list_of({"type": "number"}, parts, parts))
    return {"type": "object", "required": list(_NEEDED), "properties": rows | more, "additionalProperties": False}
