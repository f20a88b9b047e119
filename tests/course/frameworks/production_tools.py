import asyncio
import io
from datetime import datetime
from zoneinfo import ZoneInfo

import httpx2
from hijridate import Gregorian
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from pypdf import PdfReader, PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject


def shop(request):
    if request.url.path == "/slow":
        raise httpx2.ReadTimeout("slow", request=request)
    return httpx2.Response(200, json={"page": request.url.params["page"]})


with httpx2.Client(transport=httpx2.MockTransport(shop), base_url="https://shop.test") as client:
    print(client.get("/orders", params={"page": 2}).raise_for_status().json())
    try:
        client.get("/slow")
    except httpx2.TimeoutException as error:
        print(type(error).__name__)

at_once, batched = InMemorySpanExporter(), InMemorySpanExporter()
provider = TracerProvider()
provider.add_span_processor(SimpleSpanProcessor(at_once))
provider.add_span_processor(BatchSpanProcessor(batched))
trace.set_tracer_provider(provider)
tracer = trace.get_tracer("agent")
with tracer.start_as_current_span("agent"), tracer.start_as_current_span("tool") as span:
    span.set_attribute("gen_ai.tool.name", "search")
provider.force_flush()
for exporter in (at_once, batched):
    print([(s.name, dict(s.attributes), bool(s.parent)) for s in exporter.get_finished_spans()])
provider.shutdown()


async def main():
    limit, running, most = asyncio.Semaphore(2), set(), []

    async def work(number):
        async with limit:
            running.add(number)
            most.append(len(running))
            await asyncio.sleep(0.01)
            running.remove(number)
        return number

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(work(number)) for number in range(5)]
    print([task.result() for task in tasks], max(most))
    try:
        async with asyncio.timeout(0.01):
            await asyncio.sleep(60)
    except TimeoutError:
        print("timed out")


asyncio.run(main())

noon = datetime(2026, 12, 26, 12, tzinfo=ZoneInfo("Asia/Riyadh"))
print(
    noon.astimezone(ZoneInfo("Africa/Cairo")), Gregorian(2026, 12, 26).to_hijri().month_name("ar")
)


def dictionary(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


writer, file = PdfWriter(), io.BytesIO()
page, drawing = writer.add_blank_page(200, 200), ContentStream(None, None)
drawing.set_data(b"BT /F1 12 Tf 20 100 Td (Returns within 14 days) Tj ET")
font = dictionary(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
page[NameObject("/Resources")] = dictionary(Font=dictionary(F1=font))
page.replace_contents(drawing)
page.compress_content_streams()
writer.write(file)
print(PdfReader(file).pages[0].extract_text())
