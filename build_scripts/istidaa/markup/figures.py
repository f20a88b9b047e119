"""Figures as HTML, so that they reflow on a phone, follow the theme and can be read aloud."""

from istidaa.content.figures import Arrow, Flow, Sequence
from istidaa.markup.fragments import inline


def render_flow(flow: Flow) -> str:
    cards = "".join(
        f'<li data-tone="{card.tone}"><strong>{inline(card.title)}</strong>'
        f"<span>{inline(card.text)}</span></li>"
        for card in flow.cards
    )
    shape = "data-cycle" if flow.is_cycle else f'data-cards="{len(flow.cards)}"'
    return _figure(f'<ol class="is-flow" {shape}>{cards}</ol>', flow.caption)


def render_sequence(sequence: Sequence) -> str:
    parties = sequence.parties
    heads = "".join(f"<span>{inline(party)}</span>" for party in parties)
    arrows = "".join(_arrow(arrow, parties) for arrow in sequence.arrows)
    return _figure(
        f'<div class="is-sequence" style="--parties:{len(parties)}">'
        f'<div class="is-sequence__parties" aria-hidden="true">{heads}</div>'
        f'<ol class="is-sequence__arrows">{arrows}</ol></div>',
        sequence.caption,
    )


def _arrow(arrow: Arrow, parties: list[str]) -> str:
    start, end = parties.index(arrow.sender), parties.index(arrow.receiver)
    way = "self" if start == end else "forth" if start < end else "back"
    spoken = arrow.sender if start == end else f"من {arrow.sender} إلى {arrow.receiver}"
    return (
        f'<li data-tone="{arrow.tone}" data-way="{way}"'
        f' style="--from:{min(start, end)};--span:{abs(end - start)}">'
        f'<span class="is-visually-hidden">{inline(spoken)}: </span>'
        f'<span class="is-sequence__text">{inline(arrow.text)}</span></li>'
    )


def _figure(body: str, caption: str) -> str:
    label = f"<figcaption>{inline(caption)}</figcaption>" if caption else ""
    return f'<figure class="is-figure">{body}{label}</figure>'
