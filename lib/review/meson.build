review_sources = files('annotate.c', 'assess.c', 'graph.c', 'review.c', 'summary.c')
