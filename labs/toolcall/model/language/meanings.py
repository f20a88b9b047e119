"""What a word may mean, so that «أيام» meets `days` and «بالدولار» meets `USD`."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from toolcall.model.language import vocabulary
from toolcall.model.language.reading import Passage, Span, cores_of, split_words, word_set
from toolcall.model.language.text import fold

FILLER = word_set(vocabulary.FILLER)
COMMANDS = word_set(vocabulary.COMMANDS)
QUESTIONS = word_set(vocabulary.QUESTIONS)
_PRONOUNS = ("ها", "ه", "هم", "لي", "ني", "ي")


def _groups(listed: str) -> dict[str, list[str]]:
    groups = [fold(group).split() for group in listed.split(",")]
    return {group[0]: group for group in groups}


CURRENCIES = _groups(vocabulary.CURRENCIES)
LANGUAGES = _groups(vocabulary.LANGUAGES)
UNITS = _groups(vocabulary.UNITS)
GROUPS = [
    group for table in (CURRENCIES, LANGUAGES, UNITS, _groups(vocabulary.COMMON))
    for group in table.values()
]  # fmt: skip
_IDEAS: dict[str, set[str]] = {}
for _group in GROUPS:
    for _word in _group:
        _IDEAS.setdefault(_word, set()).add("=" + _group[0])


@lru_cache(maxsize=8192)
def meanings(word: str) -> frozenset[str]:
    """A plain word's stems, and its ideas, which are written as `=day`."""
    cores = cores_of(word)
    spellings = {*cores, *(core + end for core in cores for end in "هيe" if len(core) > 2)}
    known = [word] if word in _IDEAS else spellings
    return cores.union(*(_IDEAS.get(spelling, ()) for spelling in known))


def is_filler(word: str) -> bool:
    return word in FILLER or (word[0] in "وف" and word[1:] in FILLER)


def is_command(word: str) -> bool:
    return word in COMMANDS or has_object(word) or word.removesuffix("لي") in COMMANDS


def has_object(word: str) -> bool:
    """Whether this is a command with an attached pronoun, as in «أرسلها»."""
    return any(word.endswith(end) and word[: -len(end)] in COMMANDS for end in _PRONOUNS[:3])


@lru_cache(maxsize=2048)
def topic(text: str) -> frozenset[str]:
    """The meanings of all the words that say something."""
    found = (meanings(word) for word in split_words(text) if not is_filler(word))
    return frozenset().union(*found)


def shared_words(text: str, subject: frozenset[str]) -> int:
    """How many different words of a text belong to a topic."""
    words = set(split_words(text))
    return sum(not is_filler(word) and not subject.isdisjoint(meanings(word)) for word in words)


def mentions(text: Passage, phrases: Iterable[str]) -> Iterator[Span]:
    """Where any phrase stands, whatever its particles, article and endings."""
    for phrase in phrases:
        wanted = [cores_of(word) for word in split_words(phrase)]
        for index in range(len(text.words) - len(wanted) + 1 if wanted else 0):
            run = text.words[index : index + len(wanted)]
            if all(cores & cores_of(word.text) for cores, word in zip(wanted, run, strict=True)):
                yield run[0].start, run[-1].end
