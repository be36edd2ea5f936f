"""Fills the guest's idle time with instructions that do nothing: `filler SHIFT`.

While the guest sleeps, its clock follows the workstation's, so a workstation that is late to wake
the emulator makes the guest's timers late too. A guest that never sleeps has a clock that only
counts instructions. The emulator skips these ones, so idle time also passes quickly.
"""

import ctypes
import mmap
import sys

# The filler offers the CPU back this often, in case the kernel has picked it while others wait.
TURN_NS = 200_000
NO_OPERATION = b"\x90"
SCHED_YIELD = b"\xb8\x18\x00\x00\x00\x0f\x05"  # mov eax, 24; syscall
JUMP, JUMP_LENGTH = b"\xe9", 5


def main(shift: int) -> None:
    code = NO_OPERATION * (TURN_NS >> shift) + SCHED_YIELD
    code += JUMP + (-len(code) - JUMP_LENGTH).to_bytes(4, "little", signed=True)
    memory = mmap.mmap(-1, len(code), prot=mmap.PROT_READ | mmap.PROT_WRITE | mmap.PROT_EXEC)
    memory.write(code)
    ctypes.CFUNCTYPE(None)(ctypes.addressof(ctypes.c_char.from_buffer(memory)))()


if __name__ == "__main__":
    main(int(sys.argv[1]))
