rule classify_clauses:
    """Assign each clause of a shard's abstracts to a section."""
    input:
        sentences=rules.analyse_sentences.output.sentences,
        model=model("sections"),
    output:
        abstract_clauses=shard_file("abstract_clauses"),
        failures=shard_file("sections_failures"),
    log:
        "logs/classify_clauses/{shard}.log",
    retries: crash_retries()
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=15,
    params:
        settings=settings.sections.model_dump(),
        code=code_hash("pincite.sections.predict"),
    script:
        "../scripts/classify_clauses.py"


rule find_evidence:
    """Rank the body sentences that back each abstract sentence, and flag numbers that nothing backs."""
    input:
        sentences=rules.analyse_sentences.output.sentences,
        clauses=rules.classify_clauses.output.abstract_clauses,
        model=model("evidence"),
    output:
        evidence=shard_file("evidence"),
        number_flags=shard_file("number_flags"),
        failures=shard_file("evidence_failures"),
    log:
        "logs/find_evidence/{shard}.log",
    retries: crash_retries()
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=15,
    params:
        settings=settings.evidence.model_dump(),
        code=code_hash("pincite.evidence.ranking", "pincite.evidence.flags"),
    script:
        "../scripts/find_evidence.py"
