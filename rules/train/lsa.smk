rule train_lsa:
    """Fit the word vectors of the lsa feature."""
    input:
        sentences=corpus("sentences"),
    output:
        model=directory("models/lsa"),
    log:
        "logs/train_lsa.log",
    threads: 1
    resources:
        mem_mb=memory(4000),
        runtime=30,
    params:
        code=code_hash("pincite.training.lsa"),
    script:
        "../../scripts/train/lsa.py"
