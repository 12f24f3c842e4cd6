"""When two mentions name the same method."""

import polars as pl

from pincite.mentions import seeds
from pincite.mentions.phrases import is_technique
from pincite.mentions.terms import last_word, normalise

# "PCR analysis", "the PCR method" and "PCR" are one method.
_WRAPPER = (
    r" (?:analysis|method|methodology|technique|approach|procedure|protocol|assay|algorithm|model|modeling"
    r"|test|testing|amplification|estimation|estimator|curve|plot|scan|scanning|imaging|staining|stain)$"
)
_QUANTITATIVE = r"(?:quantitative|real time|q|qrt|rtq)"
_PCR_MODIFIERS = rf"(?:(?:{_QUANTITATIVE}|fluorescence|fluorescent|reverse transcript(?:ion|ase)|rt) )*"

# Applied in order to normalised terms. Replacements are keys, which no reader sees.
_SAME_METHOD = (
    (r"\bpolymerase chain reaction\b", "pcr"),
    (r"\b(q|rt|rtq|qrt)pcr\b", "${1} pcr"),
    # Authors use qPCR, qRT-PCR and RT-qPCR for one another, and spell each out in all these ways.
    (rf"\b{_PCR_MODIFIERS}{_QUANTITATIVE} {_PCR_MODIFIERS}pcr\b", "quantitative pcr"),
    (r"\breverse transcript(?:ion|ase) pcr\b", "rt pcr"),
    (r"\brna ?seq\b", "rna sequencing"),
    (r"\b(?:sds|sodium dodecyl ?sul(?:f|ph)ate) polyacrylamide gel electrophoresis\b", "sds page"),
    (r"blotting\b", "blot"),
    (r"metric (?:analysis|method|assay)$", "metry"),
    (r"scopic (?:analysis|examination)$", "scopy"),
    (r"chemical (?:analysis|staining|stain)$", "chemistry"),
    (r"\b(prote|transcript|metabol|lipid|metagen)om(?:e|ic) (?:analysis|profiling)$", "${1}omics"),
    (r"\b(electro\w+)gram\b", "${1}graphy"),
    (r"\bh&e\b|\bhematoxylin eosin\b", "hematoxylin and eosin"),
    (r"\banalogue\b", "analog"),
    (r"\bprinciple\b", "principal"),
    (r"\bfischer\b", "fisher"),
    (r"\b1 way\b", "one way"),
    (r"\b2 way\b", "two way"),
    (r"\b(?:one|two|1|2) (?:tailed|sided) ", ""),
    (r"^non ?parametric (mann|wilcoxon|kruskal)", "${1}"),
    (r"\bstudent ((?:un)?paired )?t test\b", "${1}t test"),
    (r"\b(?:independent|independent sample|two sample) t test\b", "unpaired t test"),
    (r"\bpaired sample\b", "paired"),
    (r"^(?:wilcoxon )?mann whitney(?: u| wilcoxon)?(?: test)?$|^wilcoxon rank sum test$", "mann whitney"),
    (r"^pearson chi square\b", "chi square"),
    (r"^(?:post hoc )?(tukey|bonferroni|dunnett|dunn)\b.* test$", "${1} test"),
    (r"^(pearson|spearman)(?: rank| order| rho| product moment)* correlation\b.*", "${1} correlation"),
    (r"^cox(?: proportional| hazard| regression| model| modeling| analysis)+$", "cox regression"),
    (r"^kaplan meier\b.*", "kaplan meier"),
    (r"^(?:roc|receiver operating characteristic)(?: curve)?(?: analysis)?$", "roc analysis"),
    (r"^gene ontology\b", "go"),
    (r"^kyoto encyclopedia of gene and genome\b", "kegg"),
    (r"\bintent to treat\b", "intention to treat"),
    (r"^(?:ibm )?spss\b.*|^statistical package for (?:the )?social science$", "spss"),
    (r"^graph ?pad\b.*", "graphpad"),
    (r"^(mega|spm|stata|matlab|sas) ?[\d.]+$", "${1}"),
)


def normal_forms(terms: pl.Series) -> pl.Series:
    """Each term's key. It depends on no other term, so adding articles changes no method's id."""
    distinct = terms.unique().to_frame("term")
    term = pl.col("term")
    forms = distinct
    for pattern, replacement in _SAME_METHOD:
        forms = forms.with_columns(term.str.replace_all(pattern, replacement))
    bare = term.str.replace(_WRAPPER, "")
    stands_alone = is_technique(bare) | last_word(bare).is_in(normalise(seeds.PROGRAMS.split()))
    for _ in range(2):
        forms = forms.with_columns(term=pl.when(stands_alone).then(bare).otherwise(term))
    form = term.str.replace(r" (?:methodology|technique|approach|procedure|protocol)$", " method")
    keys = forms.select(form.str.replace(r"modeling$", "model").str.replace_all(r"[\W_]+", "")).to_series()
    return terms.replace_strict(distinct["term"], keys, return_dtype=pl.String)
