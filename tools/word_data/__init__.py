"""Rebuilds the bundled word list and definitions: ``python -m tools.word_data``.

It reads Debian 12's ``scowl`` (2020.12.07) and ``wordnet-base`` (3.0) packages, and PyPI's
``wordfreq`` (3.1.1).
"""
