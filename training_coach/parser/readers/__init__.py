"""Who points at the facts. docs/architecture.md describes each reader."""
