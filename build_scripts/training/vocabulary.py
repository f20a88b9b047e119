"""A first meaning and weight for every word, from the encoders and our own word lists.

Meanings live in the English encoder's space. An Arabic word takes the meanings of the English
words that translate it: those in our lists, or else the nearest by the multilingual encoders.
"""

from collections import defaultdict

import numpy as np
from wordfreq import zipf_frequency

from toolcall.model.language.stems import simpler_forms, stem, without_article
from toolcall.model.language.text import fold
from training.teachers import ENGLISH, LABSE, Matrix, cached, encode, unit
from training.translation import english_words, translations
from training.word_lists import GLOSSARIES, entries, listed_words

TEMPERATURE = 0.04
NAME_WEIGHT = 0.55
KIND_WEIGHT, KIND_PULL = 0.8, 0.6
SAME_WORD = 0.45  # A form this near to its stem needs no row of its own.
LIKELY, SURE = 0.46, 0.68  # Scores of a translation: the least that is kept, and a sure one.
COMMON = 6_000  # Rarer forms always yield to a stem from our lists.

Vectors = dict[str, Matrix]  # A vector's length is the word's weight.


def first_vectors() -> Vectors:
    silent = set(listed_words("function_words.txt"))
    own = [word for entry in entries(*GLOSSARIES) for word in entry.english]
    own += listed_words("english.txt")
    english = _english_vectors(list(dict.fromkeys(english_words() + own)))
    muted = dict.fromkeys(sorted(silent), np.zeros_like(english["word"]))
    arabic = _arabic_vectors(english, _listed_vectors(english) | muted)
    light = [word for word in listed_words("light_words.txt") if not word.isascii()]
    arabic = dict.fromkeys(light, english["somewhat"]) | arabic
    verbs = {entry.english[0] for entry in entries("actions.txt") if entry.action}
    return _moved_toward_kinds(_without_inflections(english, silent, verbs) | arabic)


def blend(vectors: list[Matrix]) -> Matrix:
    """The mean direction, at the mean weight."""
    weight = np.float32(np.linalg.norm(vectors, axis=1).mean())
    return weight * unit(np.sum(vectors, axis=0))


def _moved_toward_kinds(vectors: Vectors) -> Vectors:
    """A request says "aspirin" where a description says "medicine"."""
    moved = {}
    for meanings, members, _ in entries("kinds.txt"):
        kind = blend([vectors[stem(meaning, vectors) or meaning] for meaning in meanings])
        for word in members:
            for form in (word, *(vectors.keys() & {"ال" + word, "بال" + word, "لل" + word})):
                own = unit(vectors.get(form, kind))
                moved[form] = KIND_WEIGHT * unit(own + KIND_PULL * unit(kind))
    return vectors | moved


def _english_vectors(words: list[str]) -> Vectors:
    vectors = encode(ENGLISH, words)
    vectors = unit(vectors - vectors.mean(0))
    # The cased vocabulary is in order of frequency, so it tells "Paris" from "parish".
    order = cached("cased-vocabulary", _cased_vocabulary)
    found = {}
    for word, vector in zip(words, vectors, strict=True):
        is_name = 2 * order.get(word.title(), 10**6) < order.get(word, 10**6)
        weight = np.clip((7.2 - zipf_frequency(word, "en")) / 2.7, 0.2, 1.0)
        found[word] = np.float32(weight * (NAME_WEIGHT if is_name else 1)) * vector
    return found


def _cased_vocabulary() -> dict[str, int]:
    from transformers import AutoTokenizer

    return dict(AutoTokenizer.from_pretrained(LABSE).get_vocab())


def _without_inflections(english: Vectors, silent: set[str], verbs: set[str]) -> Vectors:
    kept: Vectors = {}
    for word in sorted(english, key=len):
        base = stem(word, kept)
        is_own = not base or base in silent or word in verbs
        # "Orders" and "booking" are things, whatever "order" and "book" do.
        is_own |= base in verbs and word.endswith(("er", "or", "ers", "ors"))
        if is_own or unit(english[word]) @ unit(kept[base or word]) < 0.7:
            kept[word] = english[word]
    return kept


def _listed_vectors(english: Vectors) -> Vectors:
    senses = defaultdict(list)
    for meanings, words, _ in entries(*GLOSSARIES):
        sense = blend([english[meanings[0]], *(english[meaning] for meaning in meanings)])
        for word in dict.fromkeys(words):
            senses[word].append(sense)
    return {word: blend(vectors) for word, vectors in senses.items()}


def _arabic_vectors(english: Vectors, listed: Vectors) -> Vectors:
    """One row for each stem, averaged over the forms that are built on it."""
    words, vectors, confidences = _translated(english)
    ranks = {fold(words[rank]): rank for rank in reversed(range(len(words)))}
    forms = {word: [vector] for word, vector in listed.items()}
    # Short words first, so that a stem is there before its forms.
    for word, rank in sorted(ranks.items(), key=lambda item: (len(item[0]), item[1])):
        if word in listed or confidences[rank] < LIKELY:
            continue
        vector, base = vectors[rank], stem(word, forms, listed)
        near = base is not None and unit(vector) @ unit(forms[base][0]) >= SAME_WORD
        if base in listed:
            is_plain = without_article(word) == base or word == "و" + base
            is_rare = rank > COMMON and len(base) > 3
            if not (near or is_plain or is_rare) and confidences[rank] >= SURE:
                forms[word] = [vector]
        elif base and near:
            forms[base].append(vector)
        else:
            forms[word] = [vector]
    merged = {word: blend(found) for word, found in forms.items()}
    for word in merged.keys() - listed.keys():
        # A form of a listed word that the encoder's own stem would hide.
        base = next((form for form in simpler_forms(word)[:4] if form in listed), None)
        if base and unit(merged[word]) @ unit(listed[base]) >= SAME_WORD:
            del merged[word]
    return merged


def _translated(english: Vectors) -> tuple[list[str], Matrix, Matrix]:
    """Arabic words, the mean of each one's likeliest translations, and the best one's score."""
    words, best, scores = translations()
    meanings = np.stack([english[word] for word in english_words()])
    weights, directions = np.linalg.norm(meanings, axis=1), unit(meanings)
    shares = np.exp(scores / TEMPERATURE)
    shares /= shares.sum(1, keepdims=True)
    summed = np.sum(
        [share[:, None] * directions[one] for share, one in zip(shares.T, best.T, strict=True)],
        axis=0,
    )
    confidences = scores.max(1)
    trust = np.interp(confidences, [LIKELY, SURE], [0.45, 1])  # Doubt lowers the weight.
    weight = ((shares * weights[best]).sum(1) * trust).astype(np.float32)
    return words, unit(summed) * weight[:, None], confidences
