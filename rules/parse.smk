rule parse_documents:
    """Read a shard's documents into metadata, blocks of text and references."""
    input:
        pack="work/shards/{shard}.parquet",
    output:
        articles=shard_file("articles"),
        blocks=shard_file("blocks"),
        references=shard_file("references"),
        unreadable=shard_file("unreadable"),
    log:
        "logs/parse_documents/{shard}.log",
    priority: 2
    retries: crash_retries()
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=15,
    params:
        code=code_hash("pincite.parse.shard"),
    script:
        "../scripts/parse_documents.py"


rule analyse_sentences:
    """Split a shard's blocks into sentences, and tag and parse them."""
    input:
        blocks=rules.parse_documents.output.blocks,
        language=model("language"),
    output:
        sentences=shard_file("sentences"),
        failures=shard_file("analyse_failures"),
    log:
        "logs/analyse_sentences/{shard}.log",
    priority: 1
    retries: crash_retries()
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=30,
    params:
        settings=settings.analyse.model_dump(),
        code=code_hash("pincite.analyse.sentences"),
    script:
        "../scripts/analyse_sentences.py"
