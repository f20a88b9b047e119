"""httpx and its fork httpx2, through which every provider's SDK sends."""

from typing import Any

from labkit.compat import provider
from labkit.compat.stand_ins import Unavailable

NO_REQUESTS = (
    "لا تتصل الشيفرة هنا بالشبكة، فلم يُرسَل الطلب إلى `{host}`. لا يُجاب في الصفحة إلا عن طلبات "
    "مزوّدي النماذج. لتجربة خدمة أخرى مرّر إلى العميل `transport=MockTransport(handler)`، "
    "أو شغّل الشيفرة على جهازك."
)

# In the native gate, the address of a served provider that takes the simulated one's place.
served: str | None = None


def patch_transports(module: Any) -> None:
    """In the page, a client's default transport reaches the provider and nothing else."""

    def answer(request: Any, body: bytes) -> Any:
        if not provider.is_for_provider(request):
            raise Unavailable(NO_REQUESTS.format(host=request.url.host))
        return provider.answer(request, body)

    class HTTPTransport(module.BaseTransport):  # type: ignore[misc]
        def __init__(self, *connection: Any, **options: Any) -> None:
            """There is no connection to set up."""

        def handle_request(self, request: Any) -> Any:
            return answer(request, request.read())

    class AsyncHTTPTransport(module.AsyncBaseTransport):  # type: ignore[misc]
        def __init__(self, *connection: Any, **options: Any) -> None:
            """There is no connection to set up."""

        async def handle_async_request(self, request: Any) -> Any:
            return answer(request, await request.aread())

    module.HTTPTransport, module.AsyncHTTPTransport = HTTPTransport, AsyncHTTPTransport


def patch_native_transports(module: Any) -> None:
    blocking, waiting = module.HTTPTransport, module.AsyncHTTPTransport
    onward, onward_async = blocking.handle_request, waiting.handle_async_request

    def stays(request: Any) -> bool:
        if not provider.is_for_provider(request):
            return False
        if served:
            request.url = module.URL(served).copy_with(raw_path=request.url.raw_path)
            # A library's shared client would reuse a connection of an earlier lab's closed loop.
            request.headers["connection"] = "close"
        return not served

    def handle(transport: Any, request: Any) -> Any:
        if stays(request):
            return provider.answer(request, request.read())
        return onward(transport, request)

    async def handle_async(transport: Any, request: Any) -> Any:
        if stays(request):
            return provider.answer(request, await request.aread())
        return await onward_async(transport, request)

    blocking.handle_request, waiting.handle_async_request = handle, handle_async


def patch_certificates(module: Any) -> None:
    # The page has no TLS, and its transports ignore the context.
    module.create_ssl_context = lambda *verify, **options: None
