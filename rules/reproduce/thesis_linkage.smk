rule annotate_rated_papers:
    """Find the roles, noun phrases and method mentions in Houngbo's rated papers."""
    input:
        papers=dataset("houngbo-linkage"),
        language=model("language"),
        roles=model("roles"),
        thesis_roles=model("thesis_roles"),
        mentions=model("mentions"),
    output:
        citations="work/rated_papers/citations.parquet",
        candidates="work/rated_papers/candidates.parquet",
    log:
        "logs/annotate_rated_papers.log",
    threads: 1
    resources:
        mem_mb=memory(2000),
        runtime=15,
    params:
        code=code_hash("pincite.experiments.rated_annotations"),
    script:
        "../../scripts/reproduce/rated_annotations.py"


rule reproduce_rated_features:
    """Compute every registered feature of the rated pairs."""
    input:
        lsa=model("lsa"),
        wordnet=wordnet(),
        citations=rules.annotate_rated_papers.output.citations,
        candidates=rules.annotate_rated_papers.output.candidates,
    output:
        rated_features="work/experiments/rated_features/rated_features.parquet",
    log:
        "logs/reproduce_rated_features.log",
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=15,
    params:
        cache="work/rated_papers/feature_cache",
        code=code_hash("pincite.experiments.rated_features"),
    script:
        "../../scripts/reproduce/rated_features.py"


rule reproduce_feature_selection:
    """Houngbo's Tables 8.1 and 8.2."""
    input:
        features=rules.reproduce_rated_features.output.rated_features,
    output:
        feature_correlations="work/experiments/feature_selection/feature_correlations.parquet",
        boruta_importances="work/experiments/feature_selection/boruta_importances.parquet",
        metrics="work/experiments/feature_selection/metrics.parquet",
        verdicts="work/experiments/feature_selection/verdicts.parquet",
    log:
        "logs/reproduce_feature_selection.log",
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=30,
    params:
        code=code_hash("pincite.experiments.feature_selection"),
    script:
        "../../scripts/reproduce/feature_selection.py"


rule reproduce_rating_regressions:
    """Houngbo's Tables 8.3 and 8.8 to 8.10."""
    input:
        features=rules.reproduce_rated_features.output.rated_features,
        candidates=rules.annotate_rated_papers.output.candidates,
    output:
        metrics="work/experiments/rating_regressions/metrics.parquet",
        verdicts="work/experiments/rating_regressions/verdicts.parquet",
    log:
        "logs/reproduce_rating_regressions.log",
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=15,
    params:
        code=code_hash("pincite.experiments.rating_regressions"),
    script:
        "../../scripts/reproduce/rating_regressions.py"


rule reproduce_thesis_rankings:
    """Houngbo's Tables 8.11 to 8.17 and 9.2 to 9.17."""
    input:
        features=rules.reproduce_rated_features.output.rated_features,
        citations=rules.annotate_rated_papers.output.citations,
        candidates=rules.annotate_rated_papers.output.candidates,
    output:
        linkage_papers="work/experiments/thesis_rankings/linkage_papers.parquet",
        metrics="work/experiments/thesis_rankings/metrics.parquet",
        verdicts="work/experiments/thesis_rankings/verdicts.parquet",
    log:
        "logs/reproduce_thesis_rankings.log",
    threads: 1
    resources:
        mem_mb=memory(1500),
        runtime=15,
    params:
        code=code_hash("pincite.experiments.linkage_verdicts"),
    script:
        "../../scripts/reproduce/thesis_rankings.py"
