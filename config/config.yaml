# The output folder.
out: results

# `shipped`; `corpus`, to train the role and mention models on this run's articles first; or the `models`
# folder that `pincite train` wrote (a model missing there is the shipped one).
models: shipped

# Models to train on this run's articles, and then use.
retrain: []

# The most articles to train on; of more, a fixed sample. Each takes 1.5 MB of memory.
training_articles: 3000

# What `pincite reproduce` runs and reports.
experiments: [evidence, language, mentions, ranker, roles, sections, thesis_linkage]

# The most files that one job parses and analyses.
shard_size: 100

# About how many citations one job links.
batch_size: 200

# Which articles, and where from.
acquire:
  # Files, folders, archives, PMCIDs, PMIDs, DOIs, or text and CSV files of identifiers. With no source and no
  # query, the sample corpus.
  sources: []
  # A Europe PMC search whose open-access hits are fetched.
  query: null
  # The most articles to take from the search.
  limit: 100
  # Also fetch the papers that the given articles cite (references) or that cite them (citations). This sends
  # their identifiers to the services below.
  follow: []
  # More sources, never followed: your own copies of cited articles that are not open.
  cited: []
  # The most citing papers to follow for one article.
  max_citing: 1000
  # Ask the services again instead of reusing what they gave.
  refresh: false
  # A contact address, which NCBI asks its clients to send.
  email: null
  # PMC's open-access bucket.
  pmc_url: https://pmc-oa-opendata.s3.amazonaws.com
  # PMC's ID converter.
  idconv_url: https://pmc.ncbi.nlm.nih.gov/tools/idconv/api/v1/articles/
  # Europe PMC's REST API.
  europepmc_url: https://www.ebi.ac.uk/europepmc/webservices/rest
  # Requests a second to the bucket.
  pmc_rate: 30.0
  # Requests a second to the ID converter; NCBI allows 3.
  idconv_rate: 3.0
  # Requests a second to Europe PMC.
  europepmc_rate: 5.0
  # Tries for each request before it counts as failed.
  attempts: 4
  # The wait before the second try; it then doubles.
  retry_seconds: 0.5
  # How long a service may stay silent.
  timeout_seconds: 30.0
  # The largest article file, once unpacked.
  max_file_mb: 200.0
  # How many times its size an archive may unpack to, once past max_file_mb.
  max_expansion: 100.0
  # How many archives deep an article may lie.
  max_nesting: 3

# Sentences, tags and dependencies.
analyse:
  # The name or folder of a spaCy pipeline to tag and parse with, instead of pincite's.
  spacy_model: null

# Matching references to articles.
resolve:
  # How alike (0-100) two titles must be to match without an identifier.
  title_similarity: 90.0
  # An identifier is not trusted when the titles are less alike than this.
  conflict_similarity: 60.0
  # Years that a title match may be out by: papers appear online before print.
  year_tolerance: 1

# The silver corpus.
silver:
  # A sentence that opens with one of these gives its role to the sentence before it.
  cues:
    method: [This method, These methods]
    result: [This result, These results]
    conclusion: [This conclusion, These conclusions]

# Method mentions.
mentions:
  # Also find mentions by Houngbo's rule (extractor `rule`).
  rule: true
  # Also find mentions by Houngbo's CRF (extractor `crf`).
  crf: true
  # The nouns that end a mention for the rule. Their plurals count too.
  keywords: [method, analysis, algorithm, approach, model, technique]
  # The probability from which the default extractor reports a mention. Higher is more precise and finds
  # fewer.
  threshold: 0.6

# Rhetorical roles.
roles:
  # Let headings inform `role`. If false, the section is inferred from the text.
  use_headings: true
  # Fill `thesis_role` with Houngbo's classifier.
  thesis: true
  # Which of the two: naive_bayes or svm.
  thesis_classifier: svm
  # In training, how it chooses n-grams: chi_squared, chi_squared_max, mutual_information,
  # mutual_information_max, information_gain or gini.
  thesis_selection: chi_squared
  # In training, how many n-grams it keeps.
  thesis_features: 2500
  # A silver sentence is validated if a second model is surer of it than this.
  validation_confidence: 0.98
  # Training refuses a corpus that yields fewer silver sentences than this.
  min_silver: 50

# The section of each abstract clause.
sections:
  # Let predicted_section use the order of an abstract's clauses.
  use_order: true
  # Fill cosine_section with the configuration below, by default the thesis's best.
  cosine: true
  # clause, clause_triplet, sentence_triplet, section_blob or bottom_up.
  classifier: clause_triplet
  # binary, tf, icf or tf_icf. The last two divide by the count in the article.
  weighting: binary
  # The power to which tf and tf_icf raise each count.
  tf_exponent: 1.0
  # words, bigrams or hybrid.
  feature_set: words
  # none, POS_JUNK, ALL, or any of lower_case, punctuation, symbol, stop_word, stem and one of merge_tags and
  # drop_tags, joined by +.
  filters: ALL
  # Treat a noun pair that an article uses seven times, and its lone head, as one word.
  fixed_expressions: false

# Evidence for abstract sentences.
evidence:
  # How many body sentences to keep for each abstract sentence.
  top: 3
  # Also keep a table row or caption that holds numbers which those sentences lack.
  tables: true

# Similarity features.
features:
  # Fill pair_features with Houngbo's similarity features.
  enabled: true
  # Add the features lin, res and path. This downloads WordNet.
  wordnet: false
  # Names of features to leave out.
  skip: []

# Houngbo's rankers.
thesis_linkage:
  # Fill thesis_links with Houngbo's rankings.
  enabled: true
  # The regression and retrieval models to apply.
  rankers: [regression, ibs, vsm, bm25, dfr, lmj, lmd]
  # Sentences to keep for each citation and ranker.
  top: 5
  # What the retrieval models search for: citation, noun_phrases or method_mentions. A citation with no such
  # phrase is used whole.
  query: citation
  # Rank all sentences, or only those whose thesis_role is method.
  candidates: all

# The default ranker.
linkage:
  # best adds two neural models to the word matches; fast uses none.
  preset: best
  # Sentences kept for each citation.
  top: 5
  # A sentence-transformers model: its name on Hugging Face, or a folder. After changing a model, refit the
  # ranker with `pincite train`.
  embedding_model: sentence-transformers/all-MiniLM-L6-v2
  # The model that reranks the shortlist: its name on Hugging Face, or a folder.
  cross_encoder: cross-encoder/ms-marco-MiniLM-L6-v2
  # Sentences embedded for each citation: those whose words promise most.
  embedded: 20
  # Of those, how many the cross-encoder reads.
  shortlist: 5
  # onnx runs int8 copies of the models on the CPU; torch runs the originals through sentence-transformers;
  # auto takes torch if there is a CUDA GPU, else onnx.
  runtime: auto
  # The least confidence of a `matched` citation.
  matched_above: 0.4
  # The least confidence of a `weak` one. Below it, support is `none`.
  weak_above: 0.15

# The report.
report:
  # The heading of the report's front page.
  title: Your articles
  # The most citations to check, and skipped inputs, that the front page lists.
  listed: 1000
