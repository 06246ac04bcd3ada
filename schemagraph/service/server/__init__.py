"""The gRPC server. One process accepts calls, and worker processes answer them.

`Server` is imported on first use, since the workers import this package and do not need it.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
