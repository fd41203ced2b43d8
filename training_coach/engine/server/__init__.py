"""llama-server, over HTTP."""
