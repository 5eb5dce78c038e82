from engine.rulebook.samples import samples

COMPUTED = {"sample-{}": samples()}
