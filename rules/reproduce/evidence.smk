rule reproduce_evidence:
    """Cross-validate the evidence ranker against BM25."""
    input:
        questions=dataset("evidence-inference"),
        sentences=analysed("evidence-inference"),
    output:
        metrics="work/experiments/evidence/metrics.parquet",
    log:
        "logs/reproduce_evidence.log",
    threads: 1
    resources:
        mem_mb=memory(1000),
        runtime=10,
    params:
        code=code_hash("pincite.experiments.evidence"),
    script:
        "../../scripts/reproduce/evidence.py"
