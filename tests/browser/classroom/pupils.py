"""Progress files as pupils hand them in, and what a teacher does with them."""

import csv
import io
import json
import re
import zipfile

from playwright.sync_api import expect


def progress(name, labs, *, learner=None, exported="2026-12-20T10:00:00Z"):
    """`labs` maps an id to its code, or to a whole record."""
    records = {
        lab: {"updated": 1000, **(work if isinstance(work, dict) else {"code": work})}
        for lab, work in labs.items()
    }
    owner = {"id": learner or name.encode().hex()[-64:], "name": name}
    content = {"format": "istidaa-progress", "version": 2, "exported": exported}
    return json.dumps(content | {"learner": owner, "labs": records}, ensure_ascii=False).encode()


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def hand_in(page, files):
    page.locator("[data-role=class-files]").set_input_files(
        [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
    )
    expect(page.locator("[data-lab=class]")).to_have_attribute("data-state", "done")


def regrade(page, timeout=None):
    button = page.locator("[data-action=regrade]")
    button.click()
    expect(button).not_to_have_attribute(
        "data-state", re.compile("loading|running"), timeout=timeout
    )
    said = page.locator("[data-role=regrading]").inner_text()
    assert button.get_attribute("data-state") == "done", said


def exported_rows(page):
    with page.expect_download() as waiting:
        page.locator("[data-action=export-csv]").click()
    content = waiting.value.path().read_bytes()
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def marks(page, lab):
    return {row["الاسم"]: row[lab] for row in exported_rows(page)}
