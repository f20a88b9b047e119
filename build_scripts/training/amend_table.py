"""Teach the table the words of text/amendments.txt: python -m training.amend_table

It needs no encoder: a word's bits are the vote of its English words' bits.
"""

from collections import defaultdict
from pathlib import Path

from toolcall.model import table
from toolcall.model.language.stems import stem
from training.word_lists import AMENDMENTS, classes, entries

FOLDER = Path(table.__file__).parent
# Where two words disagree, the first is heard on three bits of four.
_SECOND_WORD = int("0001" * (table.BITS // 4), 2)


def write_table(rows: dict[str, bytes]) -> None:
    """Write these rows, amended, with the classes of words."""
    senses: dict[str, list[bytes]] = defaultdict(list)
    for english, arabic, _ in entries(AMENDMENTS):
        for word in arabic:
            senses[word] += [rows[stem(meaning, rows) or meaning] for meaning in english]
    rows = rows | {word: _blend(found) for word, found in senses.items()}
    vocabulary = sorted(rows)
    (FOLDER / "words.txt").write_text("\n".join(vocabulary) + "\n", encoding="utf-8")
    (FOLDER / "rows.bin").write_bytes(b"".join(rows[word] for word in vocabulary))
    lines = (" ".join([name, *sorted(members)]) + "\n" for name, members in classes().items())
    (FOLDER / "classes.txt").write_text("".join(lines), encoding="utf-8")


def _blend(rows: list[bytes]) -> bytes:
    first, last = (int.from_bytes(row[1:], "big") for row in (rows[0], rows[-1]))
    bits = first & ~_SECOND_WORD | last & _SECOND_WORD
    weight = sum(row[0] for row in rows) // len(rows)
    return bytes([weight]) + bits.to_bytes(table.BITS // 8, "big")


def main() -> None:
    data, size = (FOLDER / "rows.bin").read_bytes(), table.ROW_BYTES
    write_table(
        {word: data[at * size : (at + 1) * size] for word, at in table.vocabulary().items()}
    )


if __name__ == "__main__":
    main()
