"""From a text to an intent: rules, then a classifier, then a model."""
