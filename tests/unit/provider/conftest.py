import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def served():
    """The variables that a running `python -m toolcall.provider` printed."""
    command = [sys.executable, "-m", "toolcall.provider", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            variables = {}
            while "OPENAI_AGENTS_DISABLE_TRACING" not in variables:
                line = server.stdout.readline()
                assert line, "the server did not start"
                if line.startswith("export "):
                    variables.update([line.split()[1].split("=", 1)])
            yield variables
        finally:
            server.terminate()
