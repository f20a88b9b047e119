"""Counts a prompt's tokens, and how many of them begin as an earlier prompt did.

A prompt reads tools, then system, then messages, so a change spoils all that comes after it.
"""

from itertools import accumulate

from toolcall.provider.turn.memory import Memory
from toolcall.provider.turn.shapes import (
    CHARACTERS_PER_TOKEN,
    Block,
    Prompt,
    Usage,
    as_json,
    digest,
    tokens,
)

MIN_TOKENS = 1024
STEP_TOKENS = 128
AUTOMATIC_SECONDS = 1800
LOOK_BACK_BLOCKS = 20


def count(prompt: Prompt) -> int:
    return tokens("".join(block.text for block in _blocks(prompt)))


def read_through(prompt: Prompt, cache: Memory, now: float) -> Usage:
    if prompt.blocks is None:
        return _automatic(prompt, cache, now)
    return _at_breakpoints(prompt, prompt.blocks, cache, now)


def _blocks(prompt: Prompt) -> list[Block]:
    if prompt.blocks is not None:
        return prompt.blocks
    schema = [prompt.schema] if prompt.schema else []
    return [Block(as_json(part)) for part in (*prompt.tools, *schema, *prompt.messages)]


def _prefixes(prompt: Prompt, texts: list[str]) -> list[str]:
    """A name for each beginning of the prompt."""
    return list(accumulate(texts, digest, initial=digest(prompt.model, prompt.cache_key)))[1:]


def _automatic(prompt: Prompt, cache: Memory, now: float) -> Usage:
    text = "".join(block.text for block in _blocks(prompt))
    size = STEP_TOKENS * CHARACTERS_PER_TOKEN
    steps = [text[end - size : end] for end in range(size, len(text) + 1, size)]
    usage = Usage(input=tokens(text))
    for number, name in enumerate(_prefixes(prompt, steps), start=1):
        if number * STEP_TOKENS >= MIN_TOKENS:
            if (cache.get(name) or 0) > now:
                usage.cached = number * STEP_TOKENS
            cache.put(name, now + AUTOMATIC_SECONDS)
            usage.written = {AUTOMATIC_SECONDS: number * STEP_TOKENS - usage.cached}
    return usage


def _at_breakpoints(prompt: Prompt, blocks: list[Block], cache: Memory, now: float) -> Usage:
    names = _prefixes(prompt, [block.text for block in blocks])
    lengths = accumulate(len(block.text) for block in blocks)
    sizes = [-(-length // CHARACTERS_PER_TOKEN) for length in lengths]
    marks = [at for at, block in enumerate(blocks) if block.lifetime and sizes[at] >= MIN_TOKENS]
    usage = Usage(input=count(prompt))
    for mark in marks:
        for at in range(mark, max(mark - LOOK_BACK_BLOCKS, -1), -1):
            expiry, lifetime = cache.get(names[at]) or (0, 0)
            if expiry > now:
                usage.cached = max(usage.cached, sizes[at])
                cache.put(names[at], (now + lifetime, lifetime))
                break
    covered = usage.cached
    for mark in marks:
        lifetime = blocks[mark].lifetime
        cache.put(names[mark], (now + lifetime, lifetime))
        usage.written[lifetime] = usage.written.get(lifetime, 0) + max(sizes[mark] - covered, 0)
        covered = max(covered, sizes[mark])
    return usage
