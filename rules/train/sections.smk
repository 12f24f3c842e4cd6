rule train_sections:
    """Fit the default section classifier to the corpus's structured abstracts."""
    input:
        sentences=corpus("sentences"),
    output:
        model=directory("models/sections"),
    log:
        "logs/train_sections.log",
    threads: 1
    resources:
        mem_mb=memory(6000),
        runtime=60,
    params:
        code=code_hash("pincite.training.sections"),
    script:
        "../../scripts/train/sections.py"
