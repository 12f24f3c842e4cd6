rule find_mentions:
    """Find the methods that a shard's sentences name."""
    input:
        sentences=rules.analyse_sentences.output.sentences,
        default=model("mentions"),
        crf=model("mention_crf"),
    output:
        method_mentions=shard_file("method_mentions"),
        failures=shard_file("mentions_failures"),
    log:
        "logs/find_mentions/{shard}.log",
    retries: crash_retries()
    threads: 1
    resources:
        mem_mb=memory(2000),
        runtime=15,
    params:
        settings=settings.mentions.model_dump(),
        code=code_hash("pincite.mentions.extract"),
    script:
        "../scripts/find_mentions.py"


rule build_glossary:
    """Gather the corpus's mentions into one entry a method."""
    input:
        mentions=all_shards("method_mentions"),
        articles=rules.resolve_references.output.articles,
        failures=shard_failures(),
    output:
        methods="work/glossary/methods.parquet",
        method_uses="work/glossary/method_uses.parquet",
    log:
        "logs/build_glossary.log",
    threads: 1
    resources:
        mem_mb=memory(2000),
        runtime=30,
    params:
        code=code_hash("pincite.mentions.glossary"),
    script:
        "../scripts/build_glossary.py"
