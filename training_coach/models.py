"""The record, and the result of one parse. docs/record.md gives the rules."""

import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

Area = Literal[
    "head", "neck", "shoulder", "arm", "elbow", "wrist", "hand", "chest", "back", "upper_back",
    "lower_back", "abdomen", "hip", "groin", "glute", "quad", "hamstring", "knee", "shin", "calf",
    "achilles", "ankle", "foot", "legs", "whole_body", "other",
]  # fmt: skip
Side = Literal["left", "right", "both"]
Severity = Literal["mild", "moderate", "severe"]
Trend = Literal["better", "same", "worse"]
Level = Literal["low", "moderate", "high"]
Sport = Literal[
    "run", "ride", "swim", "strength", "row", "walk", "mobility", "team", "other", "unspecified"
]
Topic = Literal["cycle", "medication", "medical", "eating", "away", "race"]
Status = Literal["done", "partial", "missed", "planned"]
RedFlag = Literal[
    "chest_pain", "fainting", "head_injury", "breathing", "numbness", "self_harm", "other_urgent"
]
FinishReason = Literal["stop", "length", "cancelled", "error"]
ProblemCode = Literal[
    "refused", "model_failed", "reader_failed", "cancelled", "cut_off", "bad_answer",
    "server_model", "not_english", "red_flag", "check_this", "no_words", "no_unit", "no_scale",
    "ambiguous", "implausible", "impossible", "other",
]  # fmt: skip

RED_FLAG_NAMES: dict[RedFlag, str] = {
    "chest_pain": "chest pain or palpitations",
    "fainting": "fainting or dizziness",
    "head_injury": "a blow to the head",
    "breathing": "trouble breathing",
    "numbness": "numbness or sudden weakness",
    "self_harm": "self-harm or thoughts of not living",
    "other_urgent": "another urgent sign",
}
RED_FLAG_ADVICE = "Read this now, and seek medical help if it is so."


def _tidy(value: float) -> float:
    rounded = round(value, 2)
    return int(rounded) if rounded == int(rounded) else rounded


_Number = Annotated[
    float,
    Field(allow_inf_nan=False, strict=True),
    AfterValidator(_tidy),
    PlainSerializer(_tidy, return_type=int | float),
]
_OutOfTen = Annotated[_Number, Field(ge=0, le=10)]


class _Sparse(BaseModel):
    """What the message does not speak of is left out of the JSON."""

    model_config = ConfigDict(extra="forbid")

    @model_serializer(mode="wrap")
    def _without_unstated(self, handler: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {key: value for key, value in handler(self).items() if value is not None}


class Place(_Sparse):
    area: Area
    side: Side | None = None


class Soreness(Place):
    severity: Severity | None = None


class Pain(Place):
    score: _OutOfTen | None = None
    severity: Severity | None = None
    trend: Trend | None = None


class Session(_Sparse):
    sport: Sport
    status: Status
    distance_km: Annotated[_Number, Field(gt=0, le=1000)] | None = None
    duration_min: Annotated[_Number, Field(gt=0, le=2880)] | None = None
    rpe: _OutOfTen | None = None
    date: datetime.date | None = None


class Lift(_Sparse):
    exercise: str = Field(min_length=1)
    sets: Annotated[int, Field(ge=1, le=100)] | None = None
    reps: Annotated[int, Field(ge=0, le=1000)] | None = None
    load_kg: Annotated[_Number, Field(ge=0, le=1000)] | None = None
    rpe: _OutOfTen | None = None


class Note(_Sparse):
    topic: Topic
    quote: str = ""


class Rating(_Sparse):
    value: Annotated[_Number, Field(ge=0)]
    out_of: Annotated[_Number, Field(gt=0)]


class ParsedCheckIn(_Sparse):
    """What one athlete said about themselves. None is "not stated"; an empty list is "denied"."""

    sleep_hours: Annotated[_Number, Field(ge=0, le=24)] | None = None
    sleep_quality: Literal["poor", "ok", "good"] | None = None
    energy: Level | None = None
    stress: Level | None = None
    mood: Literal["low", "neutral", "good"] | None = None
    resting_hr_bpm: Annotated[_Number, Field(ge=25, le=130)] | None = None
    hrv_ms: Annotated[_Number, Field(ge=1, le=300)] | None = None
    bodyweight_kg: Annotated[_Number, Field(ge=25, le=350)] | None = None
    time_available_min: Annotated[_Number, Field(ge=0, le=720)] | None = None
    soreness: list[Soreness] | None = None
    pain: list[Pain] | None = None
    resolved: list[Place] | None = None
    illness: bool | None = None
    red_flags: list[RedFlag] | None = None
    sessions: list[Session] | None = None
    lifts: list[Lift] | None = None
    notes: list[Note] | None = None
    rest_day: bool | None = None
    ratings: dict[str, Rating] | None = None
    questions: list[str] | None = None


def stated(model: ParsedCheckIn | Place | Session) -> dict[str, Any]:
    """The fields that have a value."""
    return {field: value for field, value in vars(model).items() if value is not None}


class Turn(BaseModel, frozen=True):
    """Something said just before a message, which the message may answer."""

    role: Literal["coach", "athlete"]
    text: str


class Cell(BaseModel, frozen=True):
    """`text[start:end]` of a form's row is the answer to `heading`."""

    heading: str
    start: int
    end: int


class Span(BaseModel):
    """`quote` equals `text[start:end]` of the text as it was given."""

    quote: str
    start: int
    end: int


class Evidence(Span):
    """The words behind a field such as `sleep_hours`, `pain[0]` or `sessions[1].rpe`."""

    field: str
    confidence: float = 1.0
    doubtful: bool = False
    source: Literal["model", "rules"] = "model"


class Problem(BaseModel):
    level: Literal["error", "warning"]
    field: str | None = None
    message: str
    code: ProblemCode = "other"
    span: Span | None = None

    @model_validator(mode="after")
    def _code_of_a_stored_warning(self) -> Self:
        """Format 1 had no codes, and this is the one warning that the list acts on."""
        if self.code == "other" and self.message.startswith("This does not look like English"):
            self.code = "not_english"
        return self


class Timing(BaseModel):
    queue_ms: float = 0
    prefill_ms: float = 0
    decode_ms: float = 0
    total_ms: float = 0
    tokens_per_second: float = 0


class Usage(BaseModel):
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0


class ReaderRun(BaseModel):
    """One model's share of a result. The tagger writes no tokens."""

    reader: Literal["tagger", "writer", "prompted"]
    ms: float = 0
    usage: Usage = Field(default_factory=Usage)


class ParseResult(BaseModel):
    record: ParsedCheckIn | None = None
    model_output: str = ""
    evidence: list[Evidence] = []
    problems: list[Problem] = []
    not_read: list[Span] = []
    follow_ups: list[str] = []
    finish_reason: FinishReason = "stop"
    timing: Timing = Field(default_factory=Timing)
    usage: Usage = Field(default_factory=Usage)
    readers: list[ReaderRun] = []
