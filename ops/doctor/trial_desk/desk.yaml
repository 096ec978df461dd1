# The desk that `frontdesk doctor` tries a model on.
name: Riverside Bikes
encoder: {model: none}
