"""The site's templates. Whatever is put into one stays text."""

from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from napref import __version__
from napref.display import as_html
from napref.display.credit import credit
from napref.display.safe_text import printable
from napref.language import spoken, tr
from napref.notation.words import counted, paragraph, sentence


def _spelt_out(value: object) -> object:
    """Escaping deals with markup, and this with control characters. A macro's output has been through both."""
    return printable(value) if isinstance(value, str) and not hasattr(value, "__html__") else value


@cache
def _environment(folder: Path) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_spelt_out,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters |= {"counted": counted, "sentence": sentence, "paragraph": paragraph}
    environment.globals |= {"version": __version__, "tr": tr, "spoken": spoken, "credit": credit}
    environment.filters |= {"blocks": lambda blocks: Markup(as_html.fragment(blocks))}
    environment.filters |= {"cards": lambda faces: Markup(as_html.cards(faces))}
    return environment


def fill(template: Path, /, **values: Any) -> str:
    """The template may import its neighbours."""
    return _environment(template.parent).get_template(template.name).render(values)
