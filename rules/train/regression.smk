rule train_regression:
    """Fit the thesis's regression on Houngbo's rated papers."""
    input:
        papers=dataset("houngbo-linkage"),
        lsa=model("lsa"),
    output:
        model=directory("models/regression"),
    log:
        "logs/train_regression.log",
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=10,
    params:
        code=code_hash("pincite.training.regression"),
    script:
        "../../scripts/train/regression.py"
