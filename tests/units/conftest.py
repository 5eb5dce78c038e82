from tests.services.conftest import gm  # noqa: F401
from tests.support.seals import seeded_seals  # noqa: F401
