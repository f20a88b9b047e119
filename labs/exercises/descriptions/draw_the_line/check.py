from labkit.checks import Words, Work
from labkit.workbench.grading import read_tools, require_reached, unseen_picks

SUPPORT = "يفتح تذكرة عند موظف خدمة الزبائن."
TOPICS = {"cancel_order": "الإلغاء", "change_address": "تغيير العنوان"}


def check(work: Work) -> None:
    tools = read_tools(work)
    work.expect(sorted(tools), ["contact_support", "track_order"], "أبقِ الأداتين باسميهما.")
    work.expect(tools["contact_support"], SUPPORT, "اترك وصف `contact_support` كما كان.")
    require_reached(work, unseen_picks(tools, {"track_order": "track_order"}), 5)
    for key, topic in TOPICS.items():
        picks = unseen_picks(tools, {key: "contact_support"})
        reached = picks.count(("contact_support", "contact_support"))
        work.require(
            reached >= 2,
            f"طلبات {topic} لا تصل إلى الموظف. انهَ عنها في الوصف، وسمِّ البديل.",
            expected=Words("على الأقل 2 من 8"),
            got=Words(f"وصل {reached} من 8"),
        )
