"""A small runtime over llama.cpp: tokens in, tokens out. docs/engine.md describes it."""
