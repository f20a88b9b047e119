"""The browser's page processes, which hold its workers: their memory, and a slower processor.

Linux only.
"""

import os
import signal
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

SLICE_SECONDS = 0.005


def descendants(process):
    with suppress(OSError):  # A thread or a process may end while it is read.
        for listing in process.glob("task/*/children"):
            for child in listing.read_text().split():
                yield process.with_name(child)
                yield from descendants(process.with_name(child))


def page_processes():
    """Those of the browser that this process started."""
    found = []
    for process in descendants(Path(f"/proc/{os.getpid()}")):
        with suppress(OSError):
            if b"--type=renderer" in (process / "cmdline").read_bytes():
                found.append(process)
    return found


def pss_megabytes():
    total = 0
    for process in page_processes():
        with suppress(OSError, IndexError):
            total += int((process / "smaps_rollup").read_text().split("\nPss:")[1].split()[0])
    return total * 1024 / 1e6


@contextmanager
def repeating(step):
    finished = threading.Event()

    def repeat():
        while not finished.is_set():
            step()

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()


@contextmanager
def memory_samples():
    samples = []

    def sample():
        samples.append(pss_megabytes())
        time.sleep(0.1)

    with repeating(sample):
        yield samples


def slowed(times):
    """Lets page processes run for one slice in `times`. DevTools' throttling misses workers."""

    def send(processes, number):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(int(process.name), number)

    def step():
        processes = page_processes()
        for _ in range(10):
            send(processes, signal.SIGSTOP)
            time.sleep(SLICE_SECONDS * (times - 1))
            send(processes, signal.SIGCONT)
            time.sleep(SLICE_SECONDS)

    return repeating(step)
