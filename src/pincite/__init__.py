"""Link each citation in scientific articles to the sentences it cites."""
