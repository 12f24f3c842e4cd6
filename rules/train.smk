rule export_training_table:
    """One table of the training corpus: its live rows, in a fixed order."""
    input:
        unpack(corpus_files),
    output:
        corpus("{name}"),
    log:
        "logs/export_training_table/{name}.log",
    threads: 1
    resources:
        mem_mb=memory(3000),
        runtime=60,
    params:
        articles=settings.training_articles,
        code=code_hash("pincite.store.load"),
    script:
        "../scripts/export_training_table.py"


for rule_file in sorted(Path(workflow.basedir, "rules/train").glob("*.smk")):

    include: rule_file
