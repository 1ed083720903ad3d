"""A house rule's report: in words, as Markdown, as JSON and as JUnit XML."""
