"""Finds the operations, the pieces and the subjects' components, so that no list names them."""

import json
from collections.abc import Generator, Iterator
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from types import ModuleType
from typing import get_args, get_origin, get_type_hints, is_typeddict

import reductlab
from reductlab.bridge import Reply
from reductlab.teaching.pieces import Piece
from reductlab.wording.rich import Rich
from tools.boundary import pages
from tools.boundary.constants import CONSTANTS
from tools.boundary.typescript import Declarations

_WEB = Path(__file__).parents[2] / "web"


def _operations(modules: list[ModuleType], types: Declarations) -> Iterator[str]:
    for module in modules:
        area = module.__name__.removesuffix(".operations").rpartition(".")[2]
        for name, function in vars(module).get("OPERATIONS", {}).items():
            request, reply = get_type_hints(function).values()
            if get_origin(reply) is Generator:
                reply = get_args(reply)[-1]
            yield f'  "{area}.{name}": [{types.spell(request)}, {types.spell(reply)}];'


def _sent_pieces(base: type[Piece]) -> Iterator[type[Piece]]:
    for kind in base.__subclasses__():
        if kind.on_screen is Piece.on_screen:
            yield kind
        yield from _sent_pieces(kind)


def _types() -> list[str]:
    names = [module.name for module in walk_packages(reductlab.__path__, "reductlab.")]
    # A model holds no piece, and may be slow to import.
    modules = [import_module(name) for name in names if ".model." not in name]
    types = Declarations()
    for data in (Reply, *filter(is_typeddict, vars(pages).values())):
        types.spell(data)
    return [
        f"export type Rich = {types.spell(Rich)};",
        f"export type Piece = {' | '.join(map(types.spell, _sent_pieces(Piece)))};",
        "/** Each operation's request and reply. */\nexport interface Operations {",
        *_operations(modules, types),
        "}",
        *types.lines,
    ]


def _components() -> list[str]:
    homes = sorted(_WEB.glob("subjects/*/index.ts"))
    return [f'export * from "../subjects/{home.parent.name}/index.ts";' for home in homes]


def _constants() -> list[str]:
    return [f"export const {name} = {json.dumps(value)};" for name, value in CONSTANTS.items()]


for name, make in {"python": _types, "constants": _constants, "subjects": _components}.items():
    file = _WEB / "generated" / f"{name}.ts"
    text = "\n".join(["// Made by `npm run types`.", *make(), ""])
    # Another check may be reading it.
    if not file.exists() or file.read_text(encoding="utf-8") != text:
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, encoding="utf-8")
