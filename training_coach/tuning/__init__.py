"""The corpus, training, evaluation and the benchmark. Only training needs torch."""
