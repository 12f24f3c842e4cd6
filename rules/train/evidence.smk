rule train_evidence:
    """Fit the evidence ranker to the Evidence Inference questions."""
    input:
        questions=dataset("evidence-inference"),
        sentences=analysed("evidence-inference"),
    output:
        model=directory("models/evidence"),
    log:
        "logs/train_evidence.log",
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=10,
    params:
        code=code_hash("pincite.training.evidence"),
    script:
        "../../scripts/train/evidence.py"
