"""Runs a program until this process's standard input closes. Run as a script, by path.

The system closes that pipe however the parent ends, even by SIGKILL, so no server is left behind.
"""

import os
import subprocess
import sys
import threading

_GRACE_S = 3


def _stop_when_input_closes(child: subprocess.Popen[bytes]) -> None:
    os.read(0, 1)
    child.terminate()
    try:
        child.wait(_GRACE_S)
    except subprocess.TimeoutExpired:
        child.kill()


if __name__ == "__main__":
    program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    threading.Thread(target=_stop_when_input_closes, args=[program], daemon=True).start()
    sys.exit(program.wait())
