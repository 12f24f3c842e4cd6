<?xml version="1.0" encoding="UTF-8"?>
<!-- A fictional article, written for pincite's tests. None of its findings is real. -->
<article xmlns:xlink="http://www.w3.org/1999/xlink" article-type="research-article" xml:lang="en">
<front>
<journal-meta><journal-title-group><journal-title>Fictional Methods</journal-title></journal-title-group></journal-meta>
<article-meta>
<article-id pub-id-type="doi">10.5555/example.imaging</article-id>
<title-group><article-title>Automated measurement of fin regrowth from photographs of swimming fish</article-title></title-group>
<contrib-group><contrib contrib-type="author"><collab>Example Imaging Group</collab></contrib></contrib-group>
<pub-date pub-type="epub"><year>2017</year></pub-date>
<permissions><license xlink:href="https://creativecommons.org/publicdomain/zero/1.0/"><license-p>Dedicated to the public domain under CC0.</license-p></license></permissions>
<abstract>
<p>Studies of fin regeneration usually anaesthetise each fish for every measurement. We developed a procedure that measures fin area from photographs of swimming fish by threshold segmentation. In 240 photographs, automated and manual measurements agreed closely (r = 0.97). The procedure should make long studies of regrowth faster and less stressful for the animals.</p>
</abstract>
</article-meta>
</front>
<body>
<sec sec-type="intro"><title>Introduction</title>
<p>Fin regrowth is usually measured by tracing the fin of an anaesthetised fish under a microscope [<xref ref-type="bibr" rid="r1">1</xref>]. Repeated anaesthesia stresses the animals and may itself alter healing. We therefore developed a way to measure the fins of freely swimming fish.</p>
</sec>
<sec sec-type="methods"><title>Materials and methods</title>
<p>Forty adult zebrafish were photographed as they swam through a narrow, backlit glass channel. The fin was separated from the background by threshold segmentation, and its area was estimated from the sharpest of ten photographs. This method takes about two seconds for each fish.</p>
<p>The same fins were then traced by hand under light microscopy. Agreement was assessed by Pearson correlation and Bland-Altman analysis.</p>
</sec>
<sec sec-type="results"><title>Results</title>
<p>Automated and manual measurements of fin area agreed closely across 240 photographs (r = 0.97). The mean error of the automated measurement was 2.1%. Segmentation failed in six photographs, in all of which the fin was folded.</p>
</sec>
<sec sec-type="discussion"><title>Discussion</title>
<p>Fin regrowth can be measured accurately from photographs of swimming fish, with no need for anaesthesia. The procedure should make long studies faster and less stressful for the animals. It has not been tested on strains that lack pigment.</p>
</sec>
</body>
<back>
<ref-list>
<ref id="r1"><label>1</label><mixed-citation publication-type="journal"><collab>Example Husbandry Committee</collab>. <article-title>Keeping zebrafish in the laboratory</article-title>. <source>Fictional Handbooks</source>. <year>2010</year>.</mixed-citation></ref>
</ref-list>
</back>
</article>
