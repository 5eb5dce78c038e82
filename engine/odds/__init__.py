"""The odds of a fight to the end: exact where the states are few enough, simulated otherwise."""
