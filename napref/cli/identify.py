"""`napref identify`."""

from collections.abc import Sequence
from pathlib import Path

import click

from napref.cli import engines, flags, terminal
from napref.display.safe_text import printable
from napref.errors import InputError
from napref.files import ownership
from napref.files.writing import write_text
from napref.harness.run.identify import conclude, identify_recording
from napref.harness.run.interview import Interview
from napref.reports import identity as reports
from napref.reports.declined import first_declined
from napref.reports.failures import block
from napref.rules.options import GAMES


@click.command("identify")
@flags.choice("--game", *GAMES, help="The game that the engine plays.")
@engines.engine_flags
@click.option("--save", type=flags.PATH, metavar="FILE", help="Write the rules found as a file of house rules.")
@click.option("--seed", type=int, default=0, show_default=True, help="For the questions put to a live engine.")
@flags.formats("text", "json")
@flags.output
def command(
    game: str | None,
    program: Sequence[str],
    adapter: str | None,
    recorded: Path | None,
    record: Path | None,
    timeout: float,
    save: Path | None,
    seed: int,
    form: str,
    output: Path | None,
    force: bool,
) -> int:
    """Work out which rules an engine plays."""
    choice = engines.EngineChoice(program, adapter, recorded, record, timeout).checked(force=force)
    ownership.will_replace(output, ownership.is_a_report, force=force)
    ownership.will_replace(save, ownership.is_sealed, force=force)
    recording = choice.recording()
    if recording and not game:
        game = recording.game()
    if game is None or game not in GAMES:
        raise InputError("say which game, with --game japanese or --game nap")
    asked, engine, trouble, remarks, unread = None, None, list[str](), tuple[str, ...](), 0
    if recording:
        identity = identify_recording(game, recording.records(game))
        remarks, unread = recording.remarks(), recording.unread
        trouble = list(remarks[1:])
        for complaint in recording.complaints:
            terminal.complain(complaint)
    elif choice.is_live:
        with choice.started(game) as engine:
            interview = Interview(game, engine, seed)
            fit = interview.run()
            identity = conclude(fit, interview.errors(), engine.unrecorded()) if fit.asked else None
        asked, trouble = interview.asked, [line for result in interview.errors()[:1] for line in block(result, "")]
        trouble = trouble or [line for part in first_declined(interview.declined) for line in part]
    else:
        raise InputError("name an engine: a program after --, or --adapter, or --recorded")
    name = choice.name(engine)
    if identity is None:
        raise InputError("\n".join([f"nothing could be judged: {name} answered no question", *trouble]))

    if save and identity.rules:
        write_text(save, ownership.sealed(printable(reports.house_rules(identity, name)), ".yaml"))
        step = f"Saved {save}. Next: " + engines.shell_words(["napref", "check", "--rules", str(save), *choice.words()])
    else:
        step = "To keep these rules, run this again with --save house.yaml."
    if form == "json":
        text = reports.as_json(identity, asked, remarks)
    else:
        text = reports.as_text(identity, game, name, step, remarks)
    terminal.deliver(text, output, colour=form == "text")
    return 1 if identity.unexplained or identity.rules is None else 2 if unread else 0
