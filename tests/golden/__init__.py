"""The golden master: what napref 0.2.0 made of some fixed recordings and of the catalogue. It pins no prose.

recordings/    answers of the reference under other rules or with a bug, to questions from `fuzz`
recorded.json  for those and for the real engines': the verdicts, clashes and exit codes, and what `identify` saves
uncaught.json  for each table and way in, the faults of the catalogue that `check` did not catch

A change to these files is a change of behaviour, and its commit says why it is right. uncaught.json may only shrink.
It has the `discards` faults at the table with no kitty, since 0.2.0 caught those only by asking what cannot arise.
For hayato, her0e1c1 and zoemond it lacks the options that 0.2.0 set or opened in place of reporting a bug, and
it has hayato's `joker_play`, which 0.2.0 reported as one.
"""

import gzip
import json
import zlib
from pathlib import Path

from tests.cli import napref

FOLDER = Path(__file__).parent
#: A name for each recording of our own, and the rules that it is checked under.
OURS = {
    "japanese-no-yoromeki": "japanese-21",
    "japanese-wavering": "japanese-21",
    "japanese-basic-as-another": "japanese-100days",
    "japanese-hands-only": "japanese-yuasat",
    "japanese-tricks-only": "japanese-basic",
    "japanese-throws": "japanese-100days",
    "nap-correct": "nap-pool",
    "nap-variants": "nap-jaques",
    "nap-wavering": "nap-1909",
    "nap-hands-only": "nap-points",
}
REAL = {
    "cards-and-such": "nap-jaques",
    "filfthy-nap": "nap-jaques",
    "hayato": "japanese-basic",
    "her0e1c1": "japanese-basic",
    "napo-core": "japanese-100days",
    "napoleon-4players": "japanese-100days",
    "napoleon-web": "japanese-21",
    "yuasat": "japanese-yuasat",
    "zoemond": "japanese-100days --set joker=false",
}


def stored(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))


def unpacked(name, folder):
    path = folder / f"{name}.jsonl"
    path.write_bytes(gzip.decompress((FOLDER / "recordings" / f"{name}.jsonl.gz").read_bytes()))
    return path


def checked(recording, rules):
    done = napref("check", "--rules", *rules.split(), "--recorded", recording, "--format", "json")
    report = json.loads(done.stdout)
    in_order = zlib.crc32(" ".join(result["verdict"] for result in report["results"]).encode())
    return {
        "exit": done.returncode,
        "verdicts": report["summary"],
        "in order": in_order,
        "clashes": [*report["clashes"]],
    }


def identified(recording, rules):
    done = napref("identify", "--game", rules.partition("-")[0], "--recorded", recording, "--format", "json")
    report = json.loads(done.stdout)
    return {"exit": done.returncode, **{name: report[name] for name in ("nearest", "options", "open")}}
