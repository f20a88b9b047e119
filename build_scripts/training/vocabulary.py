"""A first meaning and weight for every word, from the encoders and our own word lists.

Meanings live in the English encoder's space. An Arabic word takes the meanings of the English
words that translate it: those in our lists, or else the nearest by the multilingual encoder.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from wordfreq import top_n_list, zipf_frequency

from toolcall.model.language.stems import simpler_forms, stem, without_article
from toolcall.model.language.text import fold
from training.teachers import ENGLISH, MULTILINGUAL, Matrix, encode, unit

TEXT = Path(__file__).parent / "text"
CASED_VOCABULARY = "sentence-transformers/LaBSE"
ENGLISH_WORDS, ARABIC_WORDS = 24_000, 60_000
TRANSLATIONS = 8
TEMPERATURE = 0.04
NAME_WEIGHT = 0.55
KIND_WEIGHT, KIND_PULL = 0.8, 0.6
SAME_WORD = 0.45  # A form this near to its stem needs no row of its own.
SURE = 0.75  # The least cosine of a word and its translation.
COMMON = 6_000  # Rarer forms always yield to a stem from our lists.

Vectors = dict[str, Matrix]  # A vector's length is the word's weight.


def lines(name: str) -> Iterator[str]:
    for line in (TEXT / name).read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            yield line


def pairs(name: str) -> Iterator[tuple[list[str], list[str]]]:
    for line in lines(name):
        left, right = line.split(" = ")
        yield left.split(), right.split()


def first_vectors() -> Vectors:
    glossary = [
        pair for name in ("actions.txt", "things.txt", "subjects.txt") for pair in pairs(name)
    ]
    silent = {fold(word) for line in lines("function_words.txt") for word in line.split()}
    frequent = [word for word in top_n_list("en", ENGLISH_WORDS) if re.fullmatch("[a-z]{2,}", word)]
    own = [word for english, _ in glossary for word in english]
    own += [word for line in lines("english.txt") for word in line.split()]
    english = _english_vectors(list(dict.fromkeys(frequent + own)))
    listed = _listed_vectors(glossary, english)
    nothing = np.zeros_like(english["word"])
    muted = dict.fromkeys(sorted(silent), nothing)
    english = _without_inflections(english, silent)
    return _moved_toward_kinds(english | _arabic_vectors(english, listed | muted))


def _moved_toward_kinds(vectors: Vectors) -> Vectors:
    """A request says "aspirin" where a description says "medicine"."""
    moved = {}
    for meanings, members in pairs("kinds.txt"):
        kind = blend([vectors[stem(meaning, vectors) or meaning] for meaning in meanings])
        for word in map(fold, members):
            for form in (word, *(vectors.keys() & {"ال" + word, "بال" + word, "لل" + word})):
                own = unit(vectors.get(form, kind))
                moved[form] = KIND_WEIGHT * unit(own + KIND_PULL * unit(kind))
    return vectors | moved


def _arabic_words() -> list[str]:
    """Frequent words, less those that only join a particle or a pronoun to a commoner one."""
    seen: set[str] = set()
    kept = []
    for word in top_n_list("ar", ARABIC_WORDS):
        folded = fold(word)
        bare = re.sub("^(?:و?بال|و?لل|[وفك]ال|و)|(?:ها|هم|كم|نا|هما)$", "", folded)
        is_joined = len(bare) > 3 and bare != folded and not seen.isdisjoint([bare, "ال" + bare])
        if re.fullmatch("[ء-ي]{2,}", word) and folded not in seen and not is_joined:
            kept.append(word)
        seen.add(folded)
    return kept


def _english_vectors(words: list[str]) -> Vectors:
    from transformers import AutoTokenizer

    vectors = encode(ENGLISH, words)
    vectors = unit(vectors - vectors.mean(0))
    # The cased vocabulary is in order of frequency, so it tells "Paris" from "parish".
    order = AutoTokenizer.from_pretrained(CASED_VOCABULARY).get_vocab()
    found = {}
    for word, vector in zip(words, vectors, strict=True):
        is_name = 2 * order.get(word.title(), 10**6) < order.get(word, 10**6)
        weight = np.clip((7.2 - zipf_frequency(word, "en")) / 2.7, 0.2, 1.0)
        found[word] = np.float32(weight * (NAME_WEIGHT if is_name else 1)) * vector
    return found


def _without_inflections(english: Vectors, silent: set[str]) -> Vectors:
    kept: Vectors = {}
    for word in sorted(english, key=len):
        base = stem(word, kept)
        if not base or base in silent or unit(english[word]) @ unit(kept[base]) < 0.7:
            kept[word] = english[word]
    return kept


def _listed_vectors(glossary: list[tuple[list[str], list[str]]], english: Vectors) -> Vectors:
    senses = defaultdict(list)
    for meanings, words in glossary:
        sense = blend([english[meanings[0]], *(english[meaning] for meaning in meanings)])
        for word in dict.fromkeys(map(fold, words)):
            senses[word].append(sense)
    return {word: blend(vectors) for word, vectors in senses.items()}


def blend(vectors: list[Matrix]) -> Matrix:
    """The mean direction, at the mean weight."""
    weight = np.float32(np.linalg.norm(vectors, axis=1).mean())
    return weight * unit(np.sum(vectors, axis=0))


def _arabic_vectors(english: Vectors, listed: Vectors) -> Vectors:
    """One row for each stem, averaged over the forms that are built on it."""
    words = _arabic_words()
    vectors, confidences = _translated(words, english)
    is_sure = confidences >= SURE
    vectors *= np.interp(confidences, [SURE, 0.85], [0.6, 1])[:, None]  # Doubt lowers the weight.
    translated = {fold(words[rank]): rank for rank in reversed(range(len(words)))}
    forms = {word: [vector] for word, vector in listed.items()}
    # Short words first, so that a stem is there before its forms.
    for word, rank in sorted(translated.items(), key=lambda item: (len(item[0]), item[1])):
        if word in listed:
            continue
        vector, base = vectors[rank], stem(word, forms)
        near = base is not None and unit(vector) @ unit(forms[base][0]) >= SAME_WORD
        if base in listed:
            is_plain = without_article(word) == base or word == "و" + base
            if not (near or is_plain or (rank > COMMON and len(base) > 3)) and is_sure[rank]:
                forms[word] = [vector]
        elif base and near:
            forms[base].append(vector)
        elif is_sure[rank]:
            forms[word] = [vector]
    merged = {word: blend(found) for word, found in forms.items()}
    for word in merged.keys() - listed.keys():
        # A form of a listed word that the encoder's own stem would hide.
        base = next((form for form in simpler_forms(word)[:4] if form in listed), None)
        if base and unit(merged[word]) @ unit(listed[base]) >= SAME_WORD:
            merged[word] = listed[base]
    return merged


def _translated(words: list[str], english: Vectors) -> tuple[Matrix, Matrix]:
    """For each Arabic word, the mean of its likeliest translations, and the best one's cosine."""
    source, target = encode(MULTILINGUAL, words), encode(MULTILINGUAL, list(english))
    source, target = unit(source - source.mean(0)), unit(target - target.mean(0))
    meanings = np.stack(list(english.values()))
    weights = np.linalg.norm(meanings, axis=1)
    # Some English words are near everything; they are marked down by how near.
    crowding = np.partition(target @ source[::12].T, -5)[:, -5:].mean(1)
    vectors, confidences = [], []
    for batch in np.array_split(source, len(source) // 2_000):
        cosines = batch @ target.T
        scores = cosines - crowding / 3
        best = np.argpartition(scores, -TRANSLATIONS)[:, -TRANSLATIONS:]
        shares = np.exp(np.take_along_axis(scores, best, 1) / TEMPERATURE)
        shares /= shares.sum(1, keepdims=True)
        direction = unit(np.einsum("wk,wkd->wd", shares, unit(meanings[best])))
        vectors.append(direction * (shares * weights[best]).sum(1, keepdims=True))
        confidences.append(cosines.max(1))
    return np.concatenate(vectors), np.concatenate(confidences)
