"""What the driver tells about a GPU, through NVML where that is installed."""

import ctypes
from typing import Any

SUCCESS, INSUFFICIENT_SIZE, FUNCTION_NOT_FOUND = 0, 7, 13
SM_CLOCK, MEMORY_CLOCK = 1, 2
# The power cap, a hardware slowdown, software and hardware thermal limits, and the power brake.
THROTTLE_REASONS = 0x4 | 0x8 | 0x20 | 0x40 | 0x80


class Nvml:
    """Gathers conditions under the keys of the native engine. What is unknown is left out."""

    def __init__(self, uuid: str) -> None:
        self.conditions: dict[str, float] = {}
        self._device = ctypes.c_void_p()
        self._library: ctypes.CDLL | None
        try:
            self._library = ctypes.CDLL("libnvidia-ml.so.1")
        except OSError:
            self._library = None
        if self._call("nvmlInit_v2"):
            self._library = None
        # A MIG instance is not found so. Only the driver's version is then known.
        self._found = not self._call(
            "nvmlDeviceGetHandleByUUID", uuid.encode(), ctypes.byref(self._device)
        )

    def _call(self, name: str, *arguments: Any) -> int:
        function = getattr(self._library, name, None)
        return int(function(*arguments)) if function else FUNCTION_NOT_FOUND

    def _read(self, name: str, *arguments: int, kind: Any = ctypes.c_uint) -> int | None:
        if not self._found:
            return None
        value = kind()
        status = self._call(name, self._device, *arguments, ctypes.byref(value))
        return int(value.value) if status == SUCCESS else None

    def driver_version(self) -> str | None:
        text = ctypes.create_string_buffer(96)
        status = self._call("nvmlSystemGetDriverVersion", text, len(text))
        return text.value.decode() if status == SUCCESS else None

    def note_limit_and_users(self) -> None:
        if not self._found:
            return
        if (milliwatts := self._read("nvmlDeviceGetEnforcedPowerLimit")) is not None:
            self.conditions["power_limit_watts"] = milliwatts / 1000
        # With no room for the list it gives the count, which includes this process.
        count = ctypes.c_uint()
        status = self._call(
            "nvmlDeviceGetComputeRunningProcesses_v3", self._device, ctypes.byref(count), None
        )
        if status == INSUFFICIENT_SIZE and count.value > 0:
            self.conditions["other_processes"] = count.value - 1

    def note_clocks(self) -> bool:
        """Gives whether the GPU is throttled."""
        for key, clock, pick in (
            ("sm_clock_min_mhz", SM_CLOCK, min),
            ("sm_clock_max_mhz", SM_CLOCK, max),
            ("memory_clock_min_mhz", MEMORY_CLOCK, min),
        ):
            if (megahertz := self._read("nvmlDeviceGetClockInfo", clock)) is not None:
                self.conditions[key] = pick(self.conditions.get(key, megahertz), megahertz)
        for name in ("Event", "Throttle"):
            reasons = self._read(
                f"nvmlDeviceGetCurrentClocks{name}Reasons", kind=ctypes.c_ulonglong
            )
            if reasons is not None:
                self.conditions.setdefault("throttled_samples", 0)
                return bool(reasons & THROTTLE_REASONS)
        return False
