import random

import pytest

from reductlab import Context
from reductlab.teaching.practice.boolean import product, strike_one
from reductlab.teaching.practice.named import named_question
from reductlab.teaching.practice.vocabulary import Vocabulary
from tests.learner import braced, examine
from tests.oracles.fca import minimal, subsets

TABLE = Context([["U", *"abcd"], ["g", 0, 0, 0, 0]]).to_table()
TERMS = subsets("abcd")[1:]


@pytest.mark.parametrize("seed", range(20))
def test_multiplying_out(seed):
    rng = random.Random(seed)
    factors = [rng.sample(TERMS, rng.randint(1, 3)) for _ in range(rng.randint(2, 3))]
    true_for = [s for s in subsets("abcd") if all(any(t <= s for t in each) for each in factors)]
    truths = {
        "normal_form.in": lambda B, **_: B in minimal(true_for),
        "normal_form.absorbed": lambda B, C, **_: C < B and C in true_for,
        "normal_form.unmet": lambda B, terms, **_: (
            set(map(frozenset, terms)) in map(set, factors) and not any(map(B.issuperset, terms))
        ),
    }
    given = {"factors": ";".join(",".join(map(braced, each)) for each in factors)}
    examine(named_question("boolean.multiply", TABLE, given), minimal(true_for), truths, seed)


@pytest.mark.parametrize("seed", range(20))
def test_striking_out_accepts_either_of_two_copies(seed):
    rng = random.Random(seed)
    terms = rng.choices(TERMS[2:], k=5)
    terms.append(terms[0])
    truths = {
        "absorption.stays": lambda B, term: B in minimal(terms) and terms.count(B) == 1,
        "absorption.one_stays": lambda B, term: B in minimal(terms),
        "absorption.twice": lambda B, **_: terms.count(B) > 1,
        "absorption.goes": lambda B, C, **_: C < B and C in terms,
    }
    last_copy_stays = [
        p for p, t in enumerate(terms) if t not in minimal(terms) or t in terms[p + 1 :]
    ]
    given = {"terms": ";".join(map(braced, terms))}
    examine(named_question("boolean.absorb", TABLE, given), last_copy_stays, truths, seed)

    def can_go(key):
        return terms[int(key)] not in minimal(terms) or terms.count(terms[int(key)]) > 1

    examine(strike_one([tuple(sorted(term)) for term in terms]), "0", truths, seed, can_go)


def test_a_product_holds_both_terms():
    truths = {"product.in": lambda a, **_: a in "abc", "product.out": lambda a, **_: a == "d"}
    examine(product(Vocabulary("abcd", "A"), ("a", "b"), ("b", "c")), set("abc"), truths)
