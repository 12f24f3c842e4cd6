rule load_store:
    """Load every stage's live rows into a new store, and swap it in."""
    input:
        articles=rules.resolve_references.output.articles,
        skipped=rules.resolve_references.output.skipped,
        bibliography=rules.resolve_references.output.bibliography,
        downloads=rules.acquire.output.downloads,
        live_citations=rules.batch_citations.output.citations,
        methods=rules.build_glossary.output.methods,
        method_uses=rules.build_glossary.output.method_uses,
        sentences=all_shards("sentences"),
        roles=all_shards("roles"),
        method_mentions=all_shards("method_mentions"),
        abstract_clauses=all_shards("abstract_clauses"),
        evidence=all_shards("evidence"),
        number_flags=all_shards("number_flags"),
        silver_sentences=all_shards("validated_silver"),
        pair_features=all_batches("pair_features"),
        links=all_batches("links"),
        citation_checks=all_batches("citation_checks"),
        thesis_links=all_batches("thesis_links"),
        failures=shard_failures(),
        link_failures=all_batches(
            *(f"{stage}_failures" for stage in ("features", "linkage", "thesis_linkage"))
        ),
        models=[model(name) for name in MODEL_NAMES],
    output:
        "work/store.done",
    log:
        "logs/load_store.log",
    threads: 2
    resources:
        mem_mb=memory(3000),
        runtime=120,
    params:
        config=settings.model_dump(mode="json", exclude={"out"}),
        code=code_hash("pincite.store.load"),
    script:
        "../scripts/load_store.py"
