import httpx

from labkit.checks import Words, Work
from labworld.clinic import KEY, URL, Clinic


def check(work: Work) -> None:
    clinic, users = Clinic(), [work.word(), work.word()]
    headers = {"Authorization": f"Bearer {KEY}"}
    client = httpx.Client(base_url=URL, headers=headers, transport=clinic)
    for number, user in enumerate(users * 2, start=1):
        clinic.book({"slot_id": f"S{number}", "patient": user}, None)
    missing = work.get("NOT_FOUND")

    for user, other in (users, users[::-1]):
        own = [one for one in clinic.bookings if one["patient"] == user]
        for arguments in ({}, {"patient": other}, {"user": other}):
            got = work.call("run_call", client, user, "my_bookings", arguments)
            work.expect(got, {"bookings": own}, "أعد حجوزات `user` وحده، مهما كانت الوسائط.")
        for booking in [*clinic.bookings, {"id": "B90"}]:
            arguments = {"booking_id": booking["id"], "patient": other}
            got = work.call("run_call", client, user, "get_booking", arguments)
            if booking in own:
                work.expect(got, booking, "أعد للمستخدم حجزه.")
            else:
                work.expect(got, missing, "أعد `NOT_FOUND` نفسها لحجز غيره وللحجز غير الموجود.")

    for wanted in ("../slots/S1", "B1/../../slots", f"?patient={other}", "B1?x=1", "..", ""):
        clinic.requests.clear()
        got = work.call("run_call", client, user, "get_booking", {"booking_id": wanted})
        for url in (request.url for request in clinic.requests):
            stays = url.raw_path.startswith(b"/bookings") and not url.query
            work.require(stays, "غيّر المعرّف عنوان الطلب.", got=Words(url))
        work.expect(got, missing, "أعد `NOT_FOUND` لمعرّف ليس معرّف حجز.")
    definitions = {one["name"]: one["parameters"] for one in work.get("TOOLS")}
    listed = definitions["my_bookings"].get("properties") or {}
    work.expect(listed, {}, "احذف `patient` من تعريف `my_bookings`.", given=Words("TOOLS"))
