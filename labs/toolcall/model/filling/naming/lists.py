"""Finds the items of a list: «عندي بطاطا وبيض وزيت زيتون في البيت» has three."""

import re
from itertools import pairwise

from toolcall.model.filling.lexicon.grammar import is_small, is_verb, starts_phrase
from toolcall.model.filling.lexicon.personal_names import GIVEN
from toolcall.model.filling.lexicon.place_names import PLACES
from toolcall.model.filling.naming.name import Name
from toolcall.model.filling.naming.things import ThingReader
from toolcall.model.filling.readers.literals import quotations
from toolcall.model.language.meanings import is_command, meanings
from toolcall.model.language.reading import Passage, Word, word_set

MOST_WORDS = 400
_LONGEST_ITEM = 4
# Their «و» is no "and".
_OWN_WAW = word_set("""
ورق ورقة ورد وردة وردي ورود وجبة وجبات وصفة وسط ولد وزن وقت وحدة ويب وسادة وسائد وصل وادي وطن وطني
وظيفة وثيقة وثائق واتساب ويندوز وورد وسم وسوم واجهة واجهات واجب واقي وايفاي وقود وعاء وشاح وزارة
ورشة
""")
_TOKEN = re.compile(r"[@#.]?[a-z\d](?:[a-z\d_.+#@/-]*[a-z\d+#])?|[^\W\da-z_]+")
_BREAK = re.compile(r"[.?!:\n]")

Item = list[Word]


def find_list(reader: ThingReader) -> list[Name]:
    """The likeliest chain of two or more items, joined by commas and «و»."""
    text = reader.text
    if len(quoted := quotations(text)) > 1:
        return [Name(*span, text.quote(*span)) for span in quoted]
    chains: list[list[Item]] = []
    is_open = False
    for left, right in pairwise(_segments(text)):
        is_joined = not _BREAK.search(text.folded, left[-1].end, right[0].start)
        first = chains[-1][-1] if is_open else _closing(reader, left)
        following = _opening(reader, right) if is_joined and first else []
        if following and is_open:
            chains[-1].append(following)
        elif following:
            chains.append([first, following])
        is_open = bool(following) and following == right
    best = max(chains, key=lambda chain: len(chain) + reader.lead(chain[0][0].start), default=[])
    names = [Name(i[0].start, i[-1].end, text.quote(i[0].start, i[-1].end)) for i in best]
    # «بالفطر والزيتون»: the preposition is the whole list's.
    bare = [
        one._replace(value=re.sub("^(?:[بع]ال|لل)(?=..)", "ال", one.value)) for one in names[:1]
    ]
    return bare + names[1:]


def _segments(text: Passage) -> list[Item]:
    """The words between one joint and the next."""
    segments: list[Item] = [[]]
    end = 0
    for found in list(_TOKEN.finditer(text.folded))[:MOST_WORDS]:
        word = Word(found[0], *found.span())
        is_whole = any(word.text in known for known in (_OWN_WAW, GIVEN, PLACES))
        has_waw = word.text[0] == "و" and len(word.text) > 2 and not is_whole
        is_joint = word.text in ("و", "and", "او", "or")
        if has_waw or is_joint or re.search(r"[,،;؛.?!:\n]", text.folded[end : word.start]):
            segments.append([])
        if not is_joint:
            segments[-1].append(Word(word.text[has_waw:], word.start + has_waw, word.end))
        end = word.end
    return [segment for segment in segments if segment]


def _may_be_item(reader: ThingReader, word: Word) -> bool:
    is_free = reader.text.is_free(word.start, word.end)
    is_framing = is_small(word.text) and reader.text.quote(word.start, word.end) != "علي"
    return is_free and not is_framing and not meanings(word.text) & reader.nouns


def _is_plain(reader: ThingReader, word: Word) -> bool:
    is_frame = is_verb(word.text, " ") or meanings(word.text) & reader.subject
    return _may_be_item(reader, word) and not is_frame


def _goes_on(reader: ThingReader, word: Word) -> bool:
    is_definite = word.text.startswith("ال") and not word.text.isascii()
    return _may_be_item(reader, word) if is_definite else _is_plain(reader, word)


def _closing(reader: ThingReader, words: Item) -> Item:
    """The item at the end of what comes before the first joint."""
    item = words[-1:] if _may_be_item(reader, words[-1]) else []
    for word in reversed(words[-_LONGEST_ITEM:-1]) if item else []:
        previous = "".join(one.text for one in reader.text.before(word.start, 1))
        is_frame = is_verb(word.text, previous) or reader.is_own(word) or starts_phrase(word.text)
        # Only an indefinite noun heads a longer name: «زيت الزيتون», but not «الوسمين جملة».
        is_apart = word.text.startswith("ال") > item[0].text.startswith("ال")
        is_apart |= word.text.isascii() != item[0].text.isascii() and not word.text.isdigit()
        is_opening = not previous and not word.text.isdigit()
        if is_frame or is_apart or is_opening or starts_phrase(item[0].text):
            break
        if not _is_plain(reader, word):
            break
        item.insert(0, word)
    return item


def _opening(reader: ThingReader, words: Item) -> Item:
    """The item at the start of what follows a joint. None, if a new clause starts there."""
    first = words[0]
    is_clause = words[1:] and (is_verb(first.text, " ") or reader.is_own(first))
    is_clause = is_clause or (words[1:] and first.text[0] in "يت" and words[1].text.isascii())
    is_item = _may_be_item(reader, first) and not (is_command(first.text) and words[1:])
    if not is_item or (is_clause and first.text[0] in "ايتن" and not first.text.startswith("ال")):
        return []
    item = [first]
    for word in words[1:_LONGEST_ITEM]:
        is_apart = item[-1].text.isascii() > word.text.isascii() and not item[-1].text.isdigit()
        if is_apart or starts_phrase(word.text) or not _goes_on(reader, word):
            break
        item.append(word)
    return item
