"""Sets Training Coach up in .venv beside this file, the first time, and then runs it.

  python run.py                    serve the page
  python run.py test [ARGS]        run the tests; ARGS go to pytest
  python run.py COMMAND [ARGS]     a command of training-coach, such as parse or import
  python run.py install [EXTRA]    only set up, with extras such as dev or tune

It is safe to interrupt: the next run keeps the steps that were finished.
"""

# Standard library only, in the syntax of 3.8: an old Python has to get as far as being told so.
from __future__ import annotations

import hashlib
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
VENV = PROJECT / ".venv"
LOG = VENV / "setup.log"
WINDOWS = sys.platform == "win32"
PYTHON = str(VENV / ("Scripts/python.exe" if WINDOWS else "bin/python"))
# Python compiles the few modules that are used, as they are imported.
PIP_INSTALL = [PYTHON, "-m", "pip", "install", "--no-compile", "--disable-pip-version-check"]

LLAMA = "llama-cpp-python"
MAKERS_INDEX = "https://abetlen.github.io/llama-cpp-python/whl/cpu"
LLAMA_SERVER = "llama.cpp=9222=cpu_*"
COMPILER_ADVICE = {
    "win32": "install Visual Studio Build Tools with 'Desktop development with C++'",
    "darwin": "install one with `xcode-select --install`",
    "linux": "install g++ (on Debian or Ubuntu, `sudo apt install build-essential`)",
}
# A package that pip takes up, or the count of Ninja or of Make.
PROGRESS = re.compile(r"(?:Collecting|Downloading) [\w.]+|Installing \w+ \w+|\[ *\d+[/%]\d*\]")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("This needs Python 3.11 or newer, from https://www.python.org/downloads/.")
    command, rest = arguments[:1], arguments[1:]
    if command in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        set_up(rest if command == ["install"] else ["dev"] if command == ["test"] else [])
        if command == ["test"]:
            fetch_test_programs()
    except KeyboardInterrupt:
        say("\nStopped. Run it again to go on from this step.")
        return 130
    except OSError as error:
        sys.exit(f"Could not set up {VENV}: {error}")
    if command == ["install"]:
        return 0
    if command == ["test"]:
        os.chdir(PROJECT)
        os.environ["PYTHONUTF8"] = "1"  # The tests' own files, whatever Windows' code page.
        return hand_over([PYTHON, "-m", "pytest", *rest])
    return hand_over([PYTHON, "-m", "training_coach", *arguments])


def set_up(extras: list[str]) -> None:
    """A stamp for each part is written last, so only a finished set-up is ever skipped."""
    pins = (PROJECT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    inputs = repr((PROJECT, sys.version_info[:2], pins, (PROJECT / "pyproject.toml").read_bytes()))
    digest = hashlib.sha256(inputs.encode()).hexdigest()[:16]
    stamps = [VENV / f"installed-{digest}-{part}" for part in ("base", *extras)]
    if Path(PYTHON).exists() and all(stamp.exists() for stamp in stamps):
        return
    make_venv()
    for stale in set(VENV.glob("installed*")) - set(VENV.glob(f"installed-{digest}-*")):
        stale.unlink()
    (llama_pin,) = (pin for pin in pins if pin.startswith(f"{LLAMA}=="))
    others = VENV / "pins.txt"
    others.write_text("\n".join(pin for pin in pins if pin != llama_pin), encoding="utf-8")
    must("Installing the packages", [*PIP_INSTALL, "--no-deps", "-r", str(others)])
    install_llama(llama_pin)
    # The pins are all that the program needs; only extras have anything left to resolve.
    target = [f".[{','.join(extras)}]", "-c", "requirements.txt"] if extras else [".", "--no-deps"]
    must("Installing Training Coach", [*PIP_INSTALL, "-e", *target])
    for stamp in stamps:
        stamp.touch()


def make_venv() -> None:
    VENV.mkdir(exist_ok=True)
    # pip takes a package for installed once its folder of metadata is there, and signs it last.
    for metadata in VENV.glob(f"{'Lib' if WINDOWS else 'lib/*'}/site-packages/*.dist-info"):
        if not (metadata / "INSTALLER").exists():
            shutil.rmtree(metadata)
    if fault_of([PYTHON, "-m", "pip", "--version"]):
        for link in VENV.glob("bin/python*"):
            if not link.exists():  # Its Python has been removed, and venv would keep the link.
                link.unlink()
        must("Making .venv", [sys.executable, "-m", "venv", str(VENV)])


def install_llama(pin: str) -> None:
    if not llama_fault(pin):
        return
    install = [*PIP_INSTALL, "--no-deps", "--force-reinstall", pin]
    index = os.environ.get("TRAINING_COACH_WHEEL_INDEX") or MAKERS_INDEX
    why_not = take_wheel(install, index)
    if not why_not and (fault := llama_fault(pin)):
        why_not = f"the prebuilt wheel does not load here ({fault})"
    if not why_not:
        say(f"Took the prebuilt wheel of {pin}, as {index} has one that fits this computer.")
        return
    say(f"{pin} has to be built from source, because {why_not}.")
    if not has_compiler():
        advice = COMPILER_ADVICE.get(sys.platform, "install one")
        sys.exit(f"That needs a C++ compiler: {advice}, then run this again.")
    build = [*install, "--verbose", "--no-binary", LLAMA]
    must("Building llama.cpp, which takes some minutes", build, build_environment())
    if fault := llama_fault(pin):
        sys.exit(f"llama.cpp does not load ({fault}). Try `{PYTHON} -m pip cache purge`.")


def take_wheel(install: list[str], index: str) -> str | None:
    """Gives the reason where there is none to take. An index that is down costs 10 s at most."""
    options = ["--only-binary", LLAMA, "--index-url", index, "--retries", "0", "--timeout", "10"]
    if step("Looking for a prebuilt llama.cpp", [*install, *options, "-vv"]):
        return None
    said = read_log()
    if re.search(f"Could not fetch URL {re.escape(index)}.*(?:connection|timed out|ssl)", said):
        return f"{index} cannot be reached"
    if "No matching distribution" in said:
        return f"{index} has no wheel of it for this computer"
    return f"the wheel from {index} could not be downloaded and installed"


def llama_fault(pin: str) -> str | None:
    """A wheel can fit by its name and still need another C library, or a newer processor."""
    version = pin.partition("==")[2]
    check = f"import llama_cpp as m; assert m.__version__ == {version!r}; m.llama_backend_init()"
    return fault_of([PYTHON, "-c", check])


def has_compiler() -> bool:
    if sys.platform == "darwin":  # There, c++ exists even without one, to offer the download.
        return not fault_of(["xcode-select", "--print-path"])
    if any(map(shutil.which, [os.environ.get("CXX", "c++"), "g++", "clang++", "cl"])):
        return True
    # Visual Studio keeps its compiler off the PATH, and CMake finds it there.
    folders = [os.environ.get(name) for name in ("PROGRAMFILES", "PROGRAMFILES(X86)")]
    pattern = "Microsoft Visual Studio/*/*/VC/Tools/MSVC"
    return any(list(Path(folder).glob(pattern)) for folder in folders if folder)


def build_environment() -> dict[str, str]:
    """`common` is half of the build and is never loaded. Only a script can turn it off."""
    script = VENV / "without-common.cmake"
    script.write_text("set(LLAMA_BUILD_COMMON OFF)\n", encoding="utf-8")
    flags = ["-DLLAVA_BUILD=OFF", f"-DCMAKE_PROJECT_llama.cpp_INCLUDE={script.as_posix()}"]
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return {
        "CMAKE_BUILD_PARALLEL_LEVEL": str(cores or 1),
        **os.environ,
        "CMAKE_ARGS": f"{shlex.join(flags)} {os.environ.get('CMAKE_ARGS', '')}",
    }


def fetch_test_programs() -> None:
    """Where that needs no asking. Tests whose program is missing skip, or fail where CI=true."""
    if not shutil.which("chromium") and shutil.which("apt-get") and os.geteuid() == 0:
        step("Updating the list of Debian's packages", ["apt-get", "update"])
        step("Installing Chromium", ["apt-get", "install", "--yes", "chromium"])
    if not shutil.which("llama-server"):
        prefix = VENV / "llama-server"
        programs = str(prefix / ("Library/bin" if WINDOWS else "bin"))
        if not shutil.which("llama-server", path=programs) and shutil.which("micromamba"):
            create = ["micromamba", "create", "--yes", "-p", str(prefix), "-c", "conda-forge"]
            step("Installing llama-server", [*create, LLAMA_SERVER])
        os.environ["PATH"] += os.pathsep + programs


def must(title: str, command: list[str], environment: dict[str, str] | None = None) -> None:
    if not step(title, command, environment):
        say("\n".join(read_log().splitlines()[-20:]))
        sys.exit(f"That step failed; all of its output is in {LOG}. Run this again to retry it.")


def step(title: str, command: list[str], environment: dict[str, str] | None = None) -> bool:
    """Runs it into the log, and shows its time and progress: in place on a terminal."""
    started, in_place = time.monotonic(), sys.stderr.isatty()

    def show(news: str, end: str) -> None:
        line = f"{title} ({time.monotonic() - started:.0f} s) {news}"
        width = shutil.get_terminal_size().columns - 1
        say(line[:width].ljust(width) if in_place else line, end)

    with LOG.open("wb") as log:
        process = subprocess.Popen(
            command, cwd=PROJECT, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
    try:
        while process.poll() is None:
            show((PROGRESS.findall(read_log()) or ["..."])[-1], "\r" if in_place else "\n")
            try:
                process.wait(0.5 if in_place else 10)
            except subprocess.TimeoutExpired:
                continue
    finally:
        process.terminate()
        process.wait()
    show("without success" if process.returncode else "done", "\n")
    return process.returncode == 0


def fault_of(command: list[str]) -> str | None:
    """The last words of a command that fails."""
    try:
        ended = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    except OSError as error:
        return str(error)
    last_words = ended.stderr.strip().rpartition("\n")[2]
    return (last_words or f"exit status {ended.returncode}") if ended.returncode else None


def hand_over(command: list[str]) -> int:
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl+C reaches the child, which has its own way to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def read_log() -> str:
    return LOG.read_text(encoding="utf-8", errors="replace")


def say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
