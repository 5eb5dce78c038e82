COMPUTED = {"problem-{}": ("not-in-thread", "not-in-server", "tag-needed")}
