from engine.systems import SYSTEMS

COMPUTED = {
    "roster-kin-{}": {field for system in SYSTEMS.values() for field in system.required},
    "roster-note-{}": ("headings",),
}
