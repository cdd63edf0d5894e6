from math import lcm

from reductlab import example
from reductlab.teaching.practice.named import named_question
from tests.learner import examine

TABLE = example("divisors").table
FAMILY = [{"1", "2"}, {"1", "2", "4"}, {"2", "3", "4"}]


def divides(g, h):
    return int(h) % int(g) == 0


TRUTHS = {
    "combine.both": lambda g, Y, Z, sign: g in Y & Z,
    "combine.first": lambda g, Y, Z, sign: g in Y - Z,
    "combine.second": lambda g, Y, Z, sign: g in Z - Y,
    "combine.neither": lambda g, Y, Z, sign: g not in Y | Z,
    "minimal.in": lambda X, sets: X in FAMILY and not any(each < X for each in FAMILY),
    "minimal.out": lambda X, Y, sets: Y in FAMILY and Y < X,
    "minimal.absent": lambda X, sets: X not in FAMILY,
    "covers.in": lambda g, low, X: int(g) / int(low) in (2, 3),
    "covers.not_above": lambda g, low, X: g == low or not divides(low, g),
    "covers.between": lambda g, h, low, X: low != h != g and divides(low, h) and divides(h, g),
    "join.in": lambda g, one, other, X: int(g) == lcm(int(one), int(other)),
    "join.not_above": lambda g, h, one, other, X: h in (one, other) and not divides(h, g),
    "join.not_least": lambda g, h, one, other, X: g != h == str(lcm(int(one), int(other))),
}


def test_sets_and_orders():
    pair = {"objects": "1, 2, 4", "other": "2, 3"}
    for name, given, right in [
        ("combine", {**pair, "operation": "∩"}, {"2"}),
        ("combine", {**pair, "operation": "∪"}, {"1", "2", "3", "4"}),
        ("combine", {**pair, "operation": "∖"}, {"1", "4"}),
        ("minimal", {"family": "{1,2}, {1,2,4}, {2,3,4}"}, FAMILY[::2]),
        ("covers", {"object": "2"}, {"4", "6"}),
        ("join", {"objects": "2, 3"}, "6"),
    ]:
        examine(named_question(f"basics.{name}", TABLE, given), right, TRUTHS)
