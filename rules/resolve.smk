rule resolve_references:
    """Keep one version of each article, and match every reference against the whole corpus."""
    input:
        articles=all_shards("articles"),
        references=all_shards("references"),
        unreadable=all_shards("unreadable"),
        failures=all_shards("analyse_failures"),
        manifest=rules.acquire.output.manifest,
        skipped=rules.acquire.output.skipped,
        downloads=rules.acquire.output.downloads,
        lookups=rules.acquire.output.lookups,
    output:
        articles="work/resolve/articles.parquet",
        skipped="work/resolve/skipped.parquet",
        bibliography=directory("work/resolve/bibliography"),
    log:
        "logs/resolve_references.log",
    threads: 1
    resources:
        mem_mb=memory(2000),
        runtime=120,
    params:
        settings=settings.resolve.model_dump(),
        code=code_hash("pincite.resolve.corpus"),
    script:
        "../scripts/resolve_references.py"


checkpoint batch_citations:
    """Put the citations that are not linked yet into new batches, by the article that they cite."""
    input:
        articles=rules.resolve_references.output.articles,
        bibliography=rules.resolve_references.output.bibliography,
        sentences=all_shards("sentences"),
        roles=all_shards("roles"),
        mentions=all_shards("method_mentions"),
    output:
        citations="work/resolve/live_citations.parquet",
        batches="work/resolve/batches.json",
    log:
        "logs/batch_citations.log",
    threads: 1
    resources:
        mem_mb=memory(3000),
        runtime=120,
    params:
        batch_size=settings.batch_size,
        code=code_hash(
            "pincite.resolve.citations", "pincite.features.annotate", "pincite.incremental.batches"
        ),
    script:
        "../scripts/batch_citations.py"
