"""The figures that Bugorski (2014) reports."""

COLUMNS = ("sentence_triplet", "clause", "clause_triplet", "section_blob", "bottom_up")
ROWS = ("binary", "tf", "icf")

# The word feature set: for each filter, ROWS by COLUMNS.
TABLE_4_13 = {
    "none": (
        (0.413, 0.421, 0.429, 0.25, 0.409),
        (0.383, 0.414, 0.407, 0.398, 0.4157),
        (0.363, 0.396, 0.393, 0.364, 0.39),
    ),
    "lower_case": (
        (0.412, 0.426, 0.43, 0.25, 0.398),
        (0.406, 0.42, 0.417, 0.391, 0.412),
        (0.345, 0.362, 0.375, 0.329, 0.36),
    ),
    "drop_tags": (
        (0.406, 0.418, 0.429, 0.254, 0.41),
        (0.3819, 0.412, 0.402, 0.396, 0.41),
        (0.359, 0.395, 0.391, 0.351, 0.367),
    ),
    "merge_tags": (
        (0.41, 0.42, 0.43, 0.252, 0.409),
        (0.383, 0.413, 0.406, 0.3991, 0.415),
        (0.339, 0.389, 0.388, 0.354, 0.384),
    ),
    "punctuation": (
        (0.413, 0.419, 0.429, 0.248, 0.407),
        (0.3825, 0.414, 0.409, 0.396, 0.4163),
        (0.362, 0.398, 0.392, 0.361, 0.383),
    ),
    "stem": (
        (0.4143, 0.421, 0.429, 0.253, 0.408),
        (0.388, 0.415, 0.406, 0.397, 0.415),
        (0.365, 0.39, 0.391, 0.358, 0.384),
    ),
    "stop_word": (
        (0.4145, 0.421, 0.429, 0.217, 0.4117),
        (0.3816, 0.391, 0.398, 0.377, 0.392),
        (0.364, 0.394, 0.39, 0.365, 0.391),
    ),
    "symbol": (
        (0.413, 0.422, 0.429, 0.253, 0.4125),
        (0.385, 0.413, 0.408, 0.3993, 0.416),
        (0.363, 0.397, 0.391, 0.368, 0.394),
    ),
    "POS_JUNK": (
        (0.41, 0.42704, 0.4278, 0.227, 0.403),
        (0.385, 0.399, 0.402, 0.375, 0.395),
        (0.345, 0.37, 0.373, 0.337, 0.367),
    ),
    "ALL": (
        (0.41, 0.42695, 0.431, 0.222, 0.404),
        (0.391, 0.408, 0.41, 0.374, 0.403),
        (0.353, 0.371, 0.383, 0.321, 0.363),
    ),
}

# The mean over the classifiers, unfiltered.
TABLE_4_2 = {
    "words": {"binary": 0.384, "tf": 0.404, "icf": 0.385, "tf_icf": 0.392},
    "bigrams": {"binary": 0.382, "tf": 0.379, "icf": 0.358, "tf_icf": 0.365},
    "hybrid": {"binary": 0.381, "tf": 0.371, "icf": 0.361, "tf_icf": 0.368},
}

# Tables 4.14 and 4.15, as far as sections 4.6.2 and 4.7.2 give their figures: the relative change
# that fixed expressions make to a classifier's best and worst configuration.
FIXED_EXPRESSION_CHANGES = {
    "bigrams": {
        ("clause", "best"): 0.0,
        ("clause", "worst"): -0.085,
        ("clause_triplet", "worst"): 0.0,
        ("sentence_triplet", "best"): -0.26,
        ("sentence_triplet", "worst"): -0.20,
        ("section_blob", "worst"): 0.16,
    },
    "words": {
        ("clause", "best"): 0.0,
        ("clause", "worst"): 0.16,
        ("clause_triplet", "worst"): 0.0,
        ("sentence_triplet", "best"): -0.14,
        ("sentence_triplet", "worst"): -0.24,
        ("section_blob", "worst"): 0.0,
    },
}

# Table 4.9, which repeats Table 3.1.
DISTINCT_WORDS = {
    "none": 36341,
    "lower_case": 32321,
    "drop_tags": 32832,
    "merge_tags": 35269,
    "punctuation": 36336,
    "stem": 35023,
    "stop_word": 36092,
    "symbol": 36328,
    "POS_JUNK": 28516,
    "ALL": 26153,
}

# The share of distinct bigrams that hold a word with each tag.
TABLE_3_3 = {
    "NN": 0.52,
    "NNS": 0.18,
    "JJ": 0.21,
    "DT": 0.12,
    "IN": 0.23,
    "VBN": 0.072,
    "VBD": 0.045,
    "RB": 0.048,
}
