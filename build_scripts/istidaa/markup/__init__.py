"""The Markdown extension. It uses nothing of MkDocs, so Zensical builds the same pages."""

from typing import Any

from markdown import Markdown
from markdown.extensions import Extension
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor

from istidaa.content.blocks import Listing, parse_blocks
from istidaa.errors import CourseError
from istidaa.markup.bidi import isolate_code
from istidaa.markup.blocks import render_block
from istidaa.markup.terms import TermTooltips


class PlaceBlocks(Preprocessor):
    def __init__(self, md: Markdown, draft: bool, outputs: dict[str, str]) -> None:
        super().__init__(md)
        self.draft = draft
        self.outputs = outputs

    def run(self, lines: list[str]) -> list[str]:
        title = next((line for line in lines if line.startswith("# ")), "a page")
        try:
            blocks = parse_blocks("\n".join(lines), title)
        except CourseError as error:
            if not self.draft:
                raise
            return [title, "", f"    {error}"]
        placed = []
        for block in blocks:
            if isinstance(block, str):
                placed.append(block)
            elif isinstance(block, Listing):
                placed += block.markdown.splitlines()
            else:
                placed += ["", self.md.htmlStash.store(render_block(block, self.outputs)), ""]
        return [*placed, ""]


class IsolateCode(Postprocessor):
    def run(self, text: str) -> str:
        return isolate_code(text)


class CourseExtension(Extension):
    def __init__(self, **options: Any) -> None:
        self.config = {
            "draft": [False, "Show a page's mistake on the page, and go on"],
            "outputs": [{}, "What each sample prints, by its id"],
        }
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        # After whitespace is normalised (30), which would strip placeholders; before fences (25).
        md.preprocessors.register(PlaceBlocks(md, **self.getConfigs()), "istidaa-blocks", 28)
        md.treeprocessors.register(TermTooltips(md), "istidaa-terms", 4)
        md.postprocessors.register(IsolateCode(md), "istidaa-bidi", 1)


def makeExtension(**options: Any) -> CourseExtension:
    return CourseExtension(**options)
