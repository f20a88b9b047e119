"""What the frameworks' errors mean, where Python's general rule would mislead."""

from labkit.errors.python import Rules

_RENAMED = (
    "هذا استيراد الإصدار 1 من حزمة `mcp`، والذي هنا الإصدار 2، وفيه صار اسم `FastMCP` هو"
    " `MCPServer`. اكتب `from mcp.server.mcpserver import MCPServer`."
)
_OLD_LANGCHAIN = (
    "`{0}` من إصدارات LangChain السابقة للإصدار 1. يُبنى الوكيل هنا بـ `create_agent` من"
    " `langchain.agents`، والرسائل والقوالب في `langchain_core`."
)
_OLD_AGENTS = r"'(AgentExecutor|AgentType|initialize_agent|create_\w+_agent)' from 'langchain\."
_TO_ELICIT = (
    " لتجربة `ctx.elicit` اتصل بالمصافحة، وأعطِ العميل دالة تجيب:"
    ' `Client(server, mode="legacy", elicitation_callback=answer)`.'
)

RULES: Rules = {
    "ImportError": [
        (r"'mcp\.server\.fastmcp|'FastMCP' from 'mcp", _RENAMED),
        (r"named '(langchain\.(?:chains|memory|prompts|schema|llms|hub))\b", _OLD_LANGCHAIN),
        (_OLD_AGENTS, _OLD_LANGCHAIN),
        (r"(`\w+`) has been moved to the (`[\w-]+`)", "انتقل {0} إلى الحزمة {1}."),
    ],
    "TypeError": [
        (
            r"The @(\w+) decorator was used incorrectly",
            "ينقص المزخرفَ قوسان. اكتب `@server.{0}()`، وضع بينهما وسائطه إن كانت له وسائط.",
        )
    ],
    "NoBackChannelError": [
        (
            "elicitation",
            "في الإصدار `2026-07-28` لا يرسل الخادم طلبًا إلى العميل، بل يردّ بنتيجة تطلب"
            " المُدخَل، وتبنيها الحزمة من `Resolve` و`Elicit`." + _TO_ELICIT,
        ),
        ("'(.+?)'", "في هذا الاتصال لا يرسل الخادم طلبًا إلى العميل، و`{0}` طلب من الخادم."),
    ],
    "MCPError": [
        ("Elicitation not supported", "سأل الخادمُ المستخدمَ، والعميل لا يدعم ذلك." + _TO_ELICIT),
        ("(Sampling|List roots) not supported", "طلب الخادم من العميل ما لا يدعمه: `{0}`."),
    ],
    "ValueError": [("Context is not available", "لا يعمل `ctx` إلا داخل طلب يرسله عميل.")],
}
