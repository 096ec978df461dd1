"""Text handling: folding, languages, scripts, sentences, cue words, masking and rows of tables."""
