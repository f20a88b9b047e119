"""What HTTP adds to a message's view: its first line, its headers, and why it was refused."""

from typing import Any

import httpx2

from labkit.inspector.messages import read_line

HEADERS = {
    "host": "اسم الخادم ومنفذه. لا يُفتح هنا اتصال، فالطلب يُسلَّم إلى الخادم داخل الصفحة.",
    "authorization": "مفتاح الوصول بعد كلمة `Bearer`. يتكرر في كل طلب، ولا يراه النموذج.",
    "www-authenticate": "سبب الرفض، وفي `resource_metadata` عنوان وثيقة تقول من يصدر المفاتيح.",
    "accept": "شكلا الرد المقبولان: JSON واحد، أو سلسلة أحداث (SSE).",
    "content-type": "نوع الجسم: رسالة JSON واحدة، أو سلسلة أحداث (SSE) في كل حدث رسالة.",
    "mcp-protocol-version": "إصدار MCP الذي كُتبت به الرسالة.",
    "mcp-method": "نسخة من `method`، ليوجّه الوسطاء الطلب من غير أن يقرؤوا جسمه.",
    "mcp-name": "نسخة من اسم الأداة أو القالب، أو من عنوان المورد.",
    "mcp-session-id": "معرّف الجلسة التي بدأتها المصافحة. لا وجود له في الإصدار `2026-07-28`.",
}
WITHOUT_BODY = {
    "GET": "يفتح العميل سلسلة أحداث يرسل فيها الخادم ما ليس ردًا على طلب.",
    "DELETE": "ينهي العميل الجلسة.",
}
STATUSES = {
    200: "قبل الخادم الطلب، ولا رسالة في رده الآن.",
    202: "وصلت الرسالة، وهي ليست طلبًا، فلا جسم للرد.",
    401: "لم يقبل الخادم مفتاح الوصول: لا يعرفه، أو انتهت مدته، أو صدر لخادم آخر.",
    403: "مفتاح الوصول صحيح، وينقصه نطاق (scope) يشترطه الخادم. اسمه في `www-authenticate`.",
}
NO_TOKEN = "يطلب الخادم مفتاح وصول، وليس في الطلب مفتاح. اكتبه في حقله ثم أعد الطلب."
REFUSED = "رفض الخادم طلب HTTP قبل أن يقرأ رسالة MCP التي فيه."


def request_view(request: httpx2.Request) -> dict[str, Any]:
    view = _head(f"{request.method} {request.url.path}", request.headers)
    if request.method in WITHOUT_BODY:
        return view | _plain(request.method, "plain", WITHOUT_BODY[request.method])
    return view


def response_view(response: httpx2.Response, body: str, request: httpx2.Request) -> dict[str, Any]:
    status = f"{response.status_code} {response.reason_phrase}"
    view = _head(status, response.headers)
    if "jsonrpc" in read_line(body):
        return view
    why = STATUSES.get(response.status_code, REFUSED)
    if response.is_success:
        return view | _plain(status, "plain", why)
    if response.status_code == 401 and "authorization" not in request.headers:
        why = NO_TOKEN
    return view | _plain(status, "bad", f"رُفض الطلب بالحالة `{response.status_code}`. {why}")


def _head(first: str, headers: httpx2.Headers) -> dict[str, Any]:
    shown = {name: value for name, value in headers.items() if name.startswith(("mcp-", *HEADERS))}
    shown.pop("accept-encoding", None)
    return {
        "head": "\n".join([first, *(f"{name}: {value}" for name, value in shown.items())]),
        "headers": [(name, HEADERS[name]) for name in shown if name in HEADERS],
    }


def _plain(label: str, tone: str, summary: str) -> dict[str, Any]:
    """For what is HTTP alone, with no JSON-RPC message in it."""
    return {"label": label, "tone": tone, "summary": summary, "fields": [], "is_rpc": False}
