"""The most that napref reads. docs/files.md states the same numbers."""

MEGABYTE = 1 << 20
DOCUMENT_BYTES = 8 * MEGABYTE  # A YAML or JSON file, or a list of known failures.
REPORT_BYTES = 512 * MEGABYTE  # A JSON report, which has every answer of a run and is read whole.
RECORDING_BYTES = 4096 * MEGABYTE
LINE_LENGTH = MEGABYTE  # One line of JSON, in a recording or from an adapter.
HAND_LINES = 200  # In one hand of a hand record. A file of them is as a recording.
HAND_LINE_LENGTH = 2000
NESTING = 32
ALIASED_VALUES = 500_000  # Values that YAML aliases may add to a file.
CHARACTERS_A_VALUE = 16  # Aliased text counts as one more value for each this many characters.
