"""Keep finished work across runs: shards of documents, batches of citations, digests of code."""
