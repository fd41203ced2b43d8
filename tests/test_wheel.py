import json
import os
import subprocess
import sys
from pathlib import Path


def test_the_installed_wheel_parses_outside_the_checkout(tmp_path):
    target, checkout = tmp_path / "site", Path(__file__).parents[1]
    install = ["pip", "install", "-q", "--no-deps", "--no-build-isolation", "--target", target]
    subprocess.run([sys.executable, "-m", *install, checkout], check=True)
    (program,) = target.glob("*/training-coach*")  # On Windows it is an .exe.
    command = [program, "parse", "Slept 7 hours last night"]
    environment = os.environ | {"PYTHONPATH": str(target)}
    output = subprocess.check_output(command, cwd=tmp_path, env=environment)
    assert json.loads(output)["record"] == {"sleep_hours": 7}
    # PYTHONPATH comes before the checkout, so these are the files that ran.
    for pattern in (
        "pipeline/adapter.gguf",
        "pipeline/tagger.safetensors",
        "parser/**/*.toml",
        "ui/templates/*",
        "ui/static/*",
        "squad/store/migrations/*",
        "tuning/data/*/*",
    ):
        assert list((target / "training_coach").glob(pattern))
