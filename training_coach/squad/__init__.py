"""A squad's messages: import, store, triage, trends and export. Knows nothing of Gradio."""
