rule link_citations:
    """Rank the cited article's sentences for each citation in a batch."""
    input:
        citations="work/batches/{batch}.parquet",
        sentences=cited_shards("sentences"),
        ranker=model("ranker"),
        neural=neural_models(),
    output:
        links=batch_file("links"),
        citation_checks=batch_file("citation_checks"),
        failures=batch_file("linkage_failures"),
    log:
        "logs/link_citations/{batch}.log",
    priority: 1
    retries: crash_retries()
    threads: link_threads
    resources:
        mem_mb=memory(1500),
        runtime=60,
    params:
        settings=settings.linkage.model_dump(),
        code=code_hash("pincite.linkage.link"),
    script:
        "../scripts/link_citations.py"


rule link_by_thesis:
    """Rank them again with Houngbo's regression and retrieval models."""
    input:
        citations="work/batches/{batch}.parquet",
        sentences=cited_shards("sentences"),
        roles=cited_shards("roles"),
        mentions=cited_shards("method_mentions"),
        features=rules.compute_pair_features.output.pair_features,
        regression=model("regression"),
        lsa=model("lsa"),
    output:
        thesis_links=batch_file("thesis_links"),
        failures=batch_file("thesis_linkage_failures"),
    log:
        "logs/link_by_thesis/{batch}.log",
    retries: crash_retries()
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=30,
    params:
        settings=settings.thesis_linkage.model_dump(),
        code=code_hash("pincite.thesis_linkage.ranking", "pincite.features.annotate"),
    script:
        "../scripts/link_by_thesis.py"
