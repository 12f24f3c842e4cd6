checkpoint acquire:
    """Read or download the sources, and pack new documents into new shards."""
    input:
        default_training_corpus(),
    output:
        shards="work/acquire/shards.json",
        manifest="work/acquire/manifest.parquet",
        skipped="work/acquire/skipped.parquet",
        downloads="work/acquire/downloads.parquet",
        lookups="work/acquire/lookups.parquet",
    log:
        "logs/acquire.log",
    localrule: True
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=600,
    params:
        settings=settings.acquire.model_dump(),
        shard_size=settings.shard_size,
        sources=sources_digest,
        code=code_hash("pincite.acquire.gather", "pincite.incremental.shards"),
    script:
        "../scripts/acquire.py"
