"""run.py with the real pip, on a stand-in project and stand-in packages from a local index."""

import os
import runpy
import shlex
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from zipfile import ZipFile

import pytest

PROJECT = Path(__file__).parents[1]
PIN = "llama-cpp-python==1.0"
LLAMA = "__version__ = '1.0'\ndef llama_backend_init(): pass\norigin = {!r}"
BACKEND = """
import glob, os, pathlib, shutil
def build_wheel(folder, config_settings=None, metadata_directory=None):
    if "CMAKE_ARGS" in os.environ:
        pathlib.Path(os.environ["SEEN_BY_THE_BUILD"]).write_text(os.environ["CMAKE_ARGS"], "utf-8")
    return os.path.basename(shutil.copy(glob.glob("*.whl")[0], folder))
build_editable = build_wheel
"""


def write_wheel(folder, name, file, source, tag="py3-none-any"):
    folder.mkdir(parents=True, exist_ok=True)
    about = f"{name}-1.0.dist-info"
    with ZipFile(folder / f"{name}-1.0-{tag}.whl", "w") as wheel:
        wheel.writestr(file, source)
        wheel.writestr(f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
        wheel.writestr(f"{about}/WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n")
        wheel.writestr(f"{about}/RECORD", "")


def write_source(folder, name, file, source):
    write_wheel(folder, name, file, source)
    (folder / "backend.py").write_text(BACKEND)
    (folder / "pyproject.toml").write_text(
        '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    )


class Index(SimpleHTTPRequestHandler):
    """Under /stalled nothing answers until the test lets go, and then not with HTTP."""

    asked, let_go = threading.Event(), threading.Event()

    def do_GET(self):
        if not self.path.startswith("/stalled"):
            return super().do_GET()
        self.asked.set()
        self.let_go.wait()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    root = tmp_path_factory.mktemp("index")
    for name, source, tag in [
        ("fits", LLAMA.format("wheel"), "py3-none-any"),
        ("foreign", LLAMA.format("wheel"), "py3-none-aix_7_2"),
        ("broken", "raise OSError('libc.musl is missing')", "py3-none-any"),
    ]:
        write_wheel(
            root / name / "llama-cpp-python", "llama_cpp_python", "llama_cpp.py", source, tag
        )
    write_wheel(root / "pypi/other", "other", "other.py", "")
    tree = root / "llama_cpp_python-1.0"
    write_source(tree, "llama_cpp_python", "llama_cpp.py", LLAMA.format("source"))
    shutil.make_archive(root / "pypi/llama-cpp-python" / tree.name, "gztar", root, tree.name)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Index, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        Index.let_go.set()
        server.shutdown()


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """One for all the tests, since making a venv is the slow part."""
    folder = tmp_path_factory.mktemp("run") / "the coach's folder é"
    program = "import sys, other, llama_cpp; print(llama_cpp.origin, sys.argv[1:]); sys.exit(7)"
    write_source(folder, "training_coach", "training_coach/__main__.py", program)
    (folder / "requirements.txt").write_text(f"other==1.0\n{PIN}\n")
    shutil.copy(PROJECT / "run.py", folder)
    return folder


@pytest.fixture(autouse=True)
def only_the_local_index(monkeypatch, index, tmp_path):
    for name in list(os.environ):
        if name.startswith(("PIP_", "PYTHONPATH", "CMAKE_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_CACHE_DIR", "1")
    monkeypatch.setenv("PIP_INDEX_URL", f"{index}/pypi")
    monkeypatch.setenv("TRAINING_COACH_WHEEL_INDEX", f"{index}/fits")
    monkeypatch.setenv("SEEN_BY_THE_BUILD", str(tmp_path / "cmake-args"))
    monkeypatch.setenv("CXX", sys.executable)  # The stand-in's build calls no compiler.
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def script(clone):
    """run.py's names, with a venv that has no llama.cpp."""
    names = runpy.run_path(str(clone / "run.py"))
    names["make_venv"]()
    for file in [
        *clone.glob(".venv/**/site-packages/llama_cpp.py"),
        *clone.glob(".venv/installed*"),
    ]:
        file.unlink()
    return names


def test_an_interrupted_set_up_goes_on_takes_the_wheel_and_is_not_repeated(script, clone, index):
    command = [sys.executable, clone / "run.py", "parse", "two words"]
    stalled = os.environ | {"TRAINING_COACH_WHEEL_INDEX": f"{index}/stalled"}
    with subprocess.Popen(command, env=stalled, stderr=subprocess.PIPE) as first:
        assert Index.asked.wait(300)
        first.terminate()
        said = first.stderr.read()
    if sys.platform != "win32":  # There, `terminate` leaves no time for last words.
        assert first.returncode == 130 and b"Run it again" in said
    # As pip leaves a package when it is killed in the middle of it.
    (signature,) = clone.glob(".venv/**/site-packages/other-1.0.dist-info/INSTALLER")
    signature.unlink()
    (signature.parents[1] / "other.py").unlink()

    second, third = (subprocess.run(command, capture_output=True, text=True) for _ in range(2))
    assert f"Took the prebuilt wheel of {PIN}" in second.stderr
    assert (second.returncode, second.stdout) == (7, "wheel ['parse', 'two words']\n")
    assert (third.returncode, third.stdout, third.stderr) == (7, second.stdout, "")


def test_a_wheel_that_does_not_load_gives_way_to_a_build_without_common(
    script, index, monkeypatch, tmp_path, capsys
):
    monkeypatch.setenv("TRAINING_COACH_WHEEL_INDEX", f"{index}/broken")
    monkeypatch.setenv("CMAKE_ARGS", "-DMINE=1")
    script["install_llama"](PIN)
    assert "does not load here (OSError: libc.musl is missing)" in capsys.readouterr().err
    origin = [script["PYTHON"], "-c", "import llama_cpp; print(llama_cpp.origin)"]
    assert subprocess.check_output(origin, text=True) == "source\n"
    flags = dict(
        flag.split("=") for flag in shlex.split((tmp_path / "cmake-args").read_text("utf-8"))
    )
    include = Path(flags.pop("-DCMAKE_PROJECT_llama.cpp_INCLUDE"))
    assert include.read_text() == "set(LLAMA_BUILD_COMMON OFF)\n"
    assert flags == {"-DLLAVA_BUILD": "OFF", "-DMINE": "1"}


@pytest.mark.parametrize(
    ("name", "why"), [("foreign", "has no wheel of it"), ("stalled", "cannot be reached")]
)
def test_with_no_wheel_and_no_compiler_it_says_why_and_what_to_install(
    script, index, monkeypatch, capsys, name, why
):
    Index.let_go.set()
    monkeypatch.setenv("TRAINING_COACH_WHEEL_INDEX", f"{index}/{name}")
    for variable in ("PATH", "CXX", "PROGRAMFILES", "PROGRAMFILES(X86)"):
        monkeypatch.setenv(variable, "nothing-here")
    with pytest.raises(SystemExit, match=r"^That needs a C\+\+ compiler: install [^\n]*again\.$"):
        script["install_llama"](PIN)
    assert f"built from source, because {index}/{name} {why}" in capsys.readouterr().err


def test_a_space_asks_the_same_index():
    makers = runpy.run_path(str(PROJECT / "run.py"))["MAKERS_INDEX"]
    assert (
        f"--extra-index-url {makers}\n" in (PROJECT / ".huggingface/requirements.txt").read_text()
    )
