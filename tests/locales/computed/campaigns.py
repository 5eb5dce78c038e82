from typing import get_args

from engine.abilities import Reach

COMPUTED = {"effect-on-{}": set(get_args(Reach)) - {"self"}}
