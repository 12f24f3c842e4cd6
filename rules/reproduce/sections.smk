SECTION_GRID_PARTS = 2


rule score_section_grid:
    """Score a share of Bugorski's 11,520 configurations on each article."""
    input:
        sentences=analysed("bmc92"),
    output:
        grid="work/section_grid/{part,[0-9]+}.parquet",
    log:
        "logs/score_section_grid/{part}.log",
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=20,
    params:
        parts=SECTION_GRID_PARTS,
        code=code_hash("pincite.experiments.section_grid"),
    script:
        "../../scripts/reproduce/section_grid.py"


rule reproduce_section_thesis:
    """Bugorski's tables, conclusions and open questions."""
    input:
        sentences=analysed("bmc92"),
        grid=expand(rules.score_section_grid.output.grid, part=range(SECTION_GRID_PARTS)),
    output:
        section_grid="work/experiments/section_thesis/section_grid.parquet",
        section_conclusions="work/experiments/section_thesis/section_conclusions.parquet",
        metrics="work/experiments/section_thesis/metrics.parquet",
        verdicts="work/experiments/section_thesis/verdicts.parquet",
    log:
        "logs/reproduce_section_thesis.log",
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=10,
    params:
        code=code_hash("pincite.experiments.section_thesis"),
    script:
        "../../scripts/reproduce/section_thesis.py"


rule reproduce_sections:
    """Score the default section classifier and its baselines."""
    input:
        sentences=analysed("bmc92"),
        sections=model("sections"),
    output:
        metrics="work/experiments/sections/metrics.parquet",
    log:
        "logs/reproduce_sections.log",
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=10,
    params:
        code=code_hash("pincite.experiments.sections"),
    script:
        "../../scripts/reproduce/sections.py"
