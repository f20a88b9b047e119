"""يصل المساعد بالنموذج والعيادة والمستخدمين، ويشغّل الخادم."""

import argparse
import os
from contextlib import nullcontext
from pathlib import Path

import httpx
import uvicorn
from app import make_app
from openai import AsyncOpenAI

from labworld.clinic import KEY, URL, Clinic
from toolcall.provider import simulate

DATABASE = Path(__file__).with_name("appointments.db")
# للتجربة فقط. في عملك يصدرها نظام تسجيل الدخول.
SESSIONS = {"demo-salma": "salma", "demo-omar": "omar"}


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--real", action="store_true", help="use the model behind OPENAI_API_KEY")
    options = parser.parse_args()
    if options.real and not os.environ.get("OPENAI_API_KEY"):
        parser.error("ضع مفتاحك في متغير البيئة OPENAI_API_KEY.")
    headers = {"Authorization": f"Bearer {KEY}"}
    clinic = httpx.AsyncClient(base_url=URL, headers=headers, timeout=5, transport=Clinic())
    with nullcontext() if options.real else simulate():
        app = make_app(AsyncOpenAI(timeout=30), clinic, str(DATABASE), SESSIONS)
        uvicorn.run(app, host="127.0.0.1", port=options.port)


if __name__ == "__main__":
    main()
