"""Hypothesis strategies that damage a good JSON document."""

import copy
import json

from hypothesis import strategies as st

WORDS = ["", "Xx", "Xt", "R", "L", "B", "Jh", "9C", "Pass", "Order", "s", "n", "pass", "\ud800"]
SCALARS = (
    st.none()
    | st.booleans()
    | st.integers(-2, 6)
    | st.sampled_from([*WORDS, 10**30, 1.5])
    | st.text(max_size=4)
)
JUNK = SCALARS | st.lists(SCALARS, max_size=5) | st.sampled_from([{}, [[]], [{}], {"a": []}])


def slots(value):
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


@st.composite
def mangled(draw, document):
    document = copy.deepcopy(document)
    for _ in range(draw(st.integers(1, 3))):
        places = list(slots(document))
        holder, key = places[draw(st.integers(0, len(places) - 1))]
        if draw(st.integers(0, 4)):
            holder[key] = copy.deepcopy(draw(JUNK))
        else:
            del holder[key]
    data = json.dumps(document).encode()
    if draw(st.integers(0, 9)) == 9:
        cut = draw(st.integers(0, len(data)))
        data = data[:cut] + draw(st.binary(max_size=3)) + data[cut + 1 :]
    return data
