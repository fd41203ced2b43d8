"""Between a form's fields and a Variant, and what a Space's visitor may ask for."""

import hashlib
import json
from pathlib import Path
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from training_coach import pipeline
from training_coach.errors import InputError, TrainingCoachError
from training_coach.pipeline import UNTUNED, Shot, Variant, default_variant
from training_coach.settings import Settings

NO_ADAPTER = "none"
MAX_PROMPT_CHARS = 100_000

_SHOT = TypeAdapter(Shot)
_TRIAL = pipeline.CheckIn("Slept 7 hours.")


class Fields(NamedTuple):
    recipe: str
    tagger: str
    model: str
    adapter: str
    adapter_scale: float
    instruction: str
    examples: str


def presets() -> dict[str, Variant]:
    """By the name of their button. They are all that a Space runs."""
    try:
        default = default_variant()
    except TrainingCoachError:
        default = Variant()  # The warm-up has reported it, and the lab must still open.
    return {"Default": default, "Tagger": default.under("tagged"), "Untuned": UNTUNED}


def to_fields(variant: Variant) -> Fields:
    instruction, shots = variant.prompt()
    return Fields(
        variant.recipe,
        variant.tagger,
        variant.model,
        variant.adapter or NO_ADAPTER,
        variant.adapter_scale,
        instruction,
        _write_shots(shots),
    )


def to_variant(fields: Fields, settings: Settings) -> Variant:
    """Every handler gets its variant here, so a Space's limits hold whatever a client sends."""
    instruction, examples = fields.instruction or "", fields.examples or ""
    if len(instruction) + len(examples) > MAX_PROMPT_CHARS:
        raise InputError(f"The prompt is over {MAX_PROMPT_CHARS:,} characters. Shorten it.")
    weights = _weights(fields)
    if settings.space and weights not in (_weights(to_fields(one)) for one in presets().values()):
        raise InputError(
            "On a Space only the instruction and the examples can be changed. "
            "Start again from Default, Tagger or Untuned."
        )
    for name in ("tagger", "model", "adapter"):
        _check_path(name, getattr(weights, name) or "")
    # What is left as it was stays None, so that a saved variant follows its recipe's updates.
    own = to_fields(weights)
    return weights.model_copy(
        update={
            "instruction": None if instruction == own.instruction else instruction,
            "examples": None if examples == own.examples else _read_shots(examples),
        }
    )


def save_variant(variant: Variant, settings: Settings) -> Path:
    """Named by its content, so that saving never changes a variant that is in use."""
    refuse_on_a_space(settings, "Saving a file")
    _try_out(variant)
    content = variant.model_dump_json(indent=2).encode()
    digest = hashlib.sha256(content).hexdigest()[:8]
    path = settings.home / "variants" / f"{variant.recipe}-{digest}.json"
    try:
        settings.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(mode=0o700, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise InputError(
            f"Could not write {path} ({error.strerror}). Check TRAINING_COACH_HOME."
        ) from error
    return path


def refuse_on_a_space(settings: Settings, what: str) -> None:
    if settings.space:
        raise InputError(f"{what} is turned off on a Space. Run Training Coach yourself for that.")


def _check_path(name: str, typed: str) -> None:
    """The pipeline names a missing file, but not one that cannot even be looked for."""
    try:
        Path(typed).expanduser().is_file()
    except (OSError, RuntimeError) as error:
        cause = error.strerror if isinstance(error, OSError) else "“~” must be followed by “/”"
        raise InputError(f"Check the {name}: {typed} is not a usable path ({cause}).") from error


def _try_out(variant: Variant) -> None:
    for problem in pipeline.submit(_TRIAL, variant).result().problems:
        if problem.code in ("refused", "model_failed", "reader_failed"):
            raise InputError(f"This variant does not run. {problem.message}")


def _weights(fields: Fields) -> Variant:
    adapter = (fields.adapter or "").strip()
    try:
        return Variant.model_validate(
            {
                "recipe": fields.recipe,
                "tagger": (fields.tagger or "").strip(),
                "model": (fields.model or "").strip() or None,
                "adapter": None if adapter in ("", NO_ADAPTER) else adapter,
                "adapter_scale": fields.adapter_scale,
            }
        )
    except ValidationError as error:
        first = error.errors()[0]
        name = " ".join(map(str, first["loc"])).replace("_", " ") or "variant"
        raise InputError(f"Check the {name}: {first['msg']}.") from error


def _write_shots(shots: tuple[Shot, ...]) -> str:
    return "\n".join(f'{{"text":{_minified(s.text)},"answer":{_answer(s)}}}' for s in shots)


def _answer(shot: Shot) -> str:
    """JSON is shown as it is, which reads better than JSON inside a string."""
    try:
        value = json.loads(shot.answer)
    except ValueError:
        return _minified(shot.answer)
    return _minified(value if isinstance(value, dict | list) else shot.answer)


def _read_shots(lines: str) -> tuple[Shot, ...]:
    shots = []
    for number, line in enumerate(lines.split("\n"), 1):
        if not line.strip():
            continue
        try:
            example = json.loads(line)
            answer = example["answer"]
            answer = answer if isinstance(answer, str) else _minified(answer)
            shots.append(_SHOT.validate_python({"text": example["text"], "answer": answer}))
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise InputError(
                f'Line {number} of the examples is not of the form {{"text":"…","answer":…}}.'
            ) from error
    return tuple(shots)


def _minified(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
