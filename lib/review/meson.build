review_sources = files('annotate.c', 'assess.c', 'report.c', 'review.c')
