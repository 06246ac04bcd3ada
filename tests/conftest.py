import os

from hypothesis import HealthCheck, settings

# Seeded and quick by default. HYPOTHESIS_PROFILE=thorough searches at random, for much longer.
common = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=200, **common)
settings.register_profile("thorough", max_examples=5000, **common)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))
