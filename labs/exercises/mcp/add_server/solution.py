import json


def add_server(text: str, name: str, python: str, script: str) -> str:
    config = json.loads(text) if text.strip() else {}
    servers = config.setdefault("mcpServers", {})
    servers[name] = {"command": python, "args": [script]}
    return json.dumps(config, ensure_ascii=False, indent=2)


if __name__ == "__main__":
    text = '{"theme": "dark"}'
    python = r"C:\library\.venv\Scripts\python.exe"
    print(add_server(text, "library", python, r"C:\library\server.py"))
