# TRANSITIONAL: tilework.study.review.from_table (delete this file)
from tilework.study.review.loading import from_table

subject_of = from_table
