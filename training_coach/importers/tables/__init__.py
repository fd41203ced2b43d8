"""Forms, logs and sheets."""
