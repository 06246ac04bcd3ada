"""The Python clients, blocking and asyncio. They import nothing of the server."""
