"""The HTTP routes and WebSockets, on FastAPI. `tilework.web.app` assembles them."""


def __getattr__(name: str) -> object:  # TRANSITIONAL: tilework.web.app.Server
    if name != "Server":
        raise AttributeError(name)
    return __import__("tilework.web.app", fromlist=[name]).Server
