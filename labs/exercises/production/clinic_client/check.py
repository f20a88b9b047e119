import os

import httpx

from labkit.checks import Words, Work
from labworld.clinic import URL, Clinic


def check(work: Work) -> None:
    try:
        for seconds in (2, 7.5):
            key = os.environ["CLINIC_KEY"] = f"FAKE-{work.word()}"
            clinic = Clinic(key=key)
            client = work.call("make_client", clinic, seconds)
            work.require(isinstance(client, httpx.Client), "أعد كائنًا من `httpx.Client`.")
            address = str(client.base_url).rstrip("/")
            work.expect(address, URL, "اضبط `base_url` على `URL`.")
            work.require(client._transport is clinic, "مرّر `transport` إلى العميل.")
            client.get("/slots/S1")
            sent = clinic.requests[0]
            work.require("FAKE" not in str(sent.url), "لا تضع المفتاح في العنوان.", got=sent.url)
            work.expect(
                sent.headers.get("authorization"),
                f"Bearer {key}",
                "اقرأ المفتاح من `CLINIC_KEY`، وضعه في الترويسة بعد `Bearer`.",
            )
            work.expect(client.timeout.read, seconds, "اجعل مهلة العميل `seconds`.")
        for missing in (False, True):
            os.environ["CLINIC_KEY"] = ""
            if missing:
                del os.environ["CLINIC_KEY"]
            error = work.attempt("make_client", Clinic()).error
            work.require(
                isinstance(error, RuntimeError),
                "ارفع `RuntimeError` إن غاب المتغير أو كان فارغًا.",
                given=Words("المتغير غائب" if missing else "المتغير فارغ"),
            )
            work.require("CLINIC_KEY" in str(error), "اذكر اسم المتغير في نص الخطأ.")
    finally:
        os.environ.pop("CLINIC_KEY", None)
