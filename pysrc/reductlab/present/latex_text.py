"""Rich text as LaTeX. Users' names are always set as text, never read as mathematics."""

import re
from itertools import pairwise

from reductlab.tables.escape import latex_escape
from reductlab.wording.rich import Node, Rich

_COMMANDS = """
∧wedge ∨vee ¬neg ⋀bigwedge ⋁bigvee ∩cap ∪cup ⋂bigcap ⋃bigcup ∖setminus ∅emptyset ∈in ∉notin
⊆subseteq ⊂subset ⊇supseteq ⊃supset ⊈nsubseteq ⊊subsetneq ⊉nsupseteq ≠neq ≤leq ≥geq ≈approx ≡equiv
→to ←leftarrow ↔leftrightarrow ⇒Rightarrow ⇔Leftrightarrow ↦mapsto ↑uparrow ↓downarrow ∀forall
∃exists ∑sum ∏prod ∞infty ×times ·cdot ±pm ∗ast ∘circ …ldots ⋯cdots ⋮vdots ′prime ⊤top ⊥bot
⟨langle ⟩rangle ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ✓checkmark ✔checkmark ✗times ✘times ●bullet
αalpha βbeta γgamma δdelta εvarepsilon ηeta θtheta λlambda μmu πpi ρrho σsigma τtau φvarphi
ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΠPi ΣSigma ΦPhi ΩOmega ∂partial ∼sim ∣mid
◀blacktriangleleft ▶blacktriangleright ★bigstar
"""
_SYMBOLS = {"−": "-", **{entry[0]: f"\\{entry[1:]} " for entry in _COMMANDS.split()}}
_IN_TEXT = str.maketrans(
    {symbol: rf"\ensuremath{{{code.strip()}}}" for symbol, code in _SYMBOLS.items()}
)
_PRIME = r"{}^{\prime}"
_IN_MATH = {
    **_SYMBOLS,
    **{sign: sign for sign in "0123456789 +-=<>()[]|/*.:;!?"},
    "{": r"\{",
    "}": r"\}",
    "′": _PRIME,
    ",": "{,}",
    ", ": r",\allowbreak ",
}
_MATH_TOKENS = re.compile(r" *[A-Za-z]+ *|, |.", re.DOTALL)


def text(parts: Rich) -> str:
    return "".join(_words(part) if isinstance(part, str) else _text_node(part) for part in parts)


def _words(words: str) -> str:
    return latex_escape(words).translate(_IN_TEXT)


def _text_node(node: Node) -> str:
    if node["tag"] not in ("name", "span"):
        return rf"\({_math([node])}\)"
    inner = text(node["parts"])
    return rf"\(\cancel{{\text{{{inner}}}}}\)" if node.get("tone") == "struck" else inner


def _math(parts: Rich) -> str:
    pieces: list[str] = []
    for before, part in pairwise(["", *parts]):
        if isinstance(part, str):
            pieces.extend(_IN_MATH.get(t) or _as_text(t) for t in _MATH_TOKENS.findall(part))
        else:
            # TeX refuses a script on something that already ends in one of the same kind.
            stacked = part["tag"] in ("sub", "sup") and part["tag"] in _last_scripts([before])
            pieces.append("{}" * stacked + _math_node(part))
    return "".join(pieces)


def _last_scripts(parts: Rich) -> set[str]:
    tags: set[str] = set()
    for part in reversed(parts):
        if isinstance(part, str):
            return tags | {"sup"} if part.endswith("′") else tags
        if part["tag"] not in ("sub", "sup"):
            return tags | _last_scripts(part["parts"])
        tags.add(part["tag"])
    return tags


def _as_text(words: str) -> str:
    return rf"\text{{{_words(words)}}}"


def _math_node(node: Node) -> str:
    if node["tag"] == "name":
        return rf"\text{{{text(node['parts'])}}}"
    if node["tag"] == "var":
        return text(node["parts"])
    inner = _math(node["parts"])
    if node["tag"] == "sub":
        return "_{" + inner + "}"
    if node["tag"] == "sup":
        return "^{" + inner.replace(_PRIME, _SYMBOLS["′"]) + "}"
    return rf"\cancel{{{inner}}}" if node.get("tone") == "struck" else inner
