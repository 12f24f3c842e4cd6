"""The words from which the default extractor is bootstrapped. The lists are model-written.

A hyphen separates the words of an entry. Entries are compared after `terms.normalised`.
"""

# A word or phrase that names a method even with nothing before it.
TECHNIQUES = """
pcr qpcr rtpcr rtqpcr qrtpcr ddpcr polymerase-chain-reaction elisa elispot anova ancova manova mancova
permanova amova anosim analysis-of-variance analysis-of-covariance western-blot western-blotting
northern-blot northern-blotting southern-blot southern-blotting dot-blot immunoblot immunoblotting
immunohistochemistry immunocytochemistry immunofluorescence histochemistry immunostaining immunolabeling
immunoprecipitation coimmunoprecipitation immunoassay radioimmunoassay immunophenotyping immunodiffusion
bioassay microarray sequencing resequencing pyrosequencing rnaseq scrnaseq genotyping barcoding metabarcoding
karyotyping serotyping ribotyping spoligotyping fingerprinting sds-page native-page centrifugation
ultracentrifugation ultrafiltration sonication ultrasonication electroporation lipofection microinjection
microdissection microdialysis lyophilization freeze-drying cryopreservation in-situ-hybridization
comparative-genomic-hybridization subtractive-hybridization site-directed-mutagenesis random-mutagenesis
insertional-mutagenesis crispr-cas9 rna-interference genome-editing gene-editing gibson-assembly
yeast-two-hybrid phage-display patch-clamp voltage-clamp current-clamp optogenetics proteomics
phosphoproteomics metabolomics lipidomics transcriptomics metagenomics radiomics magnetic-resonance-imaging
nuclear-magnetic-resonance diffusion-tensor-imaging diffusion-weighted-imaging calcium-imaging
live-cell-imaging time-lapse-imaging bioluminescence-imaging ultrasound mri fmri x-ray-diffraction
dynamic-light-scattering x-ray-scattering circular-dichroism surface-plasmon-resonance
resonance-energy-transfer fluorescence-recovery-after-photobleaching cell-sorting gel-filtration cryo-em
molecular-docking homology-modeling molecular-dynamics-simulation density-functional-theory
network-pharmacology solid-phase-extraction liquid-liquid-extraction isothermal-amplification
probe-amplification restriction-fragment-length-polymorphism amplified-fragment-length-polymorphism
multilocus-sequence-typing nick-end-labeling hematoxylin-and-eosin hematoxylin-eosin
transcranial-magnetic-stimulation transcranial-direct-current-stimulation eye-tracking
voxel-based-morphometry linear-regression logistic-regression cox-regression poisson-regression
binomial-regression ridge-regression lasso-regression multiple-regression stepwise-regression
multivariate-regression multivariable-regression nonlinear-regression quantile-regression hazard-regression
least-square-regression meta-regression joinpoint-regression ordinal-regression multinomial-regression
hierarchical-regression spline-regression meta-analysis metaanalysis systematic-review scoping-review t-test
u-test f-test z-test chi-square fisher-exact-test kaplan-meier mann-whitney kruskal-wallis shapiro-wilk
kolmogorov-smirnov benjamini-hochberg bland-altman hosmer-lemeshow mantel-haenszel cox-proportional-hazard
pearson-correlation spearman-correlation spearman-rank-correlation intraclass-correlation cronbach-alpha
cohen-kappa bonferroni-correction receiver-operating-characteristic generalized-estimating-equation
principal-component-analysis maximum-likelihood maximum-parsimony neighbor-joining bayesian-inference
markov-chain-monte-carlo monte-carlo-simulation expectation-maximization hidden-markov-model cross-validation
bootstrapping multiple-imputation propensity-score-matching inverse-probability-weighting
last-observation-carried-forward mendelian-randomization genome-wide-association-study
multidimensional-scaling hierarchical-clustering k-mean-clustering singular-value-decomposition
matrix-factorization fourier-transform wavelet-transform random-forest support-vector-machine
gradient-boosting decision-tree naive-bayes k-nearest-neighbor convolutional-neural-network
artificial-neural-network recurrent-neural-network deep-neural-network machine-learning deep-learning
transfer-learning natural-language-processing simulated-annealing dynamic-programming gibbs-sampling
partial-least-square ordinary-least-square least-absolute-shrinkage-and-selection-operator
uniform-manifold-approximation-and-projection stochastic-neighbor-embedding quantile-normalization
multiple-sequence-alignment restricted-cubic-spline structural-equation-modeling difference-in-difference
grounded-theory focus-group-discussion nomogram scintillation-counting bootstrap-resampling
semi-structured-interview in-depth-interview purposive-sampling snowball-sampling convenience-sampling
random-sampling cluster-sampling block-randomization visual-analog-scale visual-analogue-scale likert-scale
morris-water-maze elevated-plus-maze graphpad-prism clustal-omega clustal-w autodock-vina broth-microdilution
disk-diffusion disc-diffusion
"""

# Endings of words that name a technique, and the words that merely look like one.
TECHNIQUE_ENDINGS = r"[a-z]{2}(?:scopy|metry|graphy|phoresis|assay)$|\b[a-z0-9]+ seq$"
NOT_TECHNIQUES = """
cryptography geometry symmetry asymmetry stoichiometry allometry geography topography demography bibliography
biography biogeography phylogeography orthography photography pornography oceanography autobiography
dissymmetry isometry physiography stratigraphy typography choreography microtopography historiography metry
hydrography
"""

# Nouns that end the name of a method if something specific comes before them.
KEYWORDS = """
method methodology technique analysis algorithm approach model modeling assay test testing procedure protocol
strategy framework technology simulation staining stain blot blotting imaging scan scanning regression
classifier estimator estimation correction adjustment normalization transformation transform imputation
clustering alignment mapping profiling typing screen screening sampling amplification hybridization labeling
extraction purification fractionation precipitation filtration digestion titration mutagenesis cloning
transfection docking recording scale questionnaire inventory interview checklist index score statistic
equation formula design task paradigm maze array pipeline plot curve reconstruction correlation criteria
criterion biopsy examination experiment search classification randomization matching ray assessment tool
"""

# Words that do not belong to a name, unless a known name or a definition in the article says so.
VAGUE = """
further additional other another such same similar different various several many few more most less least
new novel recent previous prior present current existing available above aforementioned following latter
former subsequent initial final first second third fourth last next later earlier original own only whole
entire overall main primary secondary major key important particular certain respective corresponding related
relevant appropriate suitable proposed described developed presented published reported established used
employed applied selected chosen given known so-called well-known well-established mentioned preferred
recommended validated standard standardized conventional traditional classical classic common usual typical
routine popular widespread alternative complementary separate independent individual single multiple numerous
simple simpler easy straightforward convenient rapid fast faster quick efficient effective powerful robust
reliable accurate precise sensitive specific useful promising good better best optimal ideal improved
advanced sophisticated modern innovative unique detailed thorough careful comprehensive extensive rigorous
preliminary future complete full general basic practical feasible possible potential valuable valid
cost-effective inexpensive expensive cheap low-cost commercial representative positive negative normal
abnormal high higher highest low lower lowest large larger largest small smaller total mean average median
significant strong identical repeated successful excellent superior state-of-the-art gold-standard
above-mentioned abovementioned resulting remaining obtained performed underlying actual true real early old
extra close closer deeper broad broader limited sufficient adequate proper formal special distinct diverse
flexible attractive reasonable emerging ongoing planned prespecified pre-specified predefined baseline
follow-up parallel direct safe accepted consistent comparable complex dedicated optimized updated fig figure
table supplementary supplemental method result conclusion using including based applying achieving conducting
performing conduct perform purified resultant trimmed averaged overlapping al. i.e. e.g. software program
package utilizing employing analyzed analysed containing requiring involving undergo underwent allow enable
included calculated identified expected detected increased decreased reduced
"""

# Parts of names that hold a vague word, or that a tagger tends to cut.
COLLOCATIONS = """
next-generation single-cell single-nucleus single-molecule single-particle single-photon single-strand
whole-genome whole-exome whole-transcriptome whole-cell whole-mount whole-body high-throughput
high-resolution high-pressure high-content real-time multiple-comparison multiple-testing multiple-linear
multiple-logistic multiple-reaction multiple-correspondence repeated-measure independent-sample independent-t
simple-linear simple-random standard-curve general-linear general-health significant-difference
least-significant least-square mean-difference moving-average average-linkage complete-linkage complete-case
single-linkage small-angle fast-fourier fast-protein rapid-diagnostic novel-object open-field forced-swim
forced-swimming signed-rank rank-sum paired-t mixed-model mixed-effect mixed-linear linear-mixed
generalized-linear wound-healing individual-patient individual-participant multiple-range complete-block
colony-forming cell-counting melting-curve nested-pcr direct-sequencing goodness-of-fit key-informant
total-internal methylation-specific allele-specific specific-pcr weighted-gene quality-of-life-questionnaire
"""

# Words that may be part of a name but do not make one: "statistical analysis" names no method.
BLAND = """
statistical data quantitative qualitative analytical analytic analysis experimental computational
mathematical theoretical empirical numerical comparative systematic exploratory descriptive retrospective
prospective clinical diagnostic therapeutic surgical treatment laboratory biological biochemical molecular
chemical physical functional genetic scientific research study test testing detection measurement evaluation
assessment prediction predictive automated automatic manual integrated combined unified global animal in
vitro vivo silico sample methodological technical adjusted unadjusted crude non-invasive noninvasive invasive
indirect objective subjective model modeling approach technique assay procedure protocol strategy
"""

# What follows "<one of these> by" is usually a method.
MEASURING = """
measured determined assessed analyzed analysed evaluated detected confirmed verified quantified quantitated
estimated calculated tested examined validated performed identified compared visualized visualised purified
separated isolated amplified assayed monitored checked computed investigated screened resolved diagnosed
"""

# After a technique these are no part of its name: "PCR experiments", "Beck Depression Inventory scores".
TRAILERS = """
score experiment strategy tool design framework purification criteria criterion index statistic assessment
examination technology pipeline paradigm task search equation
"""

# A technique before one of these names a product or a place: "PCR Master Mix", "Sequencing Core Facility".
PRODUCTS = """
kit buffer mix mastermix supermix reagent substrate system machine instrument apparatus tube plate column
facility core center centre unit laboratory service gmbh inc inc. ltd ltd. chamber cycler grid cell medium
"""

# Case matters below: BLAST is a program and a blast is a cell.
PROGRAMS = """
BLAST BLASTN BLASTP BLASTX BLASTn BLASTp BLASTx TBLASTN tBLASTn PSI-BLAST BlastP BlastN BlastX blastn blastp
blastx tblastn BLAT Blast2GO ClustalW ClustalX CLUSTALW Clustal MUSCLE MAFFT T-Coffee HMMER MEGA RAxML PhyML
IQ-TREE MrBayes BEAST PAUP PAML PHYLIP FastTree ModelTest jModelTest Gblocks Bowtie Bowtie2 BWA BWA-MEM
TopHat TopHat2 HISAT2 Cufflinks Cuffdiff StringTie HTSeq featureCounts RSEM DESeq DESeq2 edgeR EdgeR limma
Limma LIMMA SAMtools Samtools samtools GATK BEDTools FastQC Trimmomatic Cutadapt fastp SPAdes Prokka QIIME
QIIME2 DADA2 mothur Mothur LEfSe PICRUSt PICRUSt2 UPARSE USEARCH UCHIME PLINK Haploview ANNOVAR MACS2 Seurat
CIBERSORT ssGSEA GSVA clusterProfiler Cytoscape DAVID Metascape InterProScan SignalP TMHMM TargetScan miRanda
PolyPhen PolyPhen-2 SIFT RepeatMasker Primer3 MEME AlphaFold AlphaFold2 AutoDock GROMACS NAMD CHARMM PyMOL
MODELLER SWISS-MODEL I-TASSER PHENIX MaxQuant Mascot MASCOT SEQUEST MetaboAnalyst ImageJ FlowJo FreeSurfer
FSL EEGLAB SPSS Stata STATA GraphPad MATLAB Matlab NVivo RevMan MedCalc Mplus WinBUGS Arlequin DnaSP MaxEnt
XGBoost Trinity SAS SPM SPM8 SPM12 AMOS TASSEL GEMMA Beagle BEAGLE STAR Fiji FIJI Kallisto kallisto Minimap2
minimap2 Scanpy CellChat Monocle RELION cryoSPARC Phaser Coot AFNI LightGBM AdaBoost ResNet U-Net UPGMA TUNEL
"""

# Short forms that articles use without defining them. An article's own definition comes first.
SHORT_FORMS = {
    "AFM": "atomic force microscopy",
    "ANCOVA": "analysis of covariance",
    "ANOVA": "analysis of variance",
    "CBCT": "cone-beam computed tomography",
    "ChIP": "chromatin immunoprecipitation",
    "co-IP": "co-immunoprecipitation",
    "Co-IP": "co-immunoprecipitation",
    "DXA": "dual energy X-ray absorptiometry",
    "ECG": "electrocardiography",
    "EEG": "electroencephalography",
    "ELISA": "enzyme-linked immunosorbent assay",
    "EMG": "electromyography",
    "EMSA": "electrophoretic mobility shift assay",
    "EQ-5D": "EuroQol five-dimension questionnaire",
    "FACS": "fluorescence-activated cell sorting",
    "FISH": "fluorescence in situ hybridization",
    "fMRI": "functional magnetic resonance imaging",
    "FTIR": "Fourier transform infrared spectroscopy",
    "GAD-7": "Generalized Anxiety Disorder scale",
    "GC-MS": "gas chromatography-mass spectrometry",
    "GSEA": "gene set enrichment analysis",
    "GWAS": "genome-wide association study",
    "H&E": "hematoxylin and eosin",
    "HPLC": "high-performance liquid chromatography",
    "ICP-MS": "inductively coupled plasma mass spectrometry",
    "IHC": "immunohistochemistry",
    "LASSO": "least absolute shrinkage and selection operator",
    "LC-MS": "liquid chromatography-mass spectrometry",
    "LC-MS/MS": "liquid chromatography-tandem mass spectrometry",
    "MALDI-TOF": "MALDI-TOF mass spectrometry",
    "MCMC": "Markov chain Monte Carlo",
    "micro-CT": "micro-computed tomography",
    "MMSE": "Mini-Mental State Examination",
    "MRI": "magnetic resonance imaging",
    "MS/MS": "tandem mass spectrometry",
    "NGS": "next-generation sequencing",
    "NMR": "nuclear magnetic resonance",
    "PCA": "principal component analysis",
    "PCR": "polymerase chain reaction",
    "PET/CT": "positron emission tomography/computed tomography",
    "PHQ-9": "Patient Health Questionnaire",
    "qPCR": "quantitative PCR",
    "qRT-PCR": "quantitative reverse transcription PCR",
    "RNA-seq": "RNA sequencing",
    "RNA-Seq": "RNA sequencing",
    "RNAi": "RNA interference",
    "RT-PCR": "reverse transcription PCR",
    "RT-qPCR": "reverse transcription quantitative PCR",
    "scRNA-seq": "single-cell RNA sequencing",
    "SF-36": "Short Form 36",
    "SPECT": "single-photon emission computed tomography",
    "SVM": "support vector machine",
    "t-SNE": "t-distributed stochastic neighbor embedding",
    "TEM": "transmission electron microscopy",
    "UMAP": "uniform manifold approximation and projection",
    "WGCNA": "weighted gene co-expression network analysis",
    "XRD": "X-ray diffraction",
}
