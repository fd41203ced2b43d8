"""The exceptions that callers may catch. Their messages are written for the user."""


class TrainingCoachError(Exception):
    """The root of every error that this package raises on purpose."""


class SettingError(TrainingCoachError, ValueError):
    """A setting has a value that cannot be used."""


class InputError(TrainingCoachError, ValueError):
    """A text or a file was refused."""


class LlamaCppRuntimeUnavailableError(TrainingCoachError, RuntimeError):
    """The model could not be fetched, loaded, reached or run."""
