"""`napref identify`."""

from collections.abc import Sequence
from pathlib import Path

import click

from napref.cli import completion, engines, flags, terminal
from napref.display.document import Block, Command, Paragraph, rendered
from napref.display.safe_text import printable
from napref.errors import InputError
from napref.files import ownership
from napref.files.writing import write_text
from napref.harness.run.identify import conclude, identify_recording
from napref.harness.run.interview import Interview
from napref.reports import identity as reports
from napref.reports.declined import first_declined
from napref.reports.failures import example
from napref.reports.house_file import house_rules
from napref.rules.house import load_rules, name_from
from napref.rules.options import GAMES


@click.command("identify")
@flags.choice("--game", *GAMES, help="The game that the engine plays.")
@engines.engine_flags
@click.option("--save", type=flags.PATH, metavar="FILE", help="Write the rules found as a file of house rules.")
@click.option(
    "--extends",
    metavar="NAME_OR_FILE",
    shell_complete=completion.rules,
    help="Describe it on top of these rules, and not of the nearest book.",
)
@click.option("--seed", type=int, default=0, show_default=True, help="For the questions put to a live engine.")
@click.option("--verbose", "-v", is_flag=True, help="Add the evidence, and all that no answer settles.")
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
    extends: str | None,
    seed: int,
    verbose: bool,
    form: str,
    output: Path | None,
    force: bool,
) -> int:
    """Work out which rules an engine plays."""
    choice = engines.EngineChoice(program, adapter, recorded, record, timeout).checked(force=force)
    ownership.will_replace(output, ownership.is_a_report, force=force)
    ownership.will_replace(save, ownership.is_sealed, force=force)
    base = load_rules(extends) if extends else None
    if base and game not in (None, base.game):
        raise InputError(f"--extends: {base.name} is rules of {GAMES[base.game]}, and not of {GAMES[game or '']}")
    game, recording = base.game if base else game, choice.recording()
    if recording and not game:
        game = recording.game()
    if game is None or game not in GAMES:
        raise InputError("say which game, with --game japanese or --game nap")
    asked, engine, trouble, remarks, unread = None, None, list[str](), tuple[str, ...](), 0
    if recording:
        identity = identify_recording(game, recording.records(game), base)
        remarks, unread = recording.remarks(), recording.unread
        trouble = list(remarks[1:])
        for complaint in recording.complaints:
            terminal.complain(complaint)
    elif choice.is_live:
        with choice.started(game) as engine:
            interview = Interview(game, engine, seed)
            fit = interview.run()
            identity = conclude(fit, interview.errors(), engine.unrecorded(), extends=base) if fit.asked else None
        asked = interview.asked
        trouble = rendered([*map(example, interview.errors()[:1])] or first_declined(interview.declined)).splitlines()
    else:
        raise InputError("name an engine: a program after --, or --adapter, or --recorded")
    name = choice.name(engine)
    if identity is None:
        raise InputError("\n".join([f"nothing could be judged: {name} answered no question", *trouble]))

    step: Block = Paragraph("To keep these rules, run this again with --save house.yaml." * bool(identity.rules))
    if save and identity.rules:
        on_top_of = name_from(save.parent, extends) if extends else identity.rules.nearest
        write_text(save, ownership.sealed(printable(house_rules(identity, name, on_top_of)), ".yaml"))
        step = Command(f"Saved {save}. Next:", choice.check_command(["--rules", str(save)]))
    if form == "json":
        text = reports.as_json(identity, asked, remarks)
    else:
        text = rendered([*reports.document(identity, game, name, remarks), step], unfolded=verbose)
    terminal.deliver(text, output, colour=form == "text")
    return 1 if identity.unexplained or identity.rules is None else 2 if unread else 0
