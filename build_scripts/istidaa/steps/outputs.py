"""Runs each sample, so that a page can show what it prints before Python has loaded."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from istidaa.content.blocks import Sample
from istidaa.gate.trials import Host
from istidaa.runtime import HostError, PyodideHost
from istidaa.runtime.assemble import runtime_folder
from istidaa.runtime.cache import cached, digest

MAX_CHARACTERS = 3000
CUT = "… (شغّل المثال لترى بقية الناتج)"


def sample_outputs(samples: Sequence[Sample]) -> dict[str, str]:
    """By sample id. A sample runs again only when it or the runtime has changed."""
    folder = cached("outputs", digest(runtime_folder().parent.name), lambda _: None)
    middle = len(samples) // 2
    # Neighbours share their libraries, so each half has an interpreter.
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(partial(_outputs, folder), (samples[:middle], samples[middle:]))
    return first | second


def _outputs(folder: Path, samples: Sequence[Sample]) -> dict[str, str]:
    outputs = {}
    with PyodideHost() as host:
        for sample in samples:
            file = folder / digest(sample.id, sample.code, sample.raises or "")
            if not file.exists():
                file.write_bytes(printed_by(sample, host).encode())
            outputs[sample.id] = _shortened(file.read_bytes().decode())
    return outputs


def printed_by(sample: Sample, host: Host) -> str:
    """Empty for a sample that goes wrong. `istidaa check` says why."""
    try:
        result = host.call("labkit.runner:run", code=sample.code)
    except HostError:
        return ""
    error = result["error"] or {}
    if error.get("kind") != sample.raises:
        return ""
    _, name, message = error.get("traceback", "").rpartition(f"{sample.raises}:")
    raised = name + message if name else sample.raises or ""
    return f"{result['output'].rstrip()}\n{raised}".strip("\n")


def _shortened(output: str) -> str:
    if len(output) <= MAX_CHARACTERS:
        return output
    whole_lines = output[:MAX_CHARACTERS].rsplit("\n", 1)[0]
    return f"{whole_lines}\n{CUT}"
