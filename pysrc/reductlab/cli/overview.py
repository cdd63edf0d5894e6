"""What the command says when it is given no task."""

from collections.abc import Mapping, Sequence

from reductlab.core.errors import InputError
from reductlab.subjects import subjects
from reductlab.teaching.task import DONE
from reductlab.wording import comma, plain


def overview(words: Sequence[str], commands: Mapping[str, str]) -> int:
    if "--version" in words:
        from importlib.metadata import version

        print("reductlab", version("reductlab"))
        return DONE
    subjects()  # One that is half written has no commands yet, and must not go unnoticed.
    spelt = {name.replace("-", " ", 1): wording for name, wording in sorted(commands.items())}
    related = {name: key for name, key in spelt.items() if [name.split()[0]] == words[:1]} or spelt
    if "-h" not in words and "--help" not in words:
        key = "cli.unknown_command" if words else "cli.no_command"
        raise InputError(key, words=" ".join(words[:2]), commands=comma().join(related))
    print(plain("cli.overview"), end="\n\n")
    width = max(map(len, related))
    for name, wording in related.items():
        print(f"  reductlab {name:{width}}  {plain(f'{wording}.summary')}")
    return DONE
