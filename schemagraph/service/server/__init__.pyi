from .lifecycle import Server as Server
