"""A `code:` example with the output that it gives, for web/playground/."""

from reductlab.bridge import call
from tools.boundary.pages import CodeExample
from tools.fences.fence import BadFence, Fence, Widget


def build(fence: Fence) -> Widget:
    fence.allow_only(["code"])
    code = (fence.text("code") or "").strip()
    ran = call({"op": "playground.run", "lang": fence.language, "code": code})
    if ran["error"]:
        raise BadFence(f"its code fails:\n{ran['error']}")
    return Widget(
        "playground", CodeExample(code=code, lang=fence.language, output=ran["output"]), {}
    )
