"""A text as one vector, for search by meaning."""

import math

from toolcall.model import table
from toolcall.model.language.terms import terms

MOST_WORDS = 400


def sentence_vector(text: str) -> list[float]:
    """384 numbers of length 1, or zeros if no word says anything.

    The dot product of two vectors tells how near two texts are, in Arabic or English. Word order
    is ignored, and only the first 400 different words count.
    """
    total = [0.0] * table.BITS
    for word in terms(text, MOST_WORDS):
        signs = {"1": word.weight, "0": -word.weight}
        bits = f"{word.meaning:0{table.BITS}b}"
        total = [part + signs[bit] for part, bit in zip(total, bits, strict=True)]
    length = math.sqrt(math.fsum(part * part for part in total)) or 1.0
    return [part / length for part in total]
