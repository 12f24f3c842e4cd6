rule compute_pair_features:
    """Compare each citation of a batch with every sentence of the article that it cites."""
    input:
        citations="work/batches/{batch}.parquet",
        sentences=cited_shards("sentences"),
        roles=cited_shards("roles"),
        mentions=cited_shards("method_mentions"),
        lsa=model("lsa"),
        wordnet=wordnet() if settings.features.wordnet else [],
    output:
        pair_features=batch_file("pair_features"),
        failures=batch_file("features_failures"),
    log:
        "logs/compute_pair_features/{batch}.log",
    retries: crash_retries()
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=30,
    params:
        settings=settings.features.model_dump(),
        code=code_hash("pincite.features.pairs", "pincite.features.annotate"),
    script:
        "../scripts/compute_pair_features.py"
