"""The harness may be rebuilt in any way, so long as it comes to what the golden master has."""

import pytest

from tests import golden
from tests.faulty.tables import TABLES, WAYS_IN, faults_at, is_caught
from tests.shared import needs_recordings, recording

RECORDINGS = [*golden.OURS, *(pytest.param(name, marks=needs_recordings) for name in golden.REAL)]


def recording_and_rules(name, folder):
    if name in golden.REAL:
        return recording(name), golden.REAL[name]
    return golden.unpacked(name, folder), golden.OURS[name]


@pytest.mark.parametrize("name", RECORDINGS)
@pytest.mark.slow
def test_a_recording_gets_the_same_verdicts_clashes_and_exit_code(name, tmp_path):
    assert golden.checked(*recording_and_rules(name, tmp_path)) == golden.stored("recorded")[name]["check"]


@pytest.mark.parametrize("name", RECORDINGS)
@pytest.mark.slow
def test_identify_saves_the_same_options(name, tmp_path):
    assert golden.identified(*recording_and_rules(name, tmp_path)) == golden.stored("recorded")[name]["identify"]


@pytest.mark.parametrize("table", TABLES, ids=str)
@pytest.mark.slow
def test_every_fault_that_a_table_caught_is_still_caught(table):
    faults = faults_at(table)
    for way, ops in WAYS_IN.items():
        excused = set(golden.stored("uncaught")[table.name][way])
        due = [fault for fault in faults if str(fault) not in excused]
        assert [str(fault) for fault in due if not is_caught(fault, table.players, ops)] == [], way
        assert len(due) > len(faults) * 3 / 4
