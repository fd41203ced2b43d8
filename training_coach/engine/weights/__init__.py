"""Models and adapters as files: fetching, converting, merging."""
