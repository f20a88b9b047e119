"""Rebuild the table: python -m training.build_table PATH/TO/massive-ar/train.jsonl"""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np
from scipy import linalg, sparse

from toolcall.model import table
from toolcall.model.language.stems import stem
from toolcall.model.language.text import words
from training.amend_table import write_table
from training.corpus import read
from training.teachers import Matrix, unit
from training.vocabulary import Vectors, first_vectors
from training.word_lists import entries, glossary_words, listed_words

STIFFNESS, GLOSSARY_STIFFNESS = 2.0, 15.0  # How strongly a word keeps its first meaning.
INTENT_SHARE, CORPUS_SHARE = 0.7, 0.7
NEW_WORD_COUNT = 2
LIGHT, COMMON_VERB, HEAVIEST = 0.2, 0.5, 1.5
# Many unlike tools share these verbs: what is calculated says more than "calculate".
COMMON_VERBS = "يحسب احسب احسبلي حساب يبحث ابحث بحث calculate compute search"

Example = tuple[list[str], Matrix]


def examples(training_split: Path, vectors: Vectors) -> list[Example]:
    """Each request's words, with where their sum should point.

    One of MASSIVE's points at its English original and its intent, and one of the corpus's at its
    tool. The corpus has many more domains, which keeps common words from leaning toward MASSIVE's.
    """

    def meaning(said: list[str]) -> Matrix:
        stems = {known for word in said if (known := stem(word, vectors, glossary))}
        return unit(np.sum([vectors["the"], *(vectors[known] for known in sorted(stems))], axis=0))

    glossary = glossary_words()
    intents = {intent: meaning(gloss) for (intent,), gloss, _ in entries("intents.txt")}
    found = []
    for line in training_split.read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        target = meaning(words(row["utt_en"]))
        if row["intent"] in intents:
            target = unit(target + INTENT_SHARE * intents[row["intent"]])
        found.append((words(row["utt"]), target))
    for domain in read("train") if CORPUS_SHARE else []:
        tools = {tool["name"]: f"{tool['name']} {tool['description']}" for tool in domain["tools"]}
        for case in domain["cases"]:
            if case["tool"] and not case["history"]:
                values = words(str(list(case["arguments"].values())))
                said = [word for word in words(case["request"]) if word not in values]
                target = meaning(said) + CORPUS_SHARE * meaning(words(tools[case["tool"]]))
                found.append((said, unit(target)))
    return found


def fitted(vectors: Vectors, sentences: list[Example]) -> Vectors:
    """Ridge regression: move words as little as will bring each sentence to its target."""
    unknown = Counter(word for text, _ in sentences for word in text if not stem(word, vectors))
    new = [word for word, count in unknown.items() if count >= NEW_WORD_COUNT and len(word) > 2]
    movable = [word for word, vector in vectors.items() if vector.any()] + new
    glossary = glossary_words()
    column = {word: number for number, word in enumerate(movable)}
    first = np.stack([vectors.get(word, vectors["the"]) for word in movable])
    known = vectors.keys() | column.keys()
    cells = {
        (number, column[base])
        for number, (text, _) in enumerate(sentences)
        for word in text
        if (base := stem(word, known, glossary)) in column
    }
    rows, columns = np.array(sorted(cells)).T
    used, columns = np.unique(columns, return_inverse=True)
    counts = sparse.csr_array(
        (np.ones(len(rows), np.float32), (rows, columns)), shape=(len(sentences), len(used))
    )
    sums = counts @ first[used]
    lengths = np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 0.7)
    errors = np.stack([target for _, target in sentences]) - sums / lengths
    # A word of the glossary already means what it should, in more domains than these.
    stiffness = np.array(
        [GLOSSARY_STIFFNESS if movable[at] in glossary else STIFFNESS for at in used]
    )
    first[used] += _ridge(sparse.csr_array(counts / lengths), errors, stiffness)
    return vectors | dict(zip(movable, first, strict=True))


def _ridge(inputs: sparse.csr_array, targets: Matrix, stiffness: Matrix) -> Matrix:
    gram = inputs.T @ inputs + sparse.diags_array(stiffness)
    solution: Matrix = linalg.solve(
        gram.toarray().astype(np.float32), inputs.T @ targets, assume_a="pos"
    )
    return solution


def lightened(vectors: Vectors) -> Vectors:
    """Cap the weight of the words that go with every tool."""
    caps = dict.fromkeys(listed_words("light_words.txt"), LIGHT)
    caps |= dict.fromkeys(COMMON_VERBS.split(), COMMON_VERB)
    return vectors | {
        form: min(cap, float(np.linalg.norm(vectors[form]))) * unit(vectors[form])
        for word, cap in caps.items()
        for prefix in ("", "ال", "بال", "لل", "ل", "و", "وال")
        if (form := prefix + word) in vectors
    }


def write(vectors: Vectors) -> None:
    """Keep of each vector its length and, after a fixed rotation, its signs."""
    vocabulary = sorted(vectors)
    matrix = np.stack([vectors[word] for word in vocabulary])
    rotation, _ = np.linalg.qr(np.random.default_rng(0).normal(size=(table.BITS, table.BITS)))
    weights = np.minimum(np.linalg.norm(matrix, axis=1), HEAVIEST) * table.WEIGHT_STEPS
    rows = np.column_stack([weights.round(), np.packbits(matrix @ rotation > 0, axis=1)])
    write_table(dict(zip(vocabulary, map(bytes, rows.astype(np.uint8)), strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("training_split", type=Path)
    training_split = parser.parse_args().training_split
    vectors = first_vectors()
    vectors = lightened(fitted(vectors, examples(training_split, vectors)))
    write(vectors)
    print(f"Wrote {len(vectors):,} words.")


if __name__ == "__main__":
    main()
