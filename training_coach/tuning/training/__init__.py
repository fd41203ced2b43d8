"""Training, with transformers and peft. Only this package imports torch."""
