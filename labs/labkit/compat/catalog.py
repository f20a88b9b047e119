"""Everything that the import hook does, by module name."""

# A compiled module → the file of libraries/ that does its work in Python.
REPLACEMENTS = {"rpds": "rpds", "ormsgpack": "ormsgpack"}

# A module → the "file:function" of libraries/ that is given it, once it has been imported.
PATCHES = {
    "concurrent.futures.thread": "threads:patch_executor",
    "anyio._backends._asyncio": "anyio:patch_backend",
    "anyio._core._eventloop": "anyio:patch_run",
    "httpx._config": "httpx:patch_certificates",
    "httpx._transports.default": "httpx:patch_transports",
    "httpx2._config": "httpx:patch_certificates",
    "httpx2._transports": "httpx:patch_transports",
    "google.genai._api_client": "gemini:patch_client",
    "mcp.server.request_state": "mcp:patch_request_state",
    "mcp.server.mcpserver.server": "mcp:patch_server",
    "mcp.server.mcpserver.utilities.logging": "mcp:patch_logging",
    "mcp.server.stdio": "mcp:patch_stdio_server",
    "mcp.client.stdio": "mcp:patch_stdio_client",
    "mcp.shared._httpx_utils": "mcp:patch_http_client",
    "fastmcp.server.server": "mcp:patch_fastmcp",
    "langgraph._internal._queue": "langchain:patch_stream_queue",
    "crewai": "crewai:patch",
    "crewai.events.event_bus": "crewai:patch_event_bus",
    "crewai.memory.storage.factory": "crewai:patch_memory",
    "crewai.utilities.agent_utils": "crewai:patch_loop_detection",
    "crewai_core.lock_store": "crewai:patch_locks",
    "crewai_core.token_manager": "crewai:patch_login",
    "starlette.testclient": "starlette:patch_test_client",
    "opentelemetry.sdk._shared_internal": "opentelemetry:patch_batches",
}

# These hold in the native gate too, since one process runs many labs there as well.
LAB_PATCHES = {
    "opentelemetry.trace": "opentelemetry:patch_tracers",
    "opentelemetry.sdk.trace.export": "opentelemetry:patch_console",
    "pytest": "pytest:patch_main",
}

# In the native gate only.
NATIVE_PATCHES = {
    "httpx._transports.default": "httpx:patch_native_transports",
    "httpx2._transports.default": "httpx:patch_native_transports",
    "mcp.server.mcpserver.server": "mcp:patch_run",
}

# A library → the modules that it imports but does not need here. Only that library gets them.
STAND_INS = {
    "httpx": {"httpx._main"},
    "httpx2": {"httpx2._main", "httpx2_jsfetch"},
    "google": {"google.auth", "google.oauth2", "requests", "websockets"},
    "agents": {"requests", "urllib3", "websockets"},
    "langchain_openai": {"tiktoken"},
    "langchain_core": {"requests"},
    "langsmith": {"requests", "requests_toolbelt", "urllib3"},
    "mcp": {"cryptography", "uvicorn"},
    "fastmcp": {"cryptography", "joserfc", "uvicorn", "watchfiles", "websockets"},
    "langgraph_sdk": {"meteorjson", "websockets"},
    "crewai": {
        "aiosqlite",
        "chromadb",
        "crewai.rag",
        "crewai_core.platform_apps",
        "lancedb",
        "numpy",
        "opentelemetry.exporter",
        "opentelemetry.sdk",
        "portalocker",
        "qdrant_client",
        "requests",
        "urllib3",
    },
    "crewai_core": {"cryptography", "opentelemetry.exporter", "opentelemetry.sdk", "portalocker"},
}

# crewai_tools imports all of its tools at once. Those not under these names need a service or a
# compiled library, and become stand-ins.
CREWAI_TOOL_INDEXES = {"crewai_tools", "crewai_tools.tools"}
WORKING_CREWAI_TOOLS = (
    "crewai_tools.tools.directory_read_tool",
    "crewai_tools.tools.file_read_tool",
    "crewai_tools.tools.file_writer_tool",
    "crewai_tools.tools.files_compressor_tool",
)

# Packages that exist to call a model's provider, and that the page does not have.
PROVIDERS = {
    "langchain_aws",
    "langchain_google_genai",
    "langchain_groq",
    "langchain_huggingface",
    "langchain_mistralai",
    "langchain_ollama",
    "litellm",
    "ollama",
}

# Packages that exist to reach the network.
HTTP_CLIENTS = {"aiohttp", "requests", "urllib3"}

# Packages whose Pydantic models, hundreds each, are built on first use instead of on import.
BUILT_ON_USE = {"crewai", "langsmith.schemas", "mcp", "mcp_types"}

# Each package under these names, and each of these modules, imports its parts as they are named.
LAZY_PACKAGES = ("anthropic.resources.", "anthropic.types.", "openai.types.")
LAZY_MODULES = {"anthropic.resources.beta.beta"}

NO_NETWORK = "فالشيفرة هنا لا تتصل بالشبكة."
USE_SIMULATED_MODEL = (
    "أما هنا فتعمل حزم OpenAI وAnthropic وGemini، ومعها `langchain_openai` "
    "و`langchain_anthropic`، ويجيب عن طلباتها النموذج المحاكى."
)
