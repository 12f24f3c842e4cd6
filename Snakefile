include: "rules/common.smk"
include: "rules/slurm.smk"
include: "rules/inputs.smk"
include: "rules/acquire.smk"
include: "rules/parse.smk"
include: "rules/resolve.smk"
include: "rules/silver.smk"
include: "rules/mentions.smk"
include: "rules/roles.smk"
include: "rules/features.smk"
include: "rules/sections.smk"
include: "rules/linkage.smk"
include: "rules/store.smk"
include: "rules/report.smk"
include: "rules/train.smk"
include: "rules/reproduce.smk"


rule all:
    """The store and the report."""
    default_target: True
    input:
        rules.load_store.output,
        rules.write_report.output,


rule train:
    """The models that `retrain` names, or all of them."""
    input:
        expand("models/{name}", name=settings.retrain or MODEL_NAMES),


rule reproduce:
    """Both theses' experiments, beside their published figures."""
    input:
        rules.load_reproduction.output,
        rules.write_reproduction_report.output,
