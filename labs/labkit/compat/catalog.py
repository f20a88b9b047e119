"""Everything that the import hook does, by module name."""

# A compiled module → the file of this package that does its work in Python.
REPLACEMENTS = {"rpds": "rpds", "ormsgpack": "ormsgpack"}

# A module → the "file:function" of this package that is given it, once it has been imported.
PATCHES = {
    "concurrent.futures.thread": "threads:patch_executor",
    "anyio._backends._asyncio": "anyio:patch_backend",
    "anyio._core._eventloop": "anyio:patch_run",
    "mcp.server.request_state": "mcp:patch_request_state",
    "mcp.server.mcpserver.server": "mcp:patch_server",
    "mcp.server.mcpserver.utilities.logging": "mcp:patch_logging",
    "mcp.server.stdio": "mcp:patch_stdio_server",
    "mcp.client.stdio": "mcp:patch_stdio_client",
    "mcp.shared._httpx_utils": "mcp:patch_http_client",
    "fastmcp.server.server": "mcp:patch_fastmcp",
    "langchain.chat_models.base": "langchain:patch_chat_models",
    "langgraph._internal._queue": "langchain:patch_stream_queue",
    "crewai": "crewai:patch",
    "crewai.events.event_bus": "crewai:patch_event_bus",
    "crewai.utilities.agent_utils": "crewai:patch_loop_detection",
    "crewai_core.lock_store": "crewai:patch_locks",
    "crewai_core.token_manager": "crewai:patch_login",
}

# A library → the modules that it imports but does not need here. Only that library gets them.
STAND_INS = {
    "httpx": {"httpx._main"},
    "httpx2": {"httpx2._main", "httpx2_jsfetch"},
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
        "jiter",
        "lancedb",
        "numpy",
        "openai",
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

# Packages that exist to call a model's provider.
PROVIDERS = {
    "anthropic",
    "langchain_anthropic",
    "langchain_aws",
    "langchain_google_genai",
    "langchain_groq",
    "langchain_huggingface",
    "langchain_mistralai",
    "langchain_ollama",
    "langchain_openai",
    "litellm",
    "ollama",
    "openai",
}

# Packages that exist to reach the network.
HTTP_CLIENTS = {"aiohttp", "requests", "urllib3"}

# Packages whose Pydantic models, hundreds each, are built on first use instead of on import.
BUILT_ON_USE = {"crewai", "langsmith.schemas", "mcp", "mcp_types"}

NO_NETWORK = "فالشيفرة هنا لا تتصل بالشبكة."
USE_SIMULATED_MODEL = (
    "أما هنا فاستعمل النموذج المحاكى: `SimulatedChatModel` من `toolcall.langchain_model` مع "
    "LangChain، و`SimulatedLLM` من `toolcall.crewai_model` مع CrewAI، و`SimulatedModel` من "
    "`toolcall` فيما عداهما."
)
