"""What the benchmarks share: a clock, a memory gauge and a line of the report."""

import re
import time
from collections.abc import Callable
from pathlib import Path

FRAME_MS = 1000 / 60


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def megabytes(kind: str = "VmHWM") -> float:
    """This process's peak memory, or with "VmRSS" its present. Needs Linux."""
    found = re.search(rf"{kind}:\s*(\d+)", Path("/proc/self/status").read_text())
    assert found
    return int(found[1]) * 1024 / 1e6


def report(name: str, value: str, target: str = "", met: bool = True) -> bool:
    verdict = f"  (target {target}: {'met' if met else 'MISSED'})" if target else ""
    print(f"{name:42}{value}{verdict}", flush=True)
    return met
