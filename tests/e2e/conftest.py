from tests.support.seals import seeded_seals  # noqa: F401
