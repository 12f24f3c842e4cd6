rule train_language:
    """Train the tagger and parser on CRAFT."""
    input:
        craft=dataset("craft"),
    output:
        model=directory("models/language"),
    log:
        "logs/train_language.log",
    threads: 1
    resources:
        mem_mb=memory(2500),
        runtime=90,
    params:
        code=code_hash("pincite.training.language"),
    script:
        "../../scripts/train/language.py"
