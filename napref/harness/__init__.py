"""Private. Putting questions to an engine, and making sense of its answers. docs/harness.md is the guide.

cases/     where questions come from
run/       asking them, for `check`, `fuzz` and `identify`
judge/     the verdict on one answer, and on all of them together
infer/     the rules that the engine really plays
explain/   the fewest causes of its failures
coverage/  the rulings that its answers put to the test
"""
